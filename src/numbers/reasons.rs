//! Why one board can't be reached from another, in words that can be checked by hand.

use std::mem;

use dashu_int::{UBig, ops::Gcd};

use super::descent::{Natural, first_pairs};
use super::{Board, Number};
use crate::text::list;
use crate::{Reason, ReasonKind};

/// The boards must differ, with no play from the first to the second.
pub(super) fn explain(from: &Board, to: &Board) -> Reason {
    let [p, q, sum] = to.lowered();
    if &p + &q != sum {
        let [a, b, c] = to.numbers().each_ref().map(Number::brief);
        let written = brief(&(p + q + 1_u8));
        return Reason::new(
            ReasonKind::NoLastMove,
            format!(
                "No move can end at {a} {b} {c}. After any move the largest number is the sum of the other two \
                 minus 1, but {a} + {b} - 1 is {written}, not {c}."
            ),
        );
    }
    let divisor = gcd(&p, &q);
    let pairs = distinct_first_pairs(from);
    let alike: Vec<_> = pairs.iter().filter(|(a, b)| gcd(a, b) == divisor).collect();
    if alike.is_empty() {
        return Reason::new(
            ReasonKind::GcdMismatch,
            format!(
                "{INVARIANT} For {} it is gcd({}, {}, {}) = {}. {}",
                to.brief(),
                brief(&p),
                brief(&q),
                brief(&sum),
                brief(&divisor),
                first_divisors(from)
            ),
        );
    }
    let misses: Vec<String> = alike.iter().map(|(a, b)| passing_by((p.clone(), q.clone()), (a, b))).collect();
    let others = if alike.len() < pairs.len() {
        format!(" Any other first move makes the gcd of the numbers less 1 differ from {}, for good.", brief(&divisor))
    } else {
        String::new()
    };
    Reason::new(
        ReasonKind::MissesStart,
        format!(
            "{} has only one history: to undo a move, replace the largest number by the difference of the other \
             two plus 1. That history passes the start {} by. {}{others}",
            to.brief(),
            from.brief(),
            misses.join(" ")
        ),
    )
}

pub(super) const INVARIANT: &str =
    "Take 1 from each number: every move after the first keeps their greatest common divisor.";

/// A sentence with the divisor that each first move leaves.
pub(super) fn first_divisors(from: &Board) -> String {
    let pairs = distinct_first_pairs(from);
    let divisors = pairs.iter().map(|(a, b)| format!("gcd({}, {}) = {}", brief(a), brief(b), brief(&gcd(a, b))));
    format!("The first move from {} makes it {}.", from.brief(), list(divisors, "or"))
}

pub(super) fn distinct_first_pairs(from: &Board) -> Vec<(UBig, UBig)> {
    let mut pairs = first_pairs(&from.lowered()).to_vec();
    pairs.dedup();
    pairs
}

/// Where the history of `(p, q)` steps over the board that a first move makes from `first`.
/// The largest number falls at each step back, so there is one such place.
fn passing_by((mut p, mut q): (UBig, UBig), first: (&UBig, &UBig)) -> String {
    let opening = format!("A first move can make {}, but", Board::of_pair(first.0, first.1).brief());
    let size = first.0 + first.1;
    if &p + &q <= size {
        return format!("{opening} that is another board and no smaller, and later moves only grow it.");
    }
    // Going back from (p, q) leaves a board whose largest lowered number is q.
    while q > size && !p.is_zero() {
        if p <= size {
            let excess = &q - &size + &p - 1_u8;
            q -= excess / &p * &p;
        } else {
            q.divide(&p);
        }
        if q < p {
            mem::swap(&mut p, &mut q);
        }
    }
    let (later, earlier) = (Board::of_pair(&p, &q), Board::of_pair(&p, &(&q - &p)));
    format!("{opening} the history goes from {} straight back to {}.", later.brief(), earlier.brief())
}

pub(super) fn gcd(a: &UBig, b: &UBig) -> UBig {
    if a.is_zero() && b.is_zero() { UBig::ZERO } else { a.gcd(b) }
}

pub(super) fn brief(value: &UBig) -> String {
    Number(value.clone()).brief()
}
