//! The contest problems: exact answers in each judge's format, and test files that set traps.
//!
//! ```
//! use fewest::judge::{Judge, Problem};
//!
//! let answers = Judge::new(Problem::NumberGame).answer_all("2\n6 10 15 7 13 26\n17 1967 1983 3 3 3\n")?;
//! assert_eq!([answers[0].text(), answers[1].text()], ["No", "Yes"]);
//! # Ok::<(), fewest::Error>(())
//! ```

mod answer;
mod layout;
#[cfg(feature = "files")]
pub(crate) mod package;
mod problems;
mod reader;
mod shrink;
mod spec;
mod test_file;
#[cfg(feature = "files")]
pub(crate) mod validation;

pub use answer::Answer;
pub use problems::Problem;
pub use reader::Judge;
pub use test_file::TestFile;
