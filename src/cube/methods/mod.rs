//! How people solve: the easiest algorithms for a case, and the first steps that lead to one.

mod analysis;
mod bottoms;
mod drills;
pub mod ease;
mod finish;
pub(crate) mod first_steps;
mod goal;
mod ranking;
mod repertoire;
mod search;
mod tally;

pub use ranking::Rank;

pub(crate) use analysis::{Analysis, LONGEST_FIRST, Solve};
pub(crate) use drills::Drill;
pub(crate) use finish::Finish;
pub(crate) use goal::Goal;
pub(crate) use repertoire::Repertoire;
pub(crate) use search::Searcher;
