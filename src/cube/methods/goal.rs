//! What an algorithm must achieve.

use crate::cube::algs::Alg;
use crate::cube::algs::Set;
use crate::cube::algs::angle::state_of;
use crate::cube::engine::{Mask, State, StateSet};
use crate::cube::{Face, Move, Permutation, tables};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
    /// Solved, but for a turn of the top.
    Solved,
    /// The top and the bottom each show one colour.
    Oriented,
}

impl Goal {
    pub(crate) fn of(set: Set) -> Self {
        if set == Set::OLL { Self::Oriented } else { Self::Solved }
    }

    pub(super) fn states(self) -> StateSet {
        if self == Self::Oriented {
            let faces = |place: usize| if place / 4 % 3 == Face::U as usize { 1 << (place / 4) } else { Mask::ANY };
            return Mask::states(&[Mask(std::array::from_fn(faces))]);
        }
        let mut states = StateSet::of(State::SOLVED);
        TOP_TURNS.iter().for_each(|&turn| states.insert(tables::move_table().after(State::SOLVED, turn as usize)));
        states
    }

    /// What is left to do to a cube, if that is nothing or one turn. It is a U turn unless an
    /// algorithm has left the top elsewhere.
    pub(super) fn last_turns(self, cube: &Permutation) -> Option<Alg> {
        if self == Self::Oriented {
            let shows_one = |face: &[u8]| face.iter().all(|home| home / 4 == face[0] / 4);
            return (cube.0.chunks(4).filter(|face| shows_one(face)).count() >= 2).then(Alg::default);
        }
        let state = state_of(cube);
        let last =
            Move::ALL.into_iter().find(|&turn| tables::move_table().after(state, turn as usize) == State::SOLVED);
        (last.is_some() || state == State::SOLVED).then(|| last.into_iter().collect())
    }
}

const TOP_TURNS: [Move; 3] = [Move::U, Move::UPrime, Move::U2];
