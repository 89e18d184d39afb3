//! Running a program on every test file, and shrinking the first that it fails.

use std::ops::ControlFlow::{Break, Continue};
use std::time::{Duration, Instant};
use std::{ffi::OsString, path::PathBuf};

use fewest::Error;
use fewest::internal::{Mismatch, StressReport, Verdict, counted};
use fewest::judge::{Problem, TestFile};

use super::build::{self, Built};
use super::process::{Ending, Program, Run, Runner};
use crate::interrupt;

const SHRINKING_TIME: Duration = Duration::from_secs(15);

pub(crate) struct Trial {
    pub(crate) problem: Problem,
    pub(crate) seed: u64,
    pub(crate) time_limit: Duration,
    pub(crate) source: Option<PathBuf>,
    pub(crate) command: Vec<OsString>,
}

pub(crate) enum Finding {
    NotBuilt {
        messages: String,
    },
    Passed {
        cases: usize,
        files: usize,
    },
    /// `cases` were tried up to and including the file that failed.
    Failed {
        cases: usize,
        fault: Fault,
    },
}

pub(crate) struct Fault {
    pub(crate) verdict: Verdict,
    pub(crate) test: TestFile,
    pub(crate) run: Run,
}

impl Finding {
    pub(crate) fn report(&self, seed: u64) -> StressReport {
        match self {
            Self::NotBuilt { messages } => {
                StressReport::new(Verdict::CompileError, seed, 0, None, Some(messages.as_bytes()))
            }
            Self::Passed { cases, .. } => StressReport::new(Verdict::Passed, seed, *cases, None, None),
            Self::Failed { cases, fault } => {
                StressReport::new(fault.verdict, seed, *cases, Some(&fault.test), Some(&fault.run.output))
            }
        }
    }
}

/// `progress` is told how many files are done, and what is going on.
pub(crate) fn hunt(trial: &Trial, progress: &dyn Fn(u64, &str)) -> Result<Finding, Error> {
    // The runner is cleared away before Ctrl-C has its usual effect again.
    let _deferral = interrupt::defer();
    let runner = &Runner::new()?;
    let program = match &trial.source {
        None => Program { words: trial.command.clone(), in_own_folder: false },
        Some(source) => match build::build(source, runner)? {
            Built::Program(program) => program,
            Built::Rejected(messages) => return Ok(Finding::NotBuilt { messages }),
        },
    };
    let attempt = |test: &TestFile| {
        let run = runner.run(&program, &test.input(), trial.time_limit)?;
        Ok::<_, Error>(verdict_of(&run, &test.output()).map(|verdict| Fault { verdict, test: test.clone(), run }))
    };
    let tests: Vec<TestFile> = trial.problem.tests(trial.seed).collect();
    let mut cases = 0;
    for (done, test) in (0..).zip(&tests) {
        progress(done, &format!("{}, now {}", counted(cases, "case"), test.trap()));
        cases += test.case_count();
        let mut fault = attempt(test)?;
        // A busy machine can stall any one run, so a time-out has to happen twice.
        if fault.as_ref().is_some_and(|fault| fault.verdict == Verdict::TimeLimit) {
            fault = attempt(test)?;
        }
        if let Some(fault) = fault {
            let fault = shrink(fault, trial.time_limit, |smaller| {
                progress(done, &format!("shrinking a failure: {}", counted(smaller.case_count(), "case")));
                attempt(smaller)
            })?;
            return Ok(Finding::Failed { cases, fault });
        }
    }
    Ok(Finding::Passed { cases, files: tests.len() })
}

/// The smallest fault with the same verdict that can be found in the time allowed.
fn shrink(
    mut fault: Fault,
    time_limit: Duration,
    attempt: impl Fn(&TestFile) -> Result<Option<Fault>, Error>,
) -> Result<Fault, Error> {
    let started = Instant::now();
    let one_run = if fault.verdict == Verdict::TimeLimit { time_limit } else { Duration::ZERO };
    let mut failure = None;
    // `fault` follows the smallest file, because it keeps that file's run too.
    let _ = fault.test.clone().shrink(|smaller| {
        if started.elapsed().saturating_add(one_run) > SHRINKING_TIME {
            return Break(());
        }
        match attempt(smaller) {
            Ok(Some(found)) if found.verdict == fault.verdict => {
                fault = found;
                Continue(true)
            }
            Ok(_) => Continue(false),
            Err(error) => {
                failure = Some(error);
                Break(())
            }
        }
    });
    failure.map_or(Ok(fault), Err)
}

/// None if the run passes. Standard error is never judged.
fn verdict_of(run: &Run, expected: &str) -> Option<Verdict> {
    match run.ending {
        Ending::Flooded => Some(Verdict::OutputLimit),
        Ending::TimedOut => Some(Verdict::TimeLimit),
        Ending::Exited(status) if !status.success() => Some(Verdict::RuntimeError),
        Ending::Exited(_) => {
            Mismatch::between(&String::from_utf8_lossy(&run.output), expected).map(|found| found.verdict)
        }
    }
}
