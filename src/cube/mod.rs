//! The pocket cube (2×2×2): reading, solving and scrambling.
//!
//! Text becomes a [`Cube`] as a scramble or as [`Stickers`], and a [`Solver`] finds a shortest
//! [`Solution`] for the cube as it is held.
//!
//! ```
//! use fewest::cube::{Cube, Metric, Solver};
//!
//! let cube = Cube::from_scramble("[R, U] y F’")?;
//! let solution = Solver::new(Metric::Htm).solve(&cube)?;
//! assert!(cube.after(solution.moves()).is_solved());
//! # Ok::<(), fewest::Error>(())
//! ```

mod colors;
mod cursor;
mod engine;
mod goal;
mod listing;
#[cfg(any(test, target_family = "wasm"))]
mod meeting;
mod model;
mod moves;
mod notation;
mod picture;
mod plan;
mod scrambler;
mod solution;
mod solver;
mod stickers;
mod tables;

pub use goal::Goal;
pub use listing::Solutions;
pub use model::Cube;
pub use moves::{Face, Metric, Move, MoveSet};
pub use notation::Notation;
pub use scrambler::{Scramble, Scrambler, TrainingSet};
pub use solution::Solution;
pub use solver::Solver;
pub use stickers::Stickers;

pub(crate) use engine::geometry::{GRIPS, Shuffle};
pub(crate) use plan::Plan;

use crate::{Error, ErrorKind};

/// The longest text that is read as one cube, in bytes.
const TEXT_LIMIT: usize = 1 << 20;

fn check_length(text: &str) -> Result<(), Error> {
    if text.len() > TEXT_LIMIT {
        return Err(Error::new(ErrorKind::Limit, "the text of one cube is past the limit of 1 MiB"));
    }
    Ok(())
}
