//! Writing one number in the fewest moves.
//!
//! Less 1 each, every number that grows from the pair `(p, q)` is `a·p + b·q` with `a` and `b`
//! coprime, and takes as many steps as Euclid's subtractions take from `(a, b)` to `(1, 1)`.
//! The search is for the best `(a, b)`. `docs/number-game.md` has the whole argument.

mod gate;
mod line;
mod node;
mod search;
mod sieve;
mod sweep;
mod workers;

use std::{num::NonZeroUsize, ops::ControlFlow};

use dashu_int::UBig;

use super::reasons::{self, INVARIANT};
use super::solving::shortest_play;
use super::{Board, Number, Outcome, Play};
use crate::text::list;
use crate::{Error, Reason, ReasonKind, limits};
pub use search::Progress;
use search::search;

/// A play that puts a number on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reached {
    play: Play,
    lower_bound: u64,
}

impl Reached {
    /// The shortest play that was found.
    pub fn play(&self) -> &Play {
        &self.play
    }

    /// No play has fewer moves than this.
    pub fn lower_bound(&self) -> u64 {
        self.lower_bound
    }

    /// Whether the play is known to be a shortest one. Only a stopped search leaves this open.
    pub fn is_proven(&self) -> bool {
        self.play.length().to_u64() == Some(self.lower_bound)
    }
}

/// The fewest moves that put a number on the board, or the reason why it never appears.
///
/// It runs on the calling thread until the answer is proven. The work grows as the square root
/// of the number: [`reach_with`] can use more threads, and can be stopped.
///
/// ```
/// use fewest::numbers::{Board, Outcome, reach};
///
/// let Outcome::Reachable(reached) = reach(&Board::new(3, 3, 3)?, 1983)? else { panic!() };
/// assert_eq!(reached.play().length().to_u64(), Some(15));
/// # Ok::<(), fewest::Error>(())
/// ```
///
/// # Errors
/// If the number is zero, or it or a number on the board is past 10^18.
pub fn reach(from: &Board, number: impl Into<Number>) -> Result<Outcome<Reached>, Error> {
    reach_with(from, number, NonZeroUsize::MIN, |_| ControlFlow::Continue(()))
}

/// As [`reach`], on several threads and with a way to stop.
///
/// `watch` is called on the calling thread, about every millisecond of a long search. If it
/// breaks, the best play so far is returned, [unproven](Reached::is_proven). A proven play is
/// the same for any number of threads.
///
/// ```
/// use std::{num::NonZeroUsize, ops::ControlFlow};
/// use fewest::numbers::{Board, Outcome, reach_with};
///
/// let stop_at_once = |_| ControlFlow::Break(());
/// let outcome = reach_with(&Board::new(2, 2, 2)?, 10_u64.pow(18), NonZeroUsize::MIN, stop_at_once)?;
/// assert!(matches!(outcome, Outcome::Reachable(reached) if !reached.is_proven()));
/// # Ok::<(), fewest::Error>(())
/// ```
///
/// # Errors
/// As [`reach`].
pub fn reach_with(
    from: &Board,
    number: impl Into<Number>,
    threads: NonZeroUsize,
    mut watch: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Outcome<Reached>, Error> {
    let number = number.into();
    let n = lowered(&number)?;
    let [a, b, c] = from.numbers().each_ref().map(lowered);
    let start = [a?, b?, c?];
    let (end, lower_bound) = if start.contains(&n) {
        (from.clone(), 0)
    } else {
        let Some((found, lower_bound)) = search(start, n, threads, &mut watch) else {
            return Ok(Outcome::Unreachable(never(from, n)));
        };
        (Board::of_pair(&found.pair.0.into(), &found.pair.1.into()), lower_bound)
    };
    Ok(match shortest_play(from, &end) {
        Some(play) => Outcome::Reachable(Reached { play, lower_bound }),
        None => unreachable!("the search only makes boards by moves from the start"),
    })
}

fn lowered(number: &Number) -> Result<u64, Error> {
    match number.to_u64() {
        Some(0) => Err(super::board::zero()),
        Some(value) if value <= limits::REACH.most => Ok(value - 1),
        _ => Err(limits::REACH.error(number.brief())),
    }
}

fn never(from: &Board, n: u64) -> Reason {
    let (number, lowered) = (n + 1, UBig::from(n));
    let mut pairs = reasons::distinct_first_pairs(from);
    let all = pairs.len();
    pairs.retain(|(p, q)| if q.is_zero() { n == 0 } else { (&lowered % reasons::gcd(p, q)).is_zero() });
    if number % 2 == 0 && from.numbers().iter().all(|start| &start.0 % 2_u8 == 1) {
        let message = format!("{} But {number} is even.", reasons::stays_odd(from));
        return Reason::new(ReasonKind::GcdMismatch, message);
    } else if pairs.is_empty() {
        let divisors = reasons::first_divisors(from);
        let message = format!("{INVARIANT} {divisors} But {number} - 1 = {n} is not a multiple of that.");
        return Reason::new(ReasonKind::GcdMismatch, message);
    }
    let forms = list(pairs.iter().map(|(p, q)| format!("{p}a + {q}b")), "or");
    let others = if pairs.len() < all { " (other first moves leave a gcd that doesn't divide it)" } else { "" };
    Reason::new(
        ReasonKind::NoCombination,
        format!(
            "Take 1 from each number: a move then writes the sum of the other two, so all that is ever written is \
             a times one of the start's numbers plus b times another, with a and b positive and coprime. But \
             {number} - 1 = {n} is not {forms} for any such a and b{others}."
        ),
    )
}
