//! Can I get there, in how few moves, and how, or why not? Exact answers for two puzzles.
//!
//! - [`cube`]: the pocket cube (2×2×2).
//! - [`numbers`]: the game of replacing one of three numbers by the sum of the other two minus 1.
//! - [`judge`]: the contest problems about both.
//!
//! The library does no input or output and never panics on input. Depend on it with
//! `default-features = false` to leave out the command line.

pub mod cube;
pub mod judge;
pub mod numbers;

mod error;
mod limits;
mod options;
mod random;
mod reason;
mod text;

pub use error::{Error, ErrorKind};
pub use reason::{Reason, ReasonKind};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;
