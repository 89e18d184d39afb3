//! Faces, moves, and how moves are counted.

use std::{fmt, str::FromStr};

use super::engine::geometry::{Permutation, TURNS};
use super::engine::{Costs, MOVES};
use crate::options::named;
use crate::text::quote;
use crate::{Error, ErrorKind};

/// A side of the cube as it is held. It displays as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    /// The top.
    U,
    /// The right.
    R,
    /// The front.
    F,
    /// The bottom.
    D,
    /// The left.
    L,
    /// The back.
    B,
}

impl Face {
    /// The faces in the order of [`Stickers`](super::Stickers).
    pub const ALL: [Self; 6] = [Self::U, Self::R, Self::F, Self::D, Self::L, Self::B];

    /// "top", "right", "front", "bottom", "left" or "back".
    pub fn in_words(self) -> &'static str {
        ["top", "right", "front", "bottom", "left", "back"][self as usize]
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["U", "R", "F", "D", "L", "B"][*self as usize])
    }
}

/// A move of a solution or a scramble. It displays in standard notation.
///
/// Three faces are enough: turning one of the others leaves the same cube, held differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// The right face, half a turn.
    R2,
    /// The right face, clockwise.
    R,
    /// The right face, counterclockwise.
    RPrime,
    /// The top face, half a turn.
    U2,
    /// The top face, clockwise.
    U,
    /// The top face, counterclockwise.
    UPrime,
    /// The front face, half a turn.
    F2,
    /// The front face, clockwise.
    F,
    /// The front face, counterclockwise.
    FPrime,
}

impl Move {
    /// The nine moves, in the order in which solutions are listed.
    pub const ALL: [Self; 9] =
        [Self::R2, Self::R, Self::RPrime, Self::U2, Self::U, Self::UPrime, Self::F2, Self::F, Self::FPrime];

    /// The face that turns.
    pub fn face(self) -> Face {
        Face::ALL[MOVES[self as usize].0]
    }

    /// Clockwise quarter turns, looking at the face: 1, 2 or -1.
    pub fn quarter_turns(self) -> i8 {
        [0, 1, 2, -1][MOVES[self as usize].1]
    }

    /// The move for someone who doesn't know the notation.
    ///
    /// ```
    /// assert_eq!(fewest::cube::Move::R.in_words(), "turn the right face clockwise");
    /// ```
    pub fn in_words(self) -> String {
        super::Turn::from(self).in_words()
    }

    /// None for a whole number of full turns, and for D, L and B.
    pub(super) fn of(face: Face, quarters: usize) -> Option<Self> {
        let first = [3, 0, 6].get(face as usize)?;
        [None, Some(1), Some(0), Some(2)][quarters % 4].map(|amount: usize| Self::ALL[first + amount])
    }

    pub(crate) fn permutation(self) -> &'static Permutation {
        let (face, quarters) = MOVES[self as usize];
        &TURNS[face][quarters]
    }

    pub(super) fn inverse(self) -> Self {
        let code = self as usize;
        Self::ALL[code - code % 3 + (3 - code % 3) % 3]
    }

    /// The three moves of this move's face, as a mask of codes.
    pub(super) fn same_face(self) -> u16 {
        0b111 << (self as usize / 3 * 3)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["R2", "R", "R'", "U2", "U", "U'", "F2", "F", "F'"][*self as usize])
    }
}

/// Writes moves with a space between each two.
pub(super) fn write_moves(moves: &[Move], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mut line = [0; _];
    let length = spell_moves(&mut line, moves, b' ');
    f.pad(str::from_utf8(&line[..length - 1]).map_err(|_| fmt::Error)?)
}

/// Writes at most 42 moves and `end`, and says how many bytes that took. `Display` would take longer than solving.
#[cfg_attr(not(feature = "answers"), allow(unreachable_pub, reason = "only that feature exports it"))]
#[inline]
pub fn spell_moves(line: &mut [u8; 128 + 4], moves: &[Move], end: u8) -> usize {
    /// In the order of `Move::ALL`: each name and its space, and last their length.
    const NAMES: &[[u8; 4]] = b"R2 \x03R  \x02R' \x03U2 \x03U  \x02U' \x03F2 \x03F  \x02F' \x03".as_chunks().0;
    let mut length = 0;
    for &turn in moves {
        line[length % 128..][..4].copy_from_slice(&NAMES[turn as usize]);
        length += usize::from(NAMES[turn as usize][3]);
    }
    let length = length.max(1);
    line[(length - 1) % 128] = end;
    length
}

/// How moves are counted. It parses from and displays as `htm` or `qtm`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// The half-turn metric: any turn of a face counts 1.
    #[default]
    Htm,
    /// The quarter-turn metric: a half turn counts 2.
    Qtm,
}

impl Metric {
    pub(super) fn costs(self) -> Costs {
        match self {
            Self::Htm => Costs::HTM,
            Self::Qtm => Costs::QTM,
        }
    }
}

impl FromStr for Metric {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        named(text, "metric", &[("htm", Self::Htm), ("qtm", Self::Qtm)])
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Htm => "htm",
            Self::Qtm => "qtm",
        })
    }
}

/// The moves that a solution may use. The default is all of them.
///
/// In the text form, `R` allows every turn of that face and `R2` only its half turn.
///
/// ```
/// let moves: fewest::cube::MoveSet = "<r, u, f2>".parse()?;
/// assert_eq!(moves.to_string(), "R,U,F2");
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveSet(u16);

impl MoveSet {
    pub(super) fn costs(self, metric: Metric) -> Costs {
        Costs(std::array::from_fn(|code| metric.costs().0[code] * (self.0 >> code & 1) as u8))
    }
}

impl Default for MoveSet {
    fn default() -> Self {
        Self(0x1ff)
    }
}

impl FromStr for MoveSet {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let refuse = || {
            Error::new(ErrorKind::BadOption, format!("{} is not a set of moves", quote(text)))
                .with_hint("list some of R, U and F, or their half turns, as in R,U or R,U,F2")
        };
        let mut allowed = 0;
        let mut letters = text.trim().trim_start_matches('<').trim_end_matches('>').chars().peekable();
        while let Some(letter) = letters.next() {
            if letter == ',' || letter.is_whitespace() {
                continue;
            }
            let face = "RUF".find(letter.to_ascii_uppercase()).ok_or_else(refuse)?;
            allowed |= if letters.next_if_eq(&'2').is_some() { 0b001 } else { 0b111 } << (3 * face);
        }
        if allowed == 0 { Err(refuse()) } else { Ok(Self(allowed)) }
    }
}

impl fmt::Display for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let widest = |face: usize| [3 * face + 1, 3 * face].into_iter().find(|code| self.0 >> code & 1 == 1);
        let names: Vec<String> = (0..3).filter_map(widest).map(|code| Move::ALL[code].to_string()).collect();
        f.pad(&names.join(","))
    }
}
