//! HDU 5983: is every face uniform, now or after one quarter turn?

use super::cube_cases::{self as cases, several};
use super::cube_labels::{Net, QUARTER_TURNS};
use crate::cube::{GRIPS, Permutation};
use crate::judge::Answer;
use crate::judge::spec::{Case, Framing, Options, Spec};
use crate::numbers::Number;
use crate::random::Random;
use crate::{Error, ReasonKind};

/// Top, front, bottom and back in a column, then left and right beside the top.
const NET: Net = Net([0, 1, 2, 3, 8, 9, 10, 11, 12, 13, 14, 15, 23, 22, 21, 20, 18, 16, 19, 17, 5, 7, 4, 6]);

pub(super) const SPEC: Spec = Spec {
    names: &["pocket-cube", "hdu5983"],
    time_limit: 1,
    framing: Framing::Counted(30),
    lines: &[4; 6],
    limits: |_| 1..=u64::MAX,
    has_color_rule: true,
    answer,
    samples: || {
        let samples = [
            "1111 2222 3333 4444 5555 6666",
            "6666 1111 2222 3333 5555 4444",
            "1414 2121 3232 4343 5555 6666",
            "1313 2424 3131 4242 5555 6666",
        ];
        samples.map(cases::digits).into()
    },
    traps: &[
        ("solved", |random| NET.write_all(random, GRIPS)),
        ("every-turn", |random| NET.write_all(random, cases::from_every_grip(&QUARTER_TURNS))),
        ("half-turn", |random| NET.write_all(random, cases::half_turns())),
        ("two-turns", |random| several(&NET, random, 150, |random| cases::scrambled(random, 2))),
        ("swapped-bars", |random| several(&NET, random, 150, cases::swapped_bars)),
        ("two-faces-mixed", |random| {
            let cubes = cases::two_faces_mixed(random, &or_none(&cases::six_turns()));
            NET.write_all(random, cubes)
        }),
        ("traded-parts", |random| {
            let cubes = cases::traded_parts(random, &or_none(&cases::twelve_turns()));
            NET.write_all(random, cubes)
        }),
        ("equal-sums", |_| {
            ["2114 2114 3243 3243 5555 6666", "1111 2222 4336 4336 5465 5465"].map(cases::digits).into()
        }),
        ("near-miss", |random| NET.write_all(random, cases::every_near_miss(&or_none(&cases::six_turns())))),
        ("mixed", |random| several(&NET, random, 1500, cases::any_cube)),
        ("unordered-labels", |random| labelled(random, |random| random.between(1, 40))),
        ("labels-equal-in-low-bits", |random| labelled(random, |random| 7 + (random.below(15_000) << 16))),
        ("large-labels", |random| labelled(random, |random| random.between(1, 1_000_000_000))),
        ("close-large-labels", |random| labelled(random, |random| 1_000_000_000 - random.below(12))),
    ],
    simpler: |case| NET.simpler(case, 1),
};

fn answer(numbers: &[Number], options: Options) -> Result<Answer, Error> {
    let labels = NET.read(numbers);
    let (solved, turn) = (labels.is_uniform(), labels.solving_turn());
    let one_turn_at_most = solved || turn.is_some();
    if !options.any_colors && !labels.has_four_of_six() {
        let words = "It doesn't have six labels with four stickers each.";
        let mut answer = Answer::new("NO", options.explain.then(|| labels.refusal(ReasonKind::ColorCount, words)));
        answer.by_color_rule = one_turn_at_most;
        return Ok(answer);
    }
    let evidence = options.explain.then(|| match turn {
        _ if solved => labels.witness(&[], "It is solved already."),
        Some(turn) => labels.solved_by(turn),
        None => labels.not_one_turn(),
    });
    Ok(Answer::new(if one_turn_at_most { "YES" } else { "NO" }, evidence))
}

/// The turns, after making none.
fn or_none(turns: &[Permutation]) -> Vec<Permutation> {
    [&[Permutation::IDENTITY], turns].concat()
}

/// Cubes of every kind, each with six different labels drawn by `label`.
fn labelled(random: &mut Random, label: fn(&mut Random) -> u64) -> Vec<Case> {
    let case = |_| {
        let mut labels = [0; 6];
        for face in 0..6 {
            while labels[face] == 0 || labels[..face].contains(&labels[face]) {
                labels[face] = label(random);
            }
        }
        NET.write(&cases::any_cube(random), labels)
    };
    (0..300).map(case).collect()
}
