//! What a package has for each problem, beside its data.

use crate::judge::Problem;

pub(super) struct Kit {
    pub(super) title: &'static str,
    /// Where the problem was first set.
    pub(super) source: &'static str,
    /// For a cube, its stickers' numbers as they lie on the net. A dot is an empty cell.
    pub(super) net: &'static [&'static str],
    /// In LaTeX. For a cube, it follows the shared introduction and the net.
    pub(super) statement: &'static str,
    /// A regular expression for one answer.
    pub(super) answer: &'static str,
    pub(super) validator: &'static str,
    pub(super) accepted: &'static str,
    /// For each wrong solution: its name, a piece of the accepted one, and what stands in its place.
    pub(super) slips: &'static [[&'static str; 3]],
}

/// A kit with the three files of this folder.
macro_rules! kit {
    ($folder:literal, $($field:ident: $value:expr),* $(,)?) => {
        Kit {
            statement: include_str!(concat!($folder, "/statement.tex")),
            validator: include_str!(concat!($folder, "/validator.cpp")),
            accepted: include_str!(concat!($folder, "/accepted.cpp")),
            $($field: $value),*
        }
    };
}

pub(super) fn kit(problem: Problem) -> Kit {
    match problem {
        Problem::PocketCube => kit! {
            "pocket_cube",
            title: "At Most One Turn",
            source: "HDU 5983 (ICPC Qingdao 2016)",
            net: &[
                "17 18  1  2 21 22",
                "19 20  3  4 23 24",
                " .  .  5  6",
                " .  .  7  8",
                " .  .  9 10",
                " .  . 11 12",
                " .  . 13 14",
                " .  . 15 16",
            ],
            answer: "YES|NO",
            slips: &[
                ["turns_one_way", "{2, 6}", "{2}"],
                ["takes_half_turns", "{2, 6}", "{2, 4, 6}"],
                ["checks_four_faces", "place < 24", "place < 16"],
            ],
        },
        Problem::NumberGame => kit! {
            "number_game",
            title: "Three on a Board",
            source: "ZOJ 3180",
            net: &[],
            answer: "Yes|No",
            slips: &[
                ["never_checks_the_sum", " && board[0] + board[1] == board[2]", ""],
                ["needs_a_move", "board == start", "false"],
                ["skips_a_first_move", "i < 2", "i < 1"],
            ],
        },
        Problem::Cf887c => kit! {
            "cf887c",
            title: "Exactly One Turn",
            source: "Codeforces 887C",
            net: &[
                " .  .  1  2",
                " .  .  3  4",
                "13 14  5  6 17 18 21 22",
                "15 16  7  8 19 20 23 24",
                " .  .  9 10",
                " .  . 11 12",
            ],
            answer: "YES|NO",
            slips: &[
                ["takes_a_solved_cube", "{1, 3}", "{0, 1, 3}"],
                ["settles_for_four_faces", "most_faces == 6", "most_faces >= 4"],
            ],
        },
        Problem::Hdu4801 => kit! {
            "hdu4801",
            title: "Most Uniform Faces",
            source: "HDU 4801 (also ZOJ 3736)",
            net: &[
                " .  .  0  1",
                " .  .  2  3",
                " 4  5  6  7  8  9",
                "10 11 12 13 14 15",
                " .  . 16 17",
                " .  . 18 19",
                " .  . 20 21",
                " .  . 22 23",
            ],
            answer: "[0-6]",
            slips: &[
                ["turns_one_way", "{1, 3}", "{1}"],
                ["stops_at_six_turns", "most_faces(cube, turns)", "most_faces(cube, std::min(turns, 6))"],
            ],
        },
        Problem::Cf134b => kit! {
            "cf134b",
            title: "Growing a Pair",
            source: "Codeforces 134B",
            net: &[],
            answer: "0|[1-9][0-9]?",
            slips: &[
                ["stays_near_the_golden_ratio", "k = n / 2; k < n;", "k = n / 2; k < n && k < 0.618 * n + 1000;"],
                ["gives_up_at_thirty_steps", "best = n - 1;", "best = std::min(n - 1, 30);"],
            ],
        },
    }
}
