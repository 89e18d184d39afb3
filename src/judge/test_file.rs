//! Input files that obey a problem's statement, with their answers.

use std::{collections::HashSet, ops::ControlFlow};

use super::spec::{Case, Framing};
use super::{Judge, Problem};
use crate::random::Random;

/// An input that obeys a problem's statement. See [`Problem::tests`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TestFile {
    problem: Problem,
    trap: &'static str,
    pub(super) cases: Vec<Case>,
}

impl TestFile {
    /// The mistake that the file is meant to catch, in kebab case, or `sample`.
    pub fn trap(&self) -> &'static str {
        self.trap
    }

    /// How many cases it holds.
    pub fn case_count(&self) -> usize {
        self.cases.len()
    }

    /// The input, laid out as in the statement.
    pub fn input(&self) -> String {
        self.problem.spec().lay_out(&self.cases)
    }

    /// The right output.
    pub fn output(&self) -> String {
        let answers = Judge::new(self.problem).answer_all(&self.input());
        answers.iter().flatten().flat_map(|answer| [answer.text(), "\n"]).collect()
    }

    /// A file with as few cases and as small numbers as `still_fails` allows.
    ///
    /// It is asked about each smaller file in turn, and may break to settle for the best so far.
    ///
    /// ```
    /// use std::ops::ControlFlow::Continue;
    /// use fewest::judge::Problem;
    ///
    /// // A program that always prints No.
    /// let fails = |file: &fewest::judge::TestFile| file.output().contains("Yes");
    /// let failing = Problem::NumberGame.tests(1).find(fails).unwrap();
    /// assert_eq!(failing.shrink(|file| Continue(fails(file))).input(), "1\n1 1 1 1 1 1\n");
    /// ```
    #[must_use]
    pub fn shrink(&self, mut still_fails: impl FnMut(&Self) -> ControlFlow<(), bool>) -> Self {
        let spec = self.problem.spec();
        let with = |cases: &[Case]| Self { cases: cases.to_vec(), ..*self };
        let is_legal = |case: &Case| case.iter().enumerate().all(|(index, value)| (spec.limits)(index).contains(value));
        let simpler = |case: &[u64]| (spec.simpler)(case).into_iter().filter(is_legal).collect();
        with(&super::shrink::shrink(self.cases.clone(), &simpler, &mut |cases| still_fails(&with(cases))))
    }
}

impl Problem {
    /// Test files aimed at the problem's traps: the samples, then from small to large. No two are the same.
    ///
    /// A seed gives the same files on every platform, within one release.
    ///
    /// ```
    /// let sample = fewest::judge::Problem::Cf134b.tests(1).next().unwrap();
    /// assert_eq!((sample.trap(), sample.input(), sample.output()), ("sample", "5\n".into(), "3\n".into()));
    /// ```
    pub fn tests(self, seed: u64) -> impl Iterator<Item = TestFile> {
        let spec = self.spec();
        let per_file = match spec.framing {
            Framing::Counted(most) | Framing::UntilEnd(most) => most,
            Framing::Single => 1,
        };
        let mut random = Random::new(seed);
        let traps = spec.traps.iter().map(move |&(trap, make)| (trap, make(&mut random)));
        let files = std::iter::once(("sample", (spec.samples)())).chain(traps).flat_map(move |(trap, cases)| {
            cases
                .chunks(per_file)
                .map(|cases| TestFile { problem: self, trap, cases: cases.to_vec() })
                .collect::<Vec<TestFile>>()
        });
        let mut seen = HashSet::new();
        files.filter(move |file| seen.insert(file.cases.clone()))
    }
}
