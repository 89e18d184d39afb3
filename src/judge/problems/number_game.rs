//! ZOJ 3180: does the start, given second, lead to the board, given first?

use super::number_game_cases as cases;
use crate::Error;
use crate::judge::Answer;
use crate::judge::answer::Evidence;
use crate::judge::spec::{Framing, Options, Spec};
use crate::numbers::{Board, Number, Outcome, is_reachable, solve};
use crate::text::counted;

pub(super) const SPEC: Spec = Spec {
    names: &["number-game", "zoj3180"],
    time_limit: 1,
    framing: Framing::Counted(199),
    lines: &[6],
    limits: |_| 1..=cases::LARGEST,
    has_color_rule: false,
    answer,
    samples: || vec![vec![6, 10, 15, 7, 13, 26], vec![17, 1967, 1983, 3, 3, 3]],
    traps: cases::TRAPS,
    simpler: cases::simpler,
};

fn answer(numbers: &[Number], options: Options) -> Result<Answer, Error> {
    let [to, from] = [0, 3].map(|first| [&numbers[first], &numbers[first + 1], &numbers[first + 2]]);
    if !options.explain {
        return Ok(Answer::new(if is_reachable(from, to) { "Yes" } else { "No" }, None));
    }
    let board = |[a, b, c]: [&Number; 3]| Board::new(a.clone(), b.clone(), c.clone());
    let (from, to) = (board(from)?, board(to)?);
    Ok(match solve(&from, &to) {
        Outcome::Reachable(play) => {
            let words =
                format!("{} leads to {} in {}.", from.brief(), to.brief(), counted(play.length().brief(), "move"));
            Answer::new("Yes", Some(Evidence { words, moves: Some(play.length().clone()), ..Evidence::default() }))
        }
        Outcome::Unreachable(reason) => Answer::new("No", Some(reason.into())),
    })
}
