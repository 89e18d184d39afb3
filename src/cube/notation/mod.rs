//! Scrambles and algorithms as people write them.

mod annotations;
mod parser;
mod plain;

use super::Cube;
use crate::Error;

/// A scramble that has been read: the cube it makes, and what had to be assumed.
///
/// The notation has all six faces, rotations, wide moves, any amount, groups, repeats,
/// commutators, conjugates, comments and list numbering, with the look-alike characters that
/// pasting brings. Nothing that isn't understood is skipped.
///
/// ```
/// use fewest::cube::{Cube, Notation};
///
/// let notation = Notation::parse("1. r u’ f² // easy")?;
/// assert_eq!(notation.cube(), Cube::from_scramble("R U' F2")?);
/// assert_eq!(notation.notes().count(), 1);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Notation {
    cube: Cube,
    has_moves: bool,
    /// Bit `n` is set if `Assumption` number `n` was made.
    assumptions: u8,
}

#[derive(Clone, Copy)]
enum Assumption {
    LowerCaseFaces,
    TimesIsRepeat,
    TimesIsRotation,
}

const NOTES: [&str; 3] = [
    "all the moves are in lower case, so they were read as face turns, not as wide moves",
    "an x and a number that touch a closing bracket were read as a repeat, not as a rotation",
    "an x with a number above 2 was read as a rotation; write (R U)3 for a repeat",
];

impl Notation {
    /// Reads a scramble, in time proportional to its text whatever its repeat counts.
    ///
    /// # Errors
    /// At the first thing that isn't understood, with its [`span`](Error::span). The limits are
    /// 1 MiB of text, brackets 64 deep, and 1,000,000,000 for a count.
    #[inline]
    pub fn parse(text: &str) -> Result<Self, Error> {
        match plain::read(text.as_bytes()) {
            Some(cube) => Ok(Self { cube, has_moves: true, assumptions: 0 }),
            None => parser::parse(text),
        }
    }

    /// The cube that the scramble makes from [`Cube::SOLVED`].
    #[inline]
    pub fn cube(&self) -> Cube {
        self.cube
    }

    /// Whether the text had no move at all: only blanks, numbering or comments.
    #[inline]
    pub fn is_empty(&self) -> bool {
        !self.has_moves
    }

    /// What was assumed in reading it, in words to pass on to the user.
    #[inline]
    pub fn notes(&self) -> impl Iterator<Item = &str> {
        let made = self.assumptions;
        (0..(u8::BITS - made.leading_zeros()) as usize).filter(move |n| made >> n & 1 == 1).map(|n| NOTES[n])
    }
}
