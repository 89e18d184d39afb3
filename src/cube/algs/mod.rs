//! Algorithms, and the cases that they solve.

mod alg;
pub(crate) mod angle;
mod case;
pub(crate) mod cases;
mod names;
mod set;

pub use alg::Alg;
pub use case::Case;
#[cfg(feature = "answers")]
pub(crate) use {cases::Cases, set::Set};
