//! Algorithms, and the cases that they solve.

mod alg;
pub(crate) mod angle;
mod case;
pub(crate) mod cases;
#[cfg(feature = "answers")]
pub mod ease;
#[cfg(feature = "answers")]
mod finish;
#[cfg(feature = "answers")]
mod goal;
mod names;
#[cfg(feature = "answers")]
mod ranking;
#[cfg(feature = "answers")]
mod search;
mod set;

pub use alg::Alg;
pub use case::Case;
#[cfg(feature = "answers")]
pub use {cases::Cases, ranking::Rank};

#[cfg(feature = "answers")]
pub(crate) use {finish::Finish, goal::Goal, search::Searcher, set::Set};
