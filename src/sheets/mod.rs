//! A cuber's sheet: its algorithms wherever they stand, and which of them are wrong.
//! `docs/algorithms.md` has the rules.

mod alternatives;
mod cells;
mod effect;
mod entries;
mod finding;
mod grouped_tab;
mod groups;
mod repair;
mod sets;
mod sheet;
mod verdicts;

pub(crate) use alternatives::readings;
pub(crate) use sheet::Sheet;
pub(crate) use verdicts::Checked;
pub use verdicts::Soundness;
