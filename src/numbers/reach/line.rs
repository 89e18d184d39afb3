//! The candidates `(a, b)` with `a·p + b·q = n`, for one first move. They lie on a line.

use crate::numbers::descent::{descend, first_pairs};

pub(super) const PHI: f64 = 1.618_033_988_749_895;

pub(super) type Pair = (u64, u64);

/// A play, named by the last pair that it keeps.
#[derive(Clone, Copy, Debug)]
pub(super) struct Found {
    pub(super) moves: u64,
    pub(super) pair: Pair,
}

#[derive(Debug)]
pub(super) struct Line {
    /// `(p, q)` and `n`, all divided by `scale`, so that `p ≤ q` are coprime and positive.
    pub(super) start: Pair,
    pub(super) n: u64,
    scale: u64,
    /// The moves that it takes to keep `(p, q)` and write their sum.
    pub(super) lead: u64,
    /// The candidate with the smallest `b`. The others follow at steps of `(−q, +p)`.
    first: Pair,
    count: u64,
}

impl Line {
    /// The lines that hold every play from a sorted start that lacks `n`.
    pub(super) fn all(start @ [p, q, sum]: [u64; 3], n: u64) -> Vec<Self> {
        if p > 0 && p + q == sum {
            // The start is a pair already, and its first moves are that pair's steps.
            return Self::new((p, q), 0, n).into_iter().collect();
        }
        let mut pairs = first_pairs(&start).to_vec();
        pairs.dedup();
        // From 0, q, q the only move that changes anything keeps (q, q).
        let line = |(p, q)| if p == 0 { Self::new((q, q), 2, n) } else { Self::new((p, q), 1, n) };
        pairs.into_iter().filter_map(line).collect()
    }

    /// None if the line has no point with `a` and `b` positive.
    fn new((p, q): Pair, lead: u64, n: u64) -> Option<Self> {
        let scale = gcd(p, q);
        if scale == 0 || !n.is_multiple_of(scale) {
            return None;
        }
        let (start, n) = ((p / scale, q / scale), n / scale);
        let first = smallest_b(start, n)?;
        Some(Self { start, n, scale, lead, first, count: (first.0 - 1) / start.1 + 1 })
    }

    /// No play is shorter than the one that grows fastest, like the Fibonacci numbers.
    pub(super) fn fewest_conceivable(&self) -> u64 {
        let ((mut x, mut y), mut moves) = (self.start, self.lead);
        while x + y < self.n {
            (x, y, moves) = (y, x + y, moves + 1);
        }
        moves
    }

    /// Tries the candidates whose ratio is near the golden one, since those start out best.
    pub(super) fn sample(&self, best: &mut Option<Found>) {
        // This only sets how good the first play is.
        const HALF_WIDTH: u64 = 128;
        let ((a, b), (p, q)) = (self.first, self.start);
        for ratio in [PHI, 1.0 / PHI] {
            let centre = (((a as f64 - ratio * b as f64) / (q as f64 + ratio * p as f64)) as u64).min(self.count);
            (centre.saturating_sub(HALF_WIDTH)..self.count.min(centre + HALF_WIDTH))
                .for_each(|k| self.try_out(k, best));
        }
    }

    /// Tries candidates outwards from `a = b`, until their first quotient alone is too long.
    /// That settles a sparse line, however long its plays. On a dense one it gives up: false.
    ///
    /// It never gives up without a play. A prime factor of `n` spoils one candidate in every
    /// `prime`, so a coprime one comes within a few hundred.
    pub(super) fn scan(&self, best: &mut Option<Found>) -> bool {
        let ((a, b), (p, q)) = (self.first, self.start);
        let middle = if a < b { 0 } else { self.count.min((a - b) / (p + q) + 1) };
        let mut outwards = |side: &mut dyn Iterator<Item = u64>| {
            for (tried, k) in (0..).zip(side) {
                let (a, b) = self.candidate(k);
                let moves = best.map_or(u64::MAX, |found| found.moves);
                if a.max(b) / a.min(b) >= moves {
                    return true;
                } else if tried > 128 + moves.saturating_mul(moves) / 16 {
                    // This only hands the line to the sweeps, which cost more the longer the play is.
                    return false;
                }
                self.try_out(k, best);
            }
            true
        };
        outwards(&mut (0..middle).rev()) & outwards(&mut (middle..self.count))
    }

    fn candidate(&self, k: u64) -> Pair {
        (self.first.0 - k * self.start.1, self.first.1 + k * self.start.0)
    }

    fn try_out(&self, k: u64, best: &mut Option<Found>) {
        let candidate = self.candidate(k);
        if let Some(steps) = steps_between((1, 1), candidate)
            && best.is_none_or(|found| self.lead + steps < found.moves)
        {
            *best = Some(self.found(steps, self.start, candidate));
        }
    }

    /// The play that has come to `(x, y)` and goes on to write `a·x + b·y`, in `steps` altogether.
    pub(super) fn found(&self, steps: u64, (mut x, mut y): Pair, (mut a, mut b): Pair) -> Found {
        while a != b {
            if a < b {
                (a, b, x, y) = (b, a, y, x);
            }
            let times = (a - 1) / b;
            (a, y) = (a - times * b, y + times * x);
        }
        Found { moves: self.lead + steps, pair: (x * self.scale, y * self.scale) }
    }
}

/// How many steps lead from the sorted pair `from` to `(a, b)`, if any do.
pub(super) fn steps_between(from: Pair, (a, b): Pair) -> Option<u64> {
    let mut steps = 0;
    let meeting = descend((a.min(b), a.max(b)), &[from], |run| steps += run)?;
    Some(steps + meeting.undone)
}

/// The solution of `a·p + b·q = n` in positive numbers that has the smallest `b`, for coprime `p`, `q`.
pub(super) fn smallest_b((p, q): Pair, n: u64) -> Option<Pair> {
    let (p, q, n) = (i128::from(p), i128::from(q), i128::from(n));
    // Each remainder is its factor times q, modulo p, and the last remainder is 1.
    let (mut older, mut newer) = ((p, 0), (q % p, 1));
    while newer.0 != 0 {
        let quotient = older.0 / newer.0;
        (older, newer) = (newer, (older.0 - quotient * newer.0, older.1 - quotient * newer.1));
    }
    let b = (n * older.1 - 1).rem_euclid(p) + 1;
    (b * q < n).then(|| (((n - b * q) / p) as u64, b as u64))
}

fn gcd(a: u64, b: u64) -> u64 {
    if a == 0 { b } else { gcd(b % a, a) }
}
