//! A place in the tree of plays.

/// A pair `x ≤ y` after `depth` steps, and the solution of `a·x + b·y = n` with `b` in `1..=x`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node {
    pub(super) x: u64,
    pub(super) y: u64,
    pub(super) a: u64,
    pub(super) b: u64,
    pub(super) depth: usize,
}
