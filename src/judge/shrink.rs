//! Making a failing input small: first fewer cases, then simpler ones, until neither helps.

use std::collections::HashSet;
use std::ops::ControlFlow::{self, Continue};

use super::spec::Case;

type Check<'a> = &'a mut dyn FnMut(&[Case]) -> ControlFlow<(), bool>;

pub(super) fn shrink(cases: Vec<Case>, simpler: &dyn Fn(&[u64]) -> Vec<Case>, still_fails: Check<'_>) -> Vec<Case> {
    let mut shrinker = Shrinker { tried: HashSet::from([cases.clone()]), cases, still_fails };
    loop {
        let before = shrinker.cases.clone();
        if shrinker.drop_cases().is_break() || shrinker.simplify_cases(simpler).is_break() || shrinker.cases == before {
            return shrinker.cases;
        }
    }
}

struct Shrinker<'a> {
    /// The smallest input known to fail.
    cases: Vec<Case>,
    /// A run of the program is the costly thing, so no input gets two.
    tried: HashSet<Vec<Case>>,
    still_fails: Check<'a>,
}

impl Shrinker<'_> {
    fn adopt(&mut self, candidate: Vec<Case>) -> ControlFlow<(), bool> {
        let fails = self.tried.insert(candidate.clone()) && (self.still_fails)(&candidate)?;
        if fails {
            self.cases = candidate;
        }
        Continue(fails)
    }

    /// Drops halves, then quarters, and so on down to single cases, from the end.
    fn drop_cases(&mut self) -> ControlFlow<()> {
        let mut size = self.cases.len();
        while size > 1 {
            size = size.min(self.cases.len()).div_ceil(2);
            let mut end = self.cases.len();
            while end > 0 && size < self.cases.len() {
                let start = end.saturating_sub(size);
                self.adopt([&self.cases[..start], &self.cases[end..]].concat())?;
                end = start;
            }
        }
        Continue(())
    }

    fn simplify_cases(&mut self, simpler: &dyn Fn(&[u64]) -> Vec<Case>) -> ControlFlow<()> {
        for index in 0..self.cases.len() {
            'simplest: loop {
                for case in simpler(&self.cases[index]) {
                    let mut candidate = self.cases.clone();
                    candidate[index] = case;
                    if self.adopt(candidate)? {
                        continue 'simplest;
                    }
                }
                break;
            }
        }
        Continue(())
    }
}

/// Numbers below `value`: the smallest few, then ever closer ones, as a binary search takes them.
pub(super) fn smaller(value: u64) -> impl Iterator<Item = u64> {
    let closer = (1..64).map(move |shift| value - (value >> shift));
    (1..4).chain(closer).filter(move |&smaller| smaller < value)
}
