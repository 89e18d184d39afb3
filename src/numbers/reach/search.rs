//! Ruling out one length after another, until a play has it.

use std::{num::NonZeroUsize, ops::ControlFlow};

use super::line::{Found, Line};
use super::{gate, workers};

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The moves of the best play so far.
    pub best: u64,
    /// No play has fewer moves than this.
    pub lower_bound: u64,
}

/// The best play that was found and a lower bound, if there is any play.
pub(super) fn search(
    start: [u64; 3],
    n: u64,
    threads: NonZeroUsize,
    watch: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Option<(Found, u64)> {
    let mut lines = Line::all(start, n);
    let mut best = None;
    lines.iter().for_each(|line| line.sample(&mut best));
    lines.retain(|line| !line.scan(&mut best));
    let mut best = best?;
    // The largest pair has the most steps to spare, so its line is likeliest to hold a play.
    lines.reverse();

    let mut lower_bound = lines.iter().map(Line::fewest_conceivable).fold(best.moves, u64::min);
    // Each round excludes one length, or finds a play of that length.
    while lower_bound < best.moves {
        let mut sweep = |line: &Line, gates: &gate::Gates, moves: u64, best: u64| {
            workers::first_play(line, gates, moves, threads, &mut || watch(Progress { best, lower_bound }))
        };
        for line in lines.iter().filter(|line| line.fewest_conceivable() <= lower_bound) {
            // Narrow sweeps for any better play cost little, and leave a good answer if stopped.
            while let Some(gates) = gate::narrow(line, lower_bound).filter(|_| lower_bound + 1 < best.moves) {
                match sweep(line, &gates, best.moves - 1, best.moves) {
                    ControlFlow::Break(()) => return Some((best, lower_bound)),
                    ControlFlow::Continue(Some(better)) => best = better,
                    ControlFlow::Continue(None) => break,
                }
            }
            if lower_bound == best.moves {
                return Some((best, lower_bound));
            }
            match sweep(line, &gate::complete(line, lower_bound), lower_bound, best.moves) {
                ControlFlow::Continue(None) => {}
                ControlFlow::Continue(Some(shortest)) => return Some((shortest, lower_bound)),
                ControlFlow::Break(()) => return Some((best, lower_bound)),
            }
        }
        lower_bound += 1;
    }
    Some((best, lower_bound))
}
