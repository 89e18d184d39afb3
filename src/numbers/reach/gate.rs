//! Splitting the search for one length between the two ends of a play.
//!
//! Cut a play anywhere. Its first part grows `(p, q)` into a pair P, its last part, read
//! backwards, grows `(1, 1)` into a pair C, and `n = P·C ≤ |P|·|C|`. So for any X, either
//! `|P| ≥ X` or `|C| ≥ n / X`. One sweep from each end, each through its own gate, misses nothing,
//! and each may waste only half of the growth that the whole play can spare.
//!
//! The estimates here only choose the cut and X. No choice can change an answer.

use super::line::{Line, PHI, Pair};

/// Every bound is loosened by this factor, always towards keeping a pair. A bound comes of at most 200
/// additions and a few products of positive numbers, each out by 2⁻⁵³, so it is out by under 10⁻¹³.
pub(super) const MARGIN: f64 = 1.0 + 1e-9;

/// After `depth` steps, a pair's length as a vector must be at least `length`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gate {
    pub(super) depth: usize,
    pub(super) length: f64,
}

#[derive(Debug)]
pub(super) struct Gates {
    pub(super) forward: Gate,
    pub(super) backward: Option<Gate>,
}

/// Gates through which every play of exactly `moves` moves passes, from one end or the other.
pub(super) fn complete(line: &Line, moves: u64) -> Gates {
    let (steps, n) = ((moves - line.lead) as usize, line.n as f64);
    if let (1, large @ (1 | 2)) = line.start {
        // The only step from (1, 1) leads to (1, 2), so a play from there is one from (1, 1) with a step done.
        let done = large as usize - 1;
        // Such a play read backwards is a play too, so one sweep does for both. An odd step
        // left in the middle stretches a vector by φ at most.
        let length = (n / PHI.powi((steps + done) as i32 % 2)).sqrt();
        return Gates { forward: Gate { depth: ((steps + done) / 2).saturating_sub(done), length }, backward: None };
    }
    let (slack, ahead, behind) = (slack(line, steps), levels(line.start, n), levels((1, 1), n));
    let both_ways = |share: f64| work(ahead, share) + work(behind, slack - share);
    // Finer shares than these would save no measurable work.
    let shares = (0..=32).map(|i| slack * f64::from(i) / 32.0);
    match shares.min_by(|a, b| both_ways(*a).total_cmp(&both_ways(*b))) {
        Some(share) if both_ways(share) < work(ahead, slack) => {
            let forward = sparing(line, share, steps);
            Gates { forward, backward: Some(Gate { depth: steps - forward.depth, length: n / forward.length }) }
        }
        _ => Gates { forward: Gate { depth: 0, length: 0.0 }, backward: None },
    }
}

/// A gate that passes a small part of what the complete ones do, if those are a lot of work.
/// Its pairs have more steps to spare, so each is likelier to end in a play.
pub(super) fn narrow(line: &Line, moves: u64) -> Option<Gates> {
    /// Less work than this takes milliseconds.
    const MUCH_WORK: f64 = 1e6;
    /// So many steps less to waste leave about a tenth of the work.
    const NARROWER: f64 = 0.6;
    let steps = (moves - line.lead) as usize;
    let (slack, ahead) = (slack(line, steps), levels(line.start, line.n as f64));
    (work(ahead, slack / 2.0) > MUCH_WORK)
        .then(|| Gates { forward: sparing(line, slack / 2.0 - NARROWER, steps), backward: None })
}

/// A forward gate near √n for pairs that fall at most `share` steps behind the fastest growth.
fn sparing(line: &Line, share: f64, steps: usize) -> Gate {
    let depth = ((levels(line.start, line.n as f64) + share).round() as usize).min(steps);
    let (x, y) = grown(line.start, depth);
    Gate { depth, length: x.hypot(y) / PHI.powf(share) }
}

/// How many steps of the fastest growth a play of this length can spare.
fn slack(line: &Line, steps: usize) -> f64 {
    let (x, y) = grown(line.start, steps);
    ((x + y) / line.n as f64).log(PHI).max(0.0)
}

/// The steps of fastest growth from a pair to √n, where a sweep has few candidates left.
fn levels((p, q): Pair, n: f64) -> f64 {
    (n.sqrt() / (p as f64).hypot(q as f64)).log(PHI).max(0.0)
}

/// About how many ways there are to grow by `levels` with `slack` steps to spare.
fn work(levels: f64, slack: f64) -> f64 {
    // Keeping the smaller number once, among steps that keep the larger, loses 0.23 steps, and more
    // each in a run: this mean is the one that balances the two sweeps.
    const LOSS: f64 = 0.32;
    let steps = levels + slack;
    let slow = (slack / LOSS / steps.max(1.0)).clamp(1e-9, 0.5);
    let entropy = -slow * slow.ln() - (1.0 - slow) * (1.0 - slow).ln();
    (steps * entropy).exp().min(PHI.powf(2.0 * levels))
}

/// The largest pair that `steps` steps can make. φ to the 200th is far above any number in play, so it stops there.
pub(super) fn grown((p, q): Pair, steps: usize) -> (f64, f64) {
    (0..steps.min(200)).fold((p as f64, q as f64), |(x, y), _| (y, x + y))
}
