//! The states as the numbers from 0. `docs/python.md` promises this numbering.

use super::state::{PERMUTATIONS, State};

/// The ways to twist the pieces of one permutation.
pub(crate) const TWISTS: u32 = 729;

impl State {
    pub(crate) const COUNT: u32 = PERMUTATIONS as u32 * TWISTS;

    /// The permutation's rank, above the twists as six ternary digits.
    #[inline]
    pub(crate) fn index(self) -> u32 {
        (27 * self.word() + self.low()) as u32
    }

    /// The index must be below `COUNT`.
    #[inline]
    pub(crate) fn from_index(index: u32) -> Self {
        Self::new((index / TWISTS) as usize, (index % 27) as u8, (index / 27 % 27) as u8)
    }
}
