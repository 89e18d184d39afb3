//! The turns that are free before an algorithm and after it, and so don't change a case.

use super::Alg;
use crate::cube::engine::State;
use crate::cube::engine::geometry::{Permutation, ROTATIONS, TURNS};
use crate::cube::{Cube, Face, Turn};

const UP: usize = Face::U as usize;
/// The smallest turn first.
const QUARTERS: [u8; 4] = [0, 1, 3, 2];

/// What is done before an algorithm: clockwise quarters of the whole cube, and then of the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Angle {
    pub(crate) y: u8,
    pub(crate) u: u8,
}

impl Angle {
    /// Those with no rotation come first.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        QUARTERS.into_iter().flat_map(|y| QUARTERS.map(|u| Self { y, u }))
    }

    /// The U turns and y rotations that an algorithm starts with, and the rest of it.
    #[cfg(feature = "answers")]
    pub(crate) fn split(alg: &Alg) -> (Self, Alg) {
        let count = alg.turns().iter().take_while(|turn| turn.pivot() == Face::U).count();
        let (leading, rest) = alg.turns().split_at(count);
        let sum = |face| {
            (leading.iter().filter(|turn| turn.face() == face).map(|turn| turn.quarters()).sum::<usize>() % 4) as u8
        };
        (Self { y: sum(None), u: sum(Some(Face::U)) }, rest.iter().copied().collect())
    }

    #[cfg_attr(not(feature = "answers"), allow(dead_code, reason = "only answers show an angle"))]
    pub(crate) fn alg(self) -> Alg {
        [Turn::rotation(UP, self.y.into()), Turn::of_face(UP, self.u.into())].into_iter().flatten().collect()
    }

    pub(crate) fn turned(self, cube: &Permutation) -> Permutation {
        static BOTH: [Permutation; 16] = {
            let (mut both, mut i) = ([Permutation::IDENTITY; 16], 0);
            while i < 16 {
                both[i] = ROTATIONS[UP][i / 4].then(&TURNS[UP][i % 4]);
                i += 1;
            }
            both
        };
        cube.then(&BOTH[usize::from(4 * self.y + self.u)])
    }
}

pub(crate) fn state_of(cube: &Permutation) -> State {
    Cube::from_permutation(cube).state
}

/// The four cubes that an algorithm for this one solves, each with another U turn at its end.
pub(crate) fn with_each_last_turn(cube: &Permutation) -> [Permutation; 4] {
    TURNS[UP].map(|last| last.then(cube))
}

/// Every state that is the same case as this cube, some perhaps twice, with the angle that leads to it.
/// The cube's bottom must have the bottom's colour.
pub(crate) fn same_case(cube: &Permutation) -> impl Iterator<Item = (Angle, State)> + use<> {
    let cubes = with_each_last_turn(cube);
    Angle::all().flat_map(move |angle| cubes.map(|cube| (angle, state_of(&angle.turned(&cube)))))
}
