//! The answer of `numbers solve` and `numbers reach`.

use serde::{Serialize, Serializer};
use serde_with::skip_serializing_none;

use super::fields::{Streamed, Text, Why};
use crate::numbers::{Board, Erase, Number, Outcome, Play, Reached};

/// A play, or the reason why there is none.
pub struct Played {
    /// The shortest play that was found.
    pub outcome: Outcome<Play>,
    /// Only if a search was stopped: no play has fewer moves than this.
    pub lower_bound: Option<u64>,
    is_search: bool,
    /// Whether every board is wanted.
    pub steps: bool,
}

impl Played {
    /// For a play between two boards.
    pub fn to_board(outcome: Outcome<Play>, steps: bool) -> Self {
        Self { outcome, lower_bound: None, is_search: false, steps }
    }

    /// For a play that writes a number.
    pub fn to_number(outcome: Outcome<Reached>, steps: bool) -> Self {
        let (outcome, lower_bound) = match outcome {
            Outcome::Reachable(reached) => {
                (Outcome::Reachable(reached.play().clone()), (!reached.is_proven()).then(|| reached.lower_bound()))
            }
            Outcome::Unreachable(reason) => (Outcome::Unreachable(reason), None),
        };
        Self { outcome, lower_bound, is_search: true, steps }
    }
}

#[skip_serializing_none]
#[derive(Serialize)]
struct Fields<'a, L> {
    reachable: bool,
    moves: Option<Text<&'a Number>>,
    play: Option<Vec<Run<'a>>>,
    board: Option<[Text<Number>; 3]>,
    proven: Option<bool>,
    lower_bound: Option<Text<Number>>,
    steps: Option<L>,
    reason: Option<Why<'a>>,
}

#[derive(Serialize)]
pub(super) struct Run<'a> {
    erase: Text<Erase>,
    times: Text<&'a Number>,
}

pub(super) fn runs(play: &Play) -> Vec<Run<'_>> {
    play.runs().iter().map(|run| Run { erase: Text(run.erase()), times: Text(run.times()) }).collect()
}

pub(super) fn numbers(board: &Board) -> [Text<Number>; 3] {
    board.numbers().clone().map(Text)
}

impl Serialize for Played {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (play, reason) = match &self.outcome {
            Outcome::Reachable(play) => (Some(play), None),
            Outcome::Unreachable(reason) => (None, Some(reason.into())),
        };
        let found = play.filter(|_| self.is_search);
        let fields = Fields {
            reachable: play.is_some(),
            moves: play.map(|play| Text(play.length())),
            play: play.map(runs),
            board: found.map(|play| numbers(play.end())),
            proven: self.is_search.then_some(self.lower_bound.is_none()),
            lower_bound: found.map(|play| Text(self.lower_bound.map_or_else(|| play.length().clone(), Number::from))),
            steps: play.filter(|_| self.steps).map(|play| Streamed(move || play.boards().map(|board| numbers(&board)))),
            reason,
        };
        fields.serialize(serializer)
    }
}
