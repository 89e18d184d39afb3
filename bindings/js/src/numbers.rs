//! Numbers cross to the page as decimal strings.

use std::num::NonZeroUsize;
use std::ops::ControlFlow::{Break, Continue};

use fewest::internal::Played;
use fewest::numbers::{self, Number, Outcome};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::values::{Refusal, parse, plain_object};

/// A play may have tens of thousands of runs, with boards of as many digits.
const MOST_BOARDS: usize = 200;

#[wasm_bindgen]
extern "C" {
    /// Told the best and the lower bound of a search, it says whether to go on.
    pub type Watcher;
    #[wasm_bindgen(method, js_name = goesOn)]
    fn goes_on(this: &Watcher, best: u64, lower_bound: u64) -> bool;
}

#[derive(Serialize)]
struct WithBoards {
    #[serde(flatten)]
    answer: Played,
    boards: Vec<String>,
}

fn with_boards(answer: Played) -> JsValue {
    let mut boards = Vec::new();
    if let Outcome::Reachable(play) = &answer.outcome {
        boards.push(play.start().to_string());
        boards.extend(play.boards_after_runs().take(MOST_BOARDS).map(|board| board.to_string()));
    }
    plain_object(&WithBoards { answer, boards })
}

#[wasm_bindgen(js_name = solveBoard, unchecked_return_type = "Played")]
pub fn solve_board(from: &str, to: &str) -> Result<JsValue, Refusal> {
    Ok(with_boards(Played::to_board(numbers::solve(&parse(from)?, &parse(to)?), false)))
}

#[wasm_bindgen(js_name = reachNumber, unchecked_return_type = "Played")]
pub fn reach_number(from: &str, number: &str, watcher: &Watcher) -> Result<JsValue, Refusal> {
    let watch =
        |now: numbers::Progress| if watcher.goes_on(now.best, now.lower_bound) { Continue(()) } else { Break(()) };
    let outcome = numbers::reach_with(&parse(from)?, parse::<Number>(number)?, NonZeroUsize::MIN, watch);
    Ok(with_boards(Played::to_number(outcome.map_err(|error| Refusal::about(number, &error))?, false)))
}
