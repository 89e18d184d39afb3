//! The number game. Its numbers cross as decimal strings.

use std::num::NonZeroUsize;
use std::ops::ControlFlow::{Break, Continue};

use fewest::internal::{History, Played};
use fewest::numbers::{self, Number, Outcome};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::values::{Answer, parse, plain_object};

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
    #[serde(skip_serializing_if = "Vec::is_empty")]
    boards: Vec<String>,
}

/// For the page: with the start and the boards after the first runs, each number cut short.
fn with_boards(answer: Played, count: usize) -> JsValue {
    let mut boards = Vec::new();
    if let Outcome::Reachable(play) = &answer.outcome {
        let all = [play.start().clone()].into_iter().chain(play.boards_after_runs());
        boards.extend(all.take(count).map(|board| board.brief()));
    }
    plain_object(&WithBoards { answer, boards })
}

#[wasm_bindgen(js_name = solveBoard)]
pub fn solve_board(from: &str, to: &str, boards: usize) -> Answer {
    Ok(with_boards(Played::to_board(numbers::solve(&parse(from)?, &parse(to)?), false), boards))
}

#[wasm_bindgen(js_name = reachNumber)]
pub fn reach_number(from: &str, number: &str, watcher: &Watcher, boards: usize) -> Answer {
    let watch =
        |now: numbers::Progress| if watcher.goes_on(now.best, now.lower_bound) { Continue(()) } else { Break(()) };
    let outcome = numbers::reach_with(&parse(from)?, parse::<Number>(number)?, NonZeroUsize::MIN, watch)?;
    Ok(with_boards(Played::to_number(outcome, false), boards))
}

#[wasm_bindgen]
pub fn history(board: &str) -> Answer {
    Ok(plain_object(&History::of(&parse(board)?)))
}
