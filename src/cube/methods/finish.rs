//! An algorithm with the turns that fit it to one cube.

use super::{Goal, ease};
use crate::cube::Permutation;
use crate::cube::algs::Alg;
use crate::cube::algs::angle::Angle;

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
        let (rest, core) = (Angle::split(alg).1, alg.core());
        // A last U turn only lines up the top, unless the algorithm has left the top elsewhere.
        let starts =
            (0..=rest.turns().len()).rev().map(|length| rest.turns()[..length].iter().copied().collect::<Alg>());
        let moves = starts.take(3).take_while(|start| start.core() == core).last().unwrap_or_default();
        let effect = moves.permutation();
        let from = |angle: Angle| Some((angle, goal.last_turns(&angle.turned(cube).then(&effect))?));
        let (angle, after) = Angle::all()
            .filter_map(from)
            .min_by_key(|(angle, after)| (ease::rotation(angle.y), after.turns().len()))?;
        Some(Self { effort: ease::rotation(angle.y) + ease::effort(core.into_iter()), before: angle, moves, after })
    }
}
