//! Numbers cross to the page as decimal strings.

use std::num::NonZeroUsize;
use std::ops::ControlFlow::{Break, Continue};

use fewest::numbers::{self, Number, Outcome, Play};
use wasm_bindgen::prelude::*;

use crate::{Refusal, parse};

/// A play may have tens of thousands of runs, with boards of as many digits.
const MOST_BOARDS: usize = 200;

#[wasm_bindgen]
extern "C" {
    /// Told the best and the lower bound of a search, it says whether to go on.
    pub type Watcher;
    #[wasm_bindgen(method, js_name = goesOn)]
    fn goes_on(this: &Watcher, best: u64, lower_bound: u64) -> bool;
}

/// A play, or the reason why there is none.
#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct Played {
    pub reason: Option<String>,
    pub moves: String,
    /// Only for a play that isn't proven to be a shortest one.
    #[wasm_bindgen(js_name = lowerBound)]
    pub lower_bound: Option<String>,
    /// For each run, which number it erases and how many times.
    pub erased: Vec<String>,
    pub times: Vec<String>,
    /// The start, then the board after each of the first runs.
    pub boards: Vec<String>,
}

impl Played {
    fn of<T>(outcome: Outcome<T>, played: impl FnOnce(T) -> Self) -> Self {
        match outcome {
            Outcome::Reachable(found) => played(found),
            Outcome::Unreachable(reason) => Self { reason: Some(reason.to_string()), ..Self::default() },
        }
    }

    fn along(play: &Play) -> Self {
        let boards = [play.start().clone()].into_iter().chain(play.boards_after_runs().take(MOST_BOARDS));
        Self {
            moves: play.length().to_string(),
            erased: play.runs().iter().map(|run| run.erase().to_string()).collect(),
            times: play.runs().iter().map(|run| run.times().to_string()).collect(),
            boards: boards.map(|board| board.to_string()).collect(),
            ..Self::default()
        }
    }
}

#[wasm_bindgen(js_name = solveBoard)]
pub fn solve_board(from: &str, to: &str) -> Result<Played, Refusal> {
    Ok(Played::of(numbers::solve(&parse(from)?, &parse(to)?), |play| Played::along(&play)))
}

#[wasm_bindgen(js_name = reachNumber)]
pub fn reach_number(from: &str, number: &str, watcher: &Watcher) -> Result<Played, Refusal> {
    let watch =
        |now: numbers::Progress| if watcher.goes_on(now.best, now.lower_bound) { Continue(()) } else { Break(()) };
    let outcome = numbers::reach_with(&parse(from)?, parse::<Number>(number)?, NonZeroUsize::MIN, watch);
    Ok(Played::of(outcome.map_err(|error| Refusal::about(number, &error))?, |reached| Played {
        lower_bound: (!reached.is_proven()).then(|| reached.lower_bound().to_string()),
        ..Played::along(reached.play())
    }))
}
