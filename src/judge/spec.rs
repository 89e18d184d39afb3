//! Everything that makes one problem differ from another.

use std::ops::RangeInclusive;

use super::Answer;
use crate::Error;
use crate::numbers::Number;
use crate::random::Random;

/// The numbers of one case, in the order of the input.
pub(super) type Case = Vec<u64>;

pub(super) struct Spec {
    /// The name, then any aliases.
    pub(super) names: &'static [&'static str],
    /// What its judge allows a run, in seconds.
    pub(super) time_limit: u64,
    pub(super) framing: Framing,
    /// How many numbers stand on each line of a case.
    pub(super) lines: &'static [usize],
    /// The statement's limits for a case's number at this index. Zero is read only where they allow it.
    pub(super) limits: fn(usize) -> RangeInclusive<u64>,
    pub(super) has_color_rule: bool,
    pub(super) answer: fn(&[Number], Options) -> Result<Answer, Error>,
    /// The statement's samples.
    pub(super) samples: fn() -> Vec<Case>,
    /// From the smallest cases to the largest and slowest.
    pub(super) traps: &'static [Trap],
    /// Cases a little simpler than a given one, the boldest first. Following them must come to an end.
    pub(super) simpler: fn(&[u64]) -> Vec<Case>,
}

impl Spec {
    pub(super) fn numbers_per_case(&self) -> usize {
        self.lines.iter().sum()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Framing {
    /// The number of cases comes first, and the statement allows this many.
    Counted(usize),
    Single,
    /// Cases go on to the end of the input. A test file gets this many.
    UntilEnd(usize),
}

/// A name for the mistake that some cases catch, and a way to make them.
pub(super) type Trap = (&'static str, fn(&mut Random) -> Vec<Case>);

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Options {
    pub(super) strict: bool,
    pub(super) any_colors: bool,
    pub(super) explain: bool,
}
