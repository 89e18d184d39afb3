//! Goals, the tables that lead to them, and the solutions that those give.

mod goal;
mod goal_tables;
mod listing;
#[cfg(any(test, target_family = "wasm"))]
mod meeting;
mod solution;
mod solver;
mod walk;

pub use goal::Goal;
pub use listing::Solutions;
pub use solution::Solution;
pub use solver::Solver;

pub(crate) use goal_tables::GoalTables;
