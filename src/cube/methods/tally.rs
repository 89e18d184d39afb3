//! Measuring a whole solve, in which moves cancel where its steps meet.

use super::{Rank, ease};
use crate::cube::{Metric, Move};

#[derive(Default)]
pub(super) struct Tally {
    moves: Vec<Move>,
    /// Where the moves since the last rotation start. A rotation is a fresh start for the hands.
    open: usize,
    /// Of all before that.
    effort: i32,
}

impl Tally {
    pub(super) fn clear(&mut self) {
        self.moves.clear();
        (self.open, self.effort) = (0, 0);
    }

    pub(super) fn extend(&mut self, moves: impl IntoIterator<Item = Move>) {
        for turn in moves {
            let is_open = self.moves.len() > self.open;
            match self.moves.pop_if(|last| is_open && last.face() == turn.face()) {
                Some(last) => {
                    self.moves.extend(Move::of(turn.face(), (8 + last.quarter_turns() + turn.quarter_turns()) as usize))
                }
                None => self.moves.push(turn),
            }
        }
    }

    pub(super) fn rotate(&mut self, y: u8) {
        if y != 0 {
            (self.effort, self.open) = (self.effort() + ease::rotation(y), self.moves.len());
        }
    }

    /// The length if the ranking counts it, and the effort.
    pub(super) fn measure(&self, rank: Rank) -> (u32, i32) {
        let length = |metric: Metric| self.moves.iter().map(|&turn| u32::from(metric.costs().0[turn as usize])).sum();
        (if let Rank::Length(metric) = rank { length(metric) } else { 0 }, self.effort())
    }

    fn effort(&self) -> i32 {
        let open = &self.moves[self.open..];
        self.effort + if open.is_empty() { 0 } else { ease::effort(open.iter().copied()) }
    }
}
