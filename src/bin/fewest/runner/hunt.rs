//! Running a program on every test file, and shrinking the first that it fails.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::{Duration, Instant};

use fewest::Error;
use fewest::internal::{Verdict, counted};
use fewest::judge::TestFile;

use super::finding::{Fault, Finding, Outcome};
use super::process::{Limits, Program, Runner};
use super::source::Source;
use super::trial::{Contestant, Trial};
use super::{build, hints};
use crate::{arguments, interrupt};

/// No run to shrink a failure starts later than this.
const SHRINKING_TIME: Duration = Duration::from_secs(15);
/// In MiB. Only so many runs go side by side that their memory limits add up to this.
const MEMORY_OF_ALL_RUNS: u32 = 4096;

/// It is told how many files are done, and what is going on.
type Progress<'a> = &'a (dyn Fn(usize, &str) + Sync);

/// A run's processor time, and its fault if it has one.
type Attempt = Result<(Duration, Option<Fault>), Error>;

pub(crate) fn hunt(trial: &Trial, tests: &[TestFile], progress: Progress<'_>) -> Result<Finding, Error> {
    // The runner is cleared away before Ctrl-C has its usual effect again.
    let _deferral = interrupt::defer();
    let runner = &Runner::new()?;
    let (time_limit, memory) = (trial.time_limit(), u64::from(trial.memory_limit) << 20);
    let (built, source) = match &trial.contestant {
        Contestant::Command(words) => (Ok(Program::in_current_folder(words.clone())), None),
        Contestant::Source(path) => {
            let source = Source::read(path)?;
            progress(0, "building");
            (build::build(&source, runner, memory)?, Some(source))
        }
    };
    let mut times = Vec::new();
    let outcome = match built {
        Err(messages) => Outcome::NotBuilt(messages),
        Ok(program) => {
            // A run goes on for half as long again, to tell a narrow time-out from one that is sure to repeat.
            let limits = Limits { time: time_limit.saturating_add(time_limit / 2), sleep: trial.sleep_limit(), memory };
            let hunter = Hunter { trial, runner, program, limits, progress };
            match hunter.first_fault(tests, &mut times)? {
                None => Outcome::Passed,
                Some(fault) => Outcome::Failed(hunter.shrink(fault, times.len())?),
            }
        }
    };
    Ok(Finding {
        cases: tests[..times.len()].iter().map(TestFile::case_count).sum(),
        files: times.len(),
        slowest: times.into_iter().max().unwrap_or_default(),
        hint: hints::hint(&outcome, source.as_ref(), &build::binary(runner)),
        outcome,
    })
}

struct Hunter<'a> {
    trial: &'a Trial,
    runner: &'a Runner,
    program: Program,
    limits: Limits,
    progress: Progress<'a>,
}

impl Hunter<'_> {
    fn attempt(&self, test: &TestFile, is_needless: &dyn Fn() -> bool) -> Attempt {
        let run = self.runner.run(&self.program, &test.input(), self.limits, is_needless)?;
        Ok((run.time, Fault::of(test, run, self.trial.time_limit())))
    }

    /// Adds the time of each file to `times`, up to and including the first that fails.
    fn first_fault(&self, tests: &[TestFile], times: &mut Vec<Duration>) -> Result<Option<Fault>, Error> {
        while times.len() < tests.len() {
            for attempt in self.side_by_side(tests, times.len()) {
                let (time, fault) = match attempt? {
                    // Neighbours can slow a run down, so a time-out has to happen again, alone.
                    (_, Some(fault)) if fault.verdict == Verdict::TimeLimit => self.attempt(&fault.test, &|| false)?,
                    other => other,
                };
                times.push(time);
                if fault.is_some() {
                    return Ok(fault);
                }
            }
        }
        Ok(None)
    }

    /// The attempts from the file at `start` to the first that fails, just as if they were made one by one.
    fn side_by_side(&self, tests: &[TestFile], start: usize) -> Vec<Attempt> {
        let (next, end) = (AtomicUsize::new(start), AtomicUsize::new(tests.len()));
        let work = || {
            let mut attempts = Vec::new();
            while let Some(index) = Some(next.fetch_add(1, SeqCst)).filter(|&index| index < end.load(SeqCst)) {
                (self.progress)(index, tests[index].trap());
                let attempt = self.attempt(&tests[index], &|| index >= end.load(SeqCst));
                if !matches!(attempt, Ok((_, None))) {
                    end.fetch_min(index + 1, SeqCst);
                }
                attempts.push((index, attempt));
            }
            attempts
        };
        let mut attempts: Vec<(usize, Attempt)> = thread::scope(|scope| {
            let workers: Vec<_> = (0..self.workers()).map(|_| scope.spawn(work)).collect();
            workers.into_iter().flat_map(|worker| worker.join().expect("a worker doesn't panic")).collect()
        });
        attempts.sort_by_key(|(index, _)| *index);
        attempts.into_iter().take(end.into_inner() - start).map(|(_, attempt)| attempt).collect()
    }

    fn workers(&self) -> usize {
        // Runs that share a folder could spoil each other's files.
        let most = if self.program.has_clean_folder { MEMORY_OF_ALL_RUNS / self.trial.memory_limit } else { 1 };
        arguments::cores().get().min(most.max(1) as usize)
    }

    /// The smallest fault with the same verdict that can be found in the time allowed. A time-out must stay
    /// well over the limit, or it would end at an input that fails only now and then.
    fn shrink(&self, mut fault: Fault, files_done: usize) -> Result<Fault, Error> {
        if !self.trial.shrinks || fault.is_narrow() {
            return Ok(fault);
        }
        let (started, mut failure) = (Instant::now(), None);
        // `fault` follows the smallest file, because it keeps that file's run too.
        let _ = fault.test.clone().shrink(|smaller| {
            if started.elapsed() > SHRINKING_TIME {
                return Break(());
            }
            (self.progress)(files_done, &format!("shrinking a failure: {}", counted(smaller.case_count(), "case")));
            match self.attempt(smaller, &|| false) {
                Ok((_, Some(found))) if found.verdict == fault.verdict && !found.is_narrow() => {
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
}
