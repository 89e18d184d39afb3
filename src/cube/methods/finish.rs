//! An algorithm with the turns that fit it to one cube.

use super::{Goal, ease};
use crate::cube::algs::Alg;
use crate::cube::algs::angle::Angle;
use crate::cube::{Face, Permutation};

#[derive(Clone, Debug)]
pub(crate) struct Finish {
    pub(crate) before: Angle,
    pub(crate) moves: Alg,
    pub(crate) after: Alg,
    /// In hundredths: of the moves, and of any rotation before them.
    pub(crate) effort: i32,
}

impl Finish {
    pub(crate) fn new(before: Angle, moves: Alg, after: Alg) -> Self {
        Self { effort: ease::rotation(before.y) + ease::effort(moves.moves()), before, moves, after }
    }

    /// Someone's own algorithm, in their own moves, from the easiest angle from which it does this cube.
    pub(crate) fn fitted(alg: &Alg, cube: &Permutation, goal: Goal) -> Option<Self> {
        let ((own, rest), core) = (Angle::split(alg), alg.core());
        // A last U turn only lines up the top, unless the algorithm has left the top elsewhere.
        let mut moves = rest.turns();
        while let [start @ .., last] = moves
            && last.pivot() == Face::U
            && start.iter().filter(|turn| turn.face().is_some()).count() >= core.len()
        {
            moves = start;
        }
        let moves: Alg = moves.iter().copied().collect();
        let effect = moves.permutation();
        let from = |angle: Angle| Some((angle, goal.last_turns(&angle.turned(cube).then(&effect))?));
        let easiest = || {
            Angle::all().filter_map(from).min_by_key(|(angle, after)| (ease::rotation(angle.y), after.turns().len()))
        };
        let (angle, after) = from(own).filter(|_| own.y == 0).or_else(easiest)?;
        Some(Self { effort: ease::rotation(angle.y) + ease::effort(core.into_iter()), before: angle, moves, after })
    }
}
