//! What moves are gathered into as they are read: their effect, or their list.

use crate::cube::Turn;
use crate::cube::engine::geometry::Permutation;
use crate::limits::ALG;

pub(super) trait Sequence: Clone {
    const EMPTY: Self;

    fn push(&mut self, turn: Turn);
    fn append(&mut self, next: &Self);
    fn inverse(&self) -> Self;
    fn repeated(self, times: u32) -> Self;

    /// This sequence, then `inner`, then this one undone.
    fn around(&self, inner: &Self) -> Self {
        let mut whole = self.clone();
        whole.append(inner);
        whole.append(&self.inverse());
        whole
    }
}

/// Repeats are never written out, so the time follows the text whatever its counts.
impl Sequence for Permutation {
    const EMPTY: Self = Self::IDENTITY;

    fn push(&mut self, turn: Turn) {
        *self = self.then(turn.permutation());
    }

    fn append(&mut self, next: &Self) {
        *self = self.then(next);
    }

    fn inverse(&self) -> Self {
        Self::inverse(self)
    }

    fn repeated(mut self, mut times: u32) -> Self {
        let mut result = Self::IDENTITY;
        while times > 0 {
            if times % 2 == 1 {
                result = result.then(&self);
            }
            self = self.then(&self);
            times /= 2;
        }
        result
    }
}

/// A list stops growing one turn past the limit, which is enough to refuse it.
impl Sequence for Vec<Turn> {
    const EMPTY: Self = Self::new();

    fn push(&mut self, turn: Turn) {
        Self::push(self, turn);
        self.truncate(ALG.most + 1);
    }

    fn append(&mut self, next: &Self) {
        self.extend(next.iter().take(ALG.most + 1 - self.len()));
    }

    fn inverse(&self) -> Self {
        self.iter().rev().map(|turn| turn.inverse()).collect()
    }

    fn repeated(self, times: u32) -> Self {
        self.iter().copied().cycle().take(self.len().saturating_mul(times as usize).min(ALG.most + 1)).collect()
    }
}
