//! `fewest stress`: run a program on every test file, and shrink the first that it fails.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{ffi::OsString, time::Duration};

use fewest::judge::Problem;
use fewest::{Error, ErrorKind};

use crate::exit::Exit;
use crate::runner::{self, Fault, Finding, Trial};
use crate::terminal::{self, Progress, Screen, print, print_json};
use crate::{arguments, disk};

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
    #[arg(required_unless_present = "command", value_parser = arguments::path())]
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
    #[arg(long, value_name = "DIR", value_parser = arguments::path())]
    save: Option<PathBuf>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args, screen: Screen) -> Result<Exit, Error> {
    if args.time_limit.is_zero() {
        return Err(
            Error::new(ErrorKind::Usage, "no program can run in a time limit of 0").with_hint("try --time-limit 1")
        );
    } else if let Some(dir) = args.save.as_ref().filter(|dir| dir.exists() && !dir.is_dir()) {
        return Err(Error::new(ErrorKind::Usage, format!("--save needs a folder, and {} is a file", dir.display())));
    }
    let Args { problem, seed, time_limit, .. } = *args;
    let trial = Trial { problem, seed, time_limit, source: args.source.clone(), command: args.command.clone() };
    let progress = Progress::new(screen, Some(problem.tests(seed).count() as u64));
    let finding = runner::hunt(&trial, &|done, words| progress.show(done, || words.to_owned()))?;
    drop(progress);
    // Saving comes first, so that a closed pipe doesn't lose it; its failure comes last.
    let saved = match (&finding, &args.save) {
        (Finding::Failed { fault, .. }, Some(dir)) => Some(save(fault, dir)),
        _ => None,
    };
    if args.json {
        print_json(&finding.report(seed))?;
    } else {
        print(|out| out.write_all(terminal::stress::describe(&finding, &trial, screen.out).as_bytes()))?;
    }
    if let Some(name) = saved.transpose()? {
        screen.note(&format!("saved the input, output and answer as {}.in, .out and .ans", name.display()));
    }
    Ok(match finding {
        Finding::NotBuilt { .. } => Exit::Refused,
        Finding::Passed { .. } => Exit::Answered,
        Finding::Failed { .. } => Exit::Impossible,
    })
}

/// Writes three files under the first name that is free for all of them, and returns that name.
fn save(fault: &Fault, dir: &Path) -> Result<PathBuf, Error> {
    disk::make_folder(dir)?;
    let (input, answer) = (fault.test.input(), fault.test.output());
    let files = [("in", input.as_bytes()), ("out", &fault.run.output), ("ans", answer.as_bytes())];
    let mut name = dir.join("failure");
    let mut number = 1;
    while files.iter().any(|(extension, _)| name.with_extension(extension).symlink_metadata().is_ok()) {
        number += 1;
        name = dir.join(format!("failure-{number}"));
    }
    files.iter().try_for_each(|(extension, contents)| disk::write_new(&name.with_extension(extension), contents))?;
    Ok(name)
}
