//! Yes with the way, or no with the reason.

use crate::Reason;

/// An answer: how to get there, or why there is no way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<T> {
    /// It can be done.
    Reachable(T),
    /// It can't, and this is the proof.
    Unreachable(Reason),
}
