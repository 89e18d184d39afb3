//! Seeded random choices that are the same on every platform and in every release.

use rand_pcg::{Pcg64, rand_core::Rng};

/// PCG's output is fixed by its definition. How a library seeds it and maps it to a range is
/// not, so both are done here.
#[derive(Clone, Debug)]
pub(crate) struct Random(Pcg64);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        let mut generator = Pcg64::new(seed.into(), 0);
        // Near seeds start in near states. A few steps spread them apart.
        for _ in 0..4 {
            generator.next_u64();
        }
        Self(generator)
    }

    /// Exactly uniform over `0..end`, which must not be empty.
    pub(crate) fn below(&mut self, end: u64) -> u64 {
        let whole_blocks = u64::MAX - u64::MAX % end;
        loop {
            let drawn = self.0.next_u64();
            if drawn < whole_blocks {
                return drawn % end;
            }
        }
    }

    pub(crate) fn between(&mut self, low: u64, high: u64) -> u64 {
        low + self.below(high - low + 1)
    }

    pub(crate) fn index(&mut self, length: usize) -> usize {
        self.below(length as u64) as usize
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}
