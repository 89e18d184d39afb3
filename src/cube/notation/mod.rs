//! Scrambles and algorithms as people write them.

mod annotations;
mod assumptions;
mod faults;
mod parser;
mod plain;
mod runs;
mod sequence;
#[cfg(feature = "files")]
pub(super) mod timed_line;

use super::{Cube, Turn};
use crate::{Error, limits};
use parser::Parsed;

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
    pub(super) parsed: Parsed,
}

impl Notation {
    /// Reads a scramble, in time proportional to its text whatever its repeat counts.
    ///
    /// # Errors
    /// At the first thing that isn't understood, with its [`span`](Error::span). The limits are
    /// 1 MiB of text, brackets 64 deep, and 1,000,000,000 for a count.
    #[inline(always)]
    pub fn parse(text: &str) -> Result<Self, Error> {
        match plain::read(text) {
            Some(cube) => Ok(Self {
                cube,
                parsed: Parsed { has_moves: true, has_columns: false, assumptions: Default::default() },
            }),
            None => parser::parse(text).map(|(effect, parsed)| Self { cube: Cube::from_permutation(&effect), parsed }),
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
        !self.parsed.has_moves
    }

    /// What was assumed in reading it, in words to pass on to the user.
    #[inline]
    pub fn notes(&self) -> impl Iterator<Item = &str> {
        self.parsed.assumptions.notes().map(|note| -> &str { note })
    }
}

/// The moves themselves, with their repeats written out. `note` is told what was assumed.
pub(super) fn read_turns(text: &str, note: impl FnMut(&'static str)) -> Result<Vec<Turn>, Error> {
    let (turns, parsed): (Vec<Turn>, Parsed) = parser::parse(text)?;
    limits::ALG.check(turns.len(), "this algorithm")?;
    parsed.assumptions.notes().for_each(note);
    Ok(turns)
}

impl Cube {
    /// The cube that a scramble makes from [`SOLVED`](Self::SOLVED).
    ///
    /// # Errors
    /// As [`Notation::parse`], which also tells how the text was understood.
    pub fn from_scramble(text: &str) -> Result<Self, Error> {
        Notation::parse(text).map(|notation| notation.cube())
    }
}
