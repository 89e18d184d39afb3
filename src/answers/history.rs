//! The answer of `numbers history`.

use serde::{Serialize, Serializer};

use super::fields::Text;
use super::played::{Run, numbers, runs};
use crate::numbers::{Board, Number, Play, history};

/// The one history of a board.
pub struct History {
    /// From the earliest board that a move can make, or from the board itself if none can make it.
    pub play: Play,
}

impl History {
    /// Undoes every move that can be undone.
    pub fn of(board: &Board) -> Self {
        Self { play: history(board) }
    }

    /// Which starts lead to the board, in words.
    pub fn starts(&self) -> String {
        let (earliest, board) = (self.play.start(), self.play.end());
        let [a, b, _] = earliest.numbers().each_ref().map(Number::brief);
        if !board.can_follow_a_move() {
            "No move can end at it, since its largest number is not the sum of the other two minus 1. So the only \
             start that leads to it is the board itself."
                .to_owned()
        } else if earliest == board {
            format!("A start leads to it exactly when it holds {a} and {b}, with any third number.")
        } else {
            let [x, y, _] = board.numbers().each_ref().map(Number::brief);
            format!(
                "A start leads to it exactly when it holds the two smaller numbers of one of these boards, or of a \
                 board within a run, with any third number: from {a} and {b} up to {x} and {y}."
            )
        }
    }
}

impl Serialize for History {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            earliest: [Text<Number>; 3],
            moves: Text<&'a Number>,
            play: Vec<Run<'a>>,
        }
        let play = &self.play;
        Fields { earliest: numbers(play.start()), moves: Text(play.length()), play: runs(play) }.serialize(serializer)
    }
}
