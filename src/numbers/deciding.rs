//! The play from one board to another, or else the reason.

use super::solving::shortest_play;
use super::{Board, Outcome, Play, reasons};

/// The shortest play from one board to another, or the reason why there is none.
///
/// It takes a number of divisions proportional to the digits, however long the play is.
///
/// ```
/// use fewest::{ReasonKind, numbers::{Board, Outcome, solve}};
///
/// let outcome = solve(&Board::new(2, 2, 2)?, &Board::new(17, 1967, 1983)?);
/// assert!(matches!(outcome, Outcome::Unreachable(why) if why.kind() == ReasonKind::GcdMismatch));
/// # Ok::<(), fewest::Error>(())
/// ```
pub fn solve(from: &Board, to: &Board) -> Outcome<Play> {
    shortest_play(from, to).map_or_else(|| Outcome::Unreachable(reasons::explain(from, to)), Outcome::Reachable)
}
