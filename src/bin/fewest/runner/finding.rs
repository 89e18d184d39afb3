//! What a hunt finds, and the verdict on one run.

use std::{path::Path, time::Duration};

use fewest::internal::{Mismatch, StressReport, Verdict};
use fewest::judge::TestFile;

use super::process::{Ending, Run};
use super::trial::Trial;

/// What C++, Java, Python, Rust and Go say as they die of being refused memory.
const REFUSED_MEMORY: [&str; 4] = ["std::bad_alloc", "MemoryError", "memory allocation of", "runtime: out of memory"];

pub(crate) struct Finding {
    pub(crate) outcome: Outcome,
    /// How many were tried, up to and including any file that failed.
    pub(crate) cases: usize,
    pub(crate) files: usize,
    /// The most processor time that one of those files took.
    pub(crate) slowest: Duration,
    pub(crate) hint: Option<&'static str>,
}

pub(crate) enum Outcome {
    /// With what the compiler said.
    NotBuilt(String),
    Passed,
    Failed(Fault),
}

pub(crate) struct Fault {
    pub(crate) verdict: Verdict,
    pub(crate) test: TestFile,
    pub(crate) run: Run,
}

impl Finding {
    pub(crate) fn verdict(&self) -> Verdict {
        match &self.outcome {
            Outcome::NotBuilt(_) => Verdict::CompileError,
            Outcome::Passed => Verdict::Passed,
            Outcome::Failed(fault) => fault.verdict,
        }
    }

    pub(crate) fn fault(&self) -> Option<&Fault> {
        if let Outcome::Failed(fault) = &self.outcome { Some(fault) } else { None }
    }

    pub(crate) fn report(&self, trial: &Trial) -> StressReport<'_> {
        StressReport {
            file: trial.source().map(Path::to_string_lossy).map(String::from),
            verdict: self.verdict(),
            seed: trial.seed,
            cases: self.cases,
            slowest: self.slowest,
            test: self.fault().map(|fault| &fault.test),
            output: match &self.outcome {
                Outcome::NotBuilt(messages) => Some(messages.as_bytes()),
                _ => self.fault().map(|fault| fault.run.output.as_slice()),
            },
            hint: self.hint,
        }
    }
}

impl Fault {
    /// None if the run passes. A crash or a wrong output counts before being slow, since it is sure to repeat.
    pub(super) fn of(test: &TestFile, run: Run, time_limit: Duration) -> Option<Self> {
        let verdict = match run.ending {
            Ending::Flooded => Verdict::OutputLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::OutOfTime | Ending::Asleep => Verdict::TimeLimit,
            Ending::Exited(status) if status.success() => {
                let mismatch = Mismatch::between(&String::from_utf8_lossy(&run.output), &test.output());
                mismatch.map(|found| found.verdict).or((run.time > time_limit).then_some(Verdict::TimeLimit))?
            }
            Ending::Exited(_) if says_any(&run.errors, &REFUSED_MEMORY) => Verdict::MemoryLimit,
            Ending::Exited(_) => Verdict::RuntimeError,
        };
        Some(Self { verdict, test: test.clone(), run })
    }

    /// Whether it is a time-out of a run that came to its end, and so was not far over the limit.
    pub(super) fn is_narrow(&self) -> bool {
        self.verdict == Verdict::TimeLimit && matches!(self.run.ending, Ending::Exited(_))
    }
}

pub(super) fn says_any(text: &[u8], phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| memchr::memmem::find(text, phrase.as_bytes()).is_some())
}
