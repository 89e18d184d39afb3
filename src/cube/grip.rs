//! Which way up the cube is, and moves rewritten for another way.

use super::engine::geometry::ROTATIONS;
use super::{Face, Move, Turn};

/// One of the 24 ways to hold the cube: for each side, the face that was there at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grip([u8; 6]);

impl Grip {
    pub(crate) const START: Self = Self([0, 1, 2, 3, 4, 5]);

    fn rotated(self, pivot: usize, quarters: usize) -> Self {
        Self(std::array::from_fn(|side| self.0[usize::from(ROTATIONS[pivot][quarters].0[4 * side] / 4)]))
    }

    /// Does a turn in this grip, and says which move does the same to a cube that is still in the starting one.
    pub(crate) fn follow(&mut self, turn: Turn) -> Option<Move> {
        let (pivot, quarters) = (turn.pivot() as usize, turn.quarters());
        let face = usize::from(self.0[pivot]);
        // D, L and B are turns of the opposite face and a rotation.
        if turn.face().is_none() || face >= 3 {
            *self = self.rotated(pivot, quarters);
        }
        turn.face().and(Move::of(Face::ALL[face % 3], quarters))
    }
}
