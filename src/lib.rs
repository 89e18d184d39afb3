//! Can I get there, in how few moves, and how, or why not? Exact answers for two puzzles.
//!
//! - [`cube`]: the pocket cube (2×2×2).
//!
//! The library does no input or output and never panics on input. Depend on it with
//! `default-features = false` to leave out the command line.

pub mod cube;

mod error;
mod random;
mod reason;
mod text;

pub use error::{Error, ErrorKind};
pub use reason::{Reason, ReasonKind};
