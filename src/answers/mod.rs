//! What each command answers, as plain values that serialise to the JSON of `docs/reference.md`.

#[cfg(feature = "files")]
mod batch;
mod cube;
mod fault;
mod fields;
mod history;
#[cfg(feature = "files")]
mod judged;
mod played;
#[cfg(feature = "files")]
mod row;
mod solved;
mod stress;
#[cfg(feature = "files")]
mod workers;

pub use cube::{Scrambled, Shown, Stats, scrambles};
pub use fault::Fault;
pub use history::History;
pub use played::Played;
pub use solved::{ColorBest, Made, Question, Solved, SolvedAlone, Step};
pub use stress::{Mismatch, StressReport, Verdict};
#[cfg(feature = "files")]
pub use {
    batch::{Batch, Piece, Summary, solve_file},
    cube::read_whole,
    judged::{Judged, judge_file},
    row::RowAnswer,
    workers::Spool,
};
