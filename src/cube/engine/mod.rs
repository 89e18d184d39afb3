//! The cube's geometry, its states and the one search over them.
//!
//! The build script compiles this module too, so it may use nothing but `std`.

mod choices;
mod distances;
pub(crate) mod geometry;
mod guide;
mod search;
mod set;
mod state;
mod template;

pub(crate) use choices::Choices;
pub(crate) use distances::Distances;
pub(crate) use guide::{ARRIVED, Guide};
pub(crate) use search::{Costs, for_each_level};
pub(crate) use set::StateSet;
pub(crate) use state::{MOVES, State, Steps};
pub(crate) use template::Template;
