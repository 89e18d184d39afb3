//! Any turn of a face or of the whole cube.

use std::fmt;

use super::engine::MOVES;
use super::engine::geometry::{Permutation, ROTATIONS, TURNS, opposite};
use super::{Face, Move};

/// One step of an [`Alg`](super::Alg): a turn of any face, or a rotation. It displays in standard notation.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Turn {
    /// The faces U R F D L B, then the rotations y x z, which follow the first three.
    letter: u8,
    /// Clockwise: 1, 2 or 3.
    quarters: u8,
}

impl Turn {
    /// None for a whole number of full turns.
    pub(crate) fn of_face(face: usize, quarters: usize) -> Option<Self> {
        (!quarters.is_multiple_of(4)).then_some(Self { letter: face as u8, quarters: (quarters % 4) as u8 })
    }

    /// The rotation that follows a turn of this face.
    pub(crate) fn rotation(face: usize, quarters: usize) -> Option<Self> {
        Self::of_face(6 + face % 3, if face < 3 { quarters } else { 3 * quarters })
    }

    /// The face that turns, or none for a rotation.
    pub fn face(self) -> Option<Face> {
        Face::ALL.get(usize::from(self.letter)).copied()
    }

    /// The face round which everything turns: its own, or R, U and F for the rotations x, y and z.
    pub fn pivot(self) -> Face {
        Face::ALL[usize::from(self.letter % 6)]
    }

    /// Clockwise quarter turns, looking at the [`pivot`](Self::pivot): 1, 2 or -1.
    pub fn quarter_turns(self) -> i8 {
        [0, 1, 2, -1][self.quarters()]
    }

    /// For someone who doesn't know the notation.
    pub(crate) fn in_words(self) -> String {
        let (how, face) =
            (["", "clockwise", "half a turn", "counterclockwise"][self.quarters()], self.pivot().in_words());
        match self.face() {
            Some(_) => format!("turn the {face} face {how}"),
            None => format!("turn the whole cube {how}, looking at its {face}"),
        }
    }

    pub(crate) fn quarters(self) -> usize {
        self.quarters.into()
    }

    pub(crate) fn inverse(self) -> Self {
        Self { quarters: 4 - self.quarters, ..self }
    }

    /// With left and right exchanged.
    pub(super) fn mirror(self) -> Self {
        match self.face() {
            Some(face @ (Face::R | Face::L)) => Self { letter: opposite(face as usize) as u8, ..self.inverse() },
            None if self.pivot() == Face::R => self,
            _ => self.inverse(),
        }
    }

    /// Turns round one axis can be done in any order.
    pub(super) fn shares_axis(self, other: Self) -> bool {
        self.letter % 3 == other.letter % 3
    }

    pub(super) fn shares_letter(self, other: Self) -> bool {
        self.letter == other.letter
    }

    /// This turn and another of its letter, as one.
    pub(super) fn merged(self, other: Self) -> Option<Self> {
        Self::of_face(self.letter.into(), self.quarters() + other.quarters())
    }

    pub(crate) fn permutation(self) -> &'static Permutation {
        let powers = if self.face().is_some() { &TURNS } else { &ROTATIONS };
        &powers[self.pivot() as usize][self.quarters()]
    }
}

impl From<Move> for Turn {
    fn from(turn: Move) -> Self {
        let (face, quarters) = MOVES[turn as usize];
        Self { letter: face as u8, quarters: quarters as u8 }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&[&"URFDLByxz"[self.letter.into()..][..1], ["", "", "2", "'"][self.quarters()]].concat())
    }
}

impl fmt::Debug for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
