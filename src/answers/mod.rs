//! What each command answers, as plain values that serialise to the JSON of `docs/reference.md`.

#[cfg(feature = "files")]
mod batch;
#[cfg(feature = "files")]
mod compared;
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
mod verdict;
#[cfg(feature = "files")]
mod workers;

pub use cube::{Scrambled, Shown, Stats, scrambles};
pub use fault::Fault;
pub use history::History;
pub use played::Played;
pub use solved::{ColorBest, Made, Question, Solved, SolvedAlone, Step};
pub use stress::{StressReport, Unjudged, check_source_size};
pub use verdict::{Mismatch, Verdict};
#[cfg(feature = "files")]
pub use {
    batch::{Batch, Piece, Summary, solve_file},
    compared::{Compared, WrongCase},
    cube::read_whole,
    judged::{Judged, judge_file},
    row::RowAnswer,
    workers::Spool,
};
