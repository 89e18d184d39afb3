//! The orders in which algorithms are listed.

use std::str::FromStr;

use super::ease::Context;
use crate::Error;
use crate::cube::{Face, Metric, Move, MoveSet};
use crate::options::named;

/// What makes one algorithm better than another. It parses from `ease`, `htm` or `qtm`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rank {
    /// Less effort.
    #[default]
    Ease,
    /// Fewer moves, and then less effort.
    Length(Metric),
}

impl FromStr for Rank {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let ranks = [("ease", Self::Ease), ("htm", Self::Length(Metric::Htm)), ("qtm", Self::Length(Metric::Qtm))];
        named(text, "ranking", &ranks)
    }
}

/// More than two efforts can differ by.
const MOVE: i32 = 1 << 20;
/// The cost of what may not be done. Two of them still fit in an `i32`.
pub(super) const FORBIDDEN: i32 = 1 << 29;

/// A ranking as a cost for each move in each context, so that a search can add it up as it goes.
pub(super) struct Ranking {
    /// For each context and move, the cost and the next context.
    pub(super) steps: Vec<[(i32, Context); 9]>,
    /// For each count of moves and each context, the least that so many more moves and the end can cost.
    pub(super) floors: Vec<Vec<i32>>,
}

impl Ranking {
    /// No face may turn twice in a row, and U at neither end.
    pub(super) fn new(rank: Rank, moves: MoveSet, longest: usize) -> Self {
        let allowed = moves.costs(Metric::Htm).0;
        let last_face = |context: Context| context.last().map_or(Face::U, Move::face);
        let step = |context: Context, turn: Move| {
            let length = if let Rank::Length(metric) = rank { metric.costs().0[turn as usize].into() } else { 0 };
            let is_allowed = allowed[turn as usize] > 0 && turn.face() != last_face(context);
            (if is_allowed { MOVE * length + context.cost(Some(turn)) } else { FORBIDDEN }, context.after(turn))
        };
        let end = |context| if last_face(context) == Face::U { FORBIDDEN } else { context.cost(None) };
        let steps: Vec<_> = Context::all().map(|context| Move::ALL.map(|turn| step(context, turn))).collect();
        let mut floors = vec![Context::all().map(end).collect::<Vec<i32>>()];
        for fewer in 0..longest {
            let least = |moves: &[(i32, Context); 9]| {
                moves.iter().map(|&(cost, next)| cost + floors[fewer][next.index()]).fold(FORBIDDEN, i32::min)
            };
            floors.push(steps.iter().map(least).collect());
        }
        Self { steps, floors }
    }
}
