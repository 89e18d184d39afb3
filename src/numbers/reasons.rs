//! Why one board can't be reached from another, in words that can be checked by hand.

use dashu_int::UBig;

use super::descent::first_pairs;
pub(super) use super::descent::gcd;
use super::{Board, Number, missed_start};
use crate::text::list;
use crate::{Reason, ReasonKind};

/// The boards must differ, with no play from the first to the second.
pub(super) fn explain(from: &Board, to: &Board) -> Reason {
    let [p, q, sum] = to.lowered();
    if !to.can_follow_a_move() {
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
        let at_the_end = format!("gcd({}, {}, {}) = {}", brief(&p), brief(&q), brief(&sum), brief(&divisor));
        let message = match by_odd_and_even(from, to) {
            Some(argument) => format!(
                "{argument} (In general, moves after the first keep the gcd of the numbers less 1, here {at_the_end}.)"
            ),
            None => format!("{INVARIANT} For {} it is {at_the_end}. {}", to.brief(), first_divisors(from)),
        };
        return Reason::new(ReasonKind::GcdMismatch, message);
    }
    let others = if alike.len() < pairs.len() {
        format!(" Any other first move makes the gcd of the numbers less 1 differ from {}, for good.", brief(&divisor))
    } else {
        String::new()
    };
    Reason::new(ReasonKind::MissesStart, missed_start::argument(from, to, &alike) + &others)
}

/// The argument from odd and even alone, where that settles it. `to` must be able to follow a move, and so
/// has two even numbers or none.
fn by_odd_and_even(from: &Board, to: &Board) -> Option<String> {
    let evens = |board: &Board| board.numbers().iter().filter(|number| &number.0 % 2_u8 == 0).count();
    let (start, end) = (from.brief(), to.brief());
    match (evens(from), evens(to)) {
        (0, 2) => Some(format!("{} But {end} has two.", stays_odd(from))),
        (2.., 0) => Some(format!(
            "Every move from {start} leaves two even numbers and an odd one, and so does every later move, since \
             even + even - 1 is odd and even + odd - 1 is even. But all of {end} are odd."
        )),
        _ => None,
    }
}

pub(super) fn stays_odd(from: &Board) -> String {
    format!("All of {} are odd, and odd + odd - 1 is odd, so no even number is ever written.", from.brief())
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

pub(super) fn brief(value: &UBig) -> String {
    Number(value.clone()).brief()
}
