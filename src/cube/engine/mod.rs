//! The cube's geometry, its states and the one search over them.
//!
//! The build script compiles this module too, so it may use nothing but `std`.

mod distance_table;
pub(crate) mod geometry;
mod mask;
#[cfg(feature = "answers")]
pub(crate) mod numbering;
mod optimal_table;
mod search;
mod set;
mod solve_table;
mod state;

pub(crate) use distance_table::DistanceTable;
pub(crate) use mask::Mask;
pub(crate) use optimal_table::OptimalTable;
pub(crate) use search::{Costs, for_each_level};
pub(crate) use set::StateSet;
pub(crate) use solve_table::{ARRIVED, SolveTable};
pub(crate) use state::{MOVES, MoveTable, State};
