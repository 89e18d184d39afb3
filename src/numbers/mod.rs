//! The number game: erase one of three numbers and write the sum of the other two minus 1.
//!
//! [`solve`] goes from one [`Board`] to another, and [`reach`] puts one number on the board.
//!
//! ```
//! use fewest::numbers::{Board, Outcome, solve};
//!
//! let target: Board = "17 1967 1983".parse()?;
//! match solve(&"3 3 3".parse()?, &target) {
//!     Outcome::Reachable(play) => assert_eq!(play.length().to_string(), "130"),
//!     Outcome::Unreachable(reason) => unreachable!("{reason}"),
//! }
//! # Ok::<(), fewest::Error>(())
//! ```

mod board;
mod deciding;
mod descent;
mod missed_start;
mod number;
mod outcome;
mod play;
mod reach;
mod reasons;
mod solving;

pub use board::Board;
pub use deciding::solve;
pub use number::Number;
pub use outcome::Outcome;
pub use play::{Erase, Play, Run};
pub use reach::{Progress, Reached, reach, reach_with};

#[cfg(feature = "answers")]
pub(crate) use solving::history;
pub(crate) use solving::is_reachable;
