//! `fewest stress`: run a program on every test file, and shrink the first that it fails.

mod build;
mod children;
mod java;
mod process;
mod summary;
mod verdict;

use std::ops::ControlFlow::{Break, Continue};
use std::time::{Duration, Instant};
use std::{ffi::OsString, path::PathBuf};

use fewest::judge::{Problem, TestFile};

use crate::failure::{Exit, Failure};
use crate::progress::Progress;
use crate::screen::{Screen, counted};
use crate::{arguments, interrupt};
use build::Built;
use process::{Program, Run, Workshop};
use verdict::Verdict;

const SHRINKING_TIME: Duration = Duration::from_secs(13);

/// Find a small case that a contestant's program gets wrong
#[derive(clap::Args)]
#[command(
    override_usage = "fewest stress [OPTIONS] <PROBLEM> <SOURCE>\n       fewest stress [OPTIONS] <PROBLEM> -- <COMMAND>...",
    after_help = "Examples:
  fewest stress number-game solution.cpp
  fewest stress pocket-cube --time-limit 2 -- node solution.js

The program runs with your own rights: this is not a sandbox."
)]
pub(crate) struct Args {
    /// The problem; hdu5983, zoj3180 and zoj3736 are aliases
    #[arg(value_parser = arguments::problem(), ignore_case = true)]
    problem: Problem,
    /// A C, C++, Rust, Python or Java file to build and run
    #[arg(required_unless_present = "command")]
    source: Option<PathBuf>,
    /// A command to run instead, without a shell
    #[arg(last = true, conflicts_with = "source")]
    command: Vec<OsString>,
    /// Which random cases to try
    #[arg(long, value_name = "S", default_value = "1", value_parser = arguments::whole_number)]
    seed: u64,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = arguments::seconds)]
    time_limit: Duration,
    /// Write the failing input, the output and the right answer into this folder
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

enum Finding {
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

struct Fault {
    verdict: Verdict,
    test: TestFile,
    run: Run,
}

pub(crate) fn run(args: &Args, screen: Screen) -> Result<Exit, Failure> {
    if args.time_limit.is_zero() {
        return Err(Failure::new("usage", "no program can run in a time limit of 0").with_hint("try --time-limit 1"));
    } else if let Some(dir) = args.save.as_ref().filter(|dir| dir.exists() && !dir.is_dir()) {
        return Err(Failure::new("usage", format!("--save needs a folder, and {} is a file", dir.display())));
    }
    let finding = {
        // The workshop is cleared away before Ctrl-C has its usual effect again.
        let _deferral = interrupt::defer();
        hunt(args, &Workshop::new()?, screen)?
    };
    summary::print(&finding, args, screen)
}

fn hunt(args: &Args, workshop: &Workshop, screen: Screen) -> Result<Finding, Failure> {
    let program = match &args.source {
        None => Program { words: args.command.clone(), in_workshop: false },
        Some(source) => match build::build(source, workshop)? {
            Built::Program(program) => program,
            Built::Rejected(messages) => return Ok(Finding::NotBuilt { messages }),
        },
    };
    let attempt = |test: &TestFile| {
        let run = workshop.run(&program, &test.input(), args.time_limit)?;
        Ok::<_, Failure>(Verdict::of(&run, &test.output()).map(|verdict| Fault { verdict, test: test.clone(), run }))
    };
    let tests: Vec<TestFile> = args.problem.tests(args.seed).collect();
    let progress = Progress::new(screen, Some(tests.len() as u64));
    let mut cases = 0;
    for (done, test) in (0..).zip(&tests) {
        progress.show(done, || format!("{}, now {}", counted(cases, "case"), test.trap()));
        cases += test.case_count();
        let mut fault = attempt(test)?;
        // A busy machine can stall any one run, so a time-out has to happen twice.
        if fault.as_ref().is_some_and(|fault| fault.verdict == Verdict::TimeLimit) {
            fault = attempt(test)?;
        }
        if let Some(fault) = fault {
            let fault = shrink(fault, args.time_limit, |smaller| {
                progress.show(done, || format!("shrinking a failure: {}", counted(smaller.case_count(), "case")));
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
    attempt: impl Fn(&TestFile) -> Result<Option<Fault>, Failure>,
) -> Result<Fault, Failure> {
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
