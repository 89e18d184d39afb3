//! Undoing moves by division.
//!
//! Less 1 each, a board after any move is `p, q, p + q`: call it the pair `(p, q)`, `p ≤ q`. The
//! move before it left `(p, q − p)`, sorted, and nothing else. So the history of a pair is
//! Euclid's algorithm by subtraction, down to `(0, gcd)`, and a division undoes a whole run.

use std::mem;

use dashu_int::UBig;
use dashu_int::ops::{DivRemAssign, Gcd};

/// The arithmetic of the descent, so that small numbers get machine words.
pub(super) trait Natural: Ord + Clone + From<u8> {
    /// Leaves the remainder in `self` and returns the quotient.
    fn divide(&mut self, by: &Self) -> Self;
    fn minus(&self, other: &Self) -> Self;
}

impl Natural for u64 {
    #[inline]
    fn divide(&mut self, by: &Self) -> Self {
        let quotient = *self / by;
        *self %= by;
        quotient
    }

    #[inline]
    fn minus(&self, other: &Self) -> Self {
        self - other
    }
}

impl Natural for UBig {
    fn divide(&mut self, by: &Self) -> Self {
        // Most quotients are tiny, and subtracting in place is far cheaper than long division.
        for quotient in 0..4_u8 {
            if *self < *by {
                return quotient.into();
            }
            *self -= by;
        }
        let remainder = self.div_rem_assign(by);
        mem::replace(self, remainder) + 4_u8
    }

    fn minus(&self, other: &Self) -> Self {
        self - other
    }
}

/// Where a descent met the pair that it was looking for.
pub(super) struct Meeting<N> {
    /// The index of that pair.
    pub(super) pair: usize,
    /// How many moves of the run that holds it were undone to get there.
    pub(super) undone: N,
}

/// Undoes moves from `(p, q)` until one of `pairs` is met, and so finds the nearest of them.
/// `whole_run` is given the length of each run that was undone on the way.
#[inline]
pub(super) fn descend<N: Natural>(
    (mut p, mut q): (N, N),
    pairs: &[(N, N)],
    mut whole_run: impl FnMut(N),
) -> Option<Meeting<N>> {
    let zero = N::from(0);
    loop {
        let mut nearest: Option<Meeting<N>> = None;
        // This run is (p, q), (p, q − p), (p, q − 2p) and so on, while p is the smaller.
        for (pair, (_, large)) in pairs.iter().enumerate().filter(|(_, (small, large))| *small == p && *large <= q) {
            let mut gap = q.minus(large);
            let undone = if p == zero { zero.clone() } else { gap.divide(&p) };
            if gap == zero && nearest.as_ref().is_none_or(|other| undone < other.undone) {
                nearest = Some(Meeting { pair, undone });
            }
        }
        if nearest.is_some() || pairs.iter().all(|(small, _)| *small > p) || p == zero {
            return nearest;
        }
        whole_run(q.divide(&p));
        mem::swap(&mut p, &mut q);
    }
}

/// The pairs that a first move can keep, by erasing the largest, the middle or the smallest.
pub(super) fn first_pairs<N: Clone>([a, b, c]: &[N; 3]) -> [(N, N); 3] {
    [(a.clone(), b.clone()), (a.clone(), c.clone()), (b.clone(), c.clone())]
}

/// Where the history of a pair ends: at `(0, gcd)`.
pub(super) fn gcd(a: &UBig, b: &UBig) -> UBig {
    if a.is_zero() && b.is_zero() { UBig::ZERO } else { a.gcd(b) }
}
