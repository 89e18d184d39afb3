//! Running someone else's program to its end or to a limit, whatever it does.

use std::ffi::OsString;
use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use fewest::{Error, ErrorKind};
use tempfile::TempDir;

use super::children::{Children, Running};
use super::pipes::{self, OUTPUT_LIMIT};
use super::usage::Usage;
use crate::{disk, interrupt};

/// How long to wait for a pipe to close, once all who could be ended have been.
const LAST_WORDS: Duration = Duration::from_secs(10);
/// How often a program's usage is read.
const SAMPLING: Duration = Duration::from_millis(10);

pub(super) struct Program {
    /// The program's name, then its arguments. Never empty.
    pub(super) words: Vec<OsString>,
    /// Whether each run gets a new folder, not the user's current one.
    pub(super) has_clean_folder: bool,
    /// Bytes of memory that don't count against the limit.
    pub(super) overhead: u64,
}

impl Program {
    pub(super) fn in_clean_folder(words: Vec<OsString>) -> Self {
        Self { words, has_clean_folder: true, overhead: 0 }
    }

    pub(super) fn in_current_folder(words: Vec<OsString>) -> Self {
        Self { words, has_clean_folder: false, overhead: 0 }
    }
}

/// Where a run is stopped.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// Processor time.
    pub(super) time: Duration,
    /// Time on the clock in which it neither has a processor nor waits for one.
    pub(super) sleep: Duration,
    /// In bytes.
    pub(super) memory: u64,
}

pub(crate) struct Run {
    pub(crate) ending: Ending,
    /// Processor time.
    pub(crate) time: Duration,
    pub(crate) output: Vec<u8>,
    /// The start and the end of standard error.
    pub(crate) errors: Vec<u8>,
}

#[derive(Clone, Copy)]
pub(crate) enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    Asleep,
    OutOfMemory,
    Flooded,
}

/// A temporary folder, removed on drop, and the processes started from it.
pub(super) struct Runner {
    folder: TempDir,
    children: Children,
}

impl Runner {
    pub(super) fn new() -> Result<Self, Error> {
        let folder = tempfile::Builder::new().prefix("fewest-").tempdir();
        let folder =
            folder.map_err(|error| Error::new(ErrorKind::Io, format!("can't make a temporary folder: {error}")))?;
        #[cfg(unix)]
        super::stack::pass_on();
        Ok(Self { folder, children: Children::adopt_orphans() })
    }

    pub(super) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// It fails as interrupted at Ctrl-C, or once the run `is_needless`.
    pub(super) fn run(
        &self,
        program: &Program,
        input: &str,
        limits: Limits,
        is_needless: &dyn Fn() -> bool,
    ) -> Result<Run, Error> {
        let unwritable = disk::failure("write to", self.folder());
        let scratch = tempfile::tempdir_in(self.folder()).map_err(&unwritable)?;
        // A file, unlike a pipe, can't block, and may be mapped or measured as on a judge.
        let mut file = tempfile::tempfile_in(self.folder()).map_err(&unwritable)?;
        file.write_all(input.as_bytes()).and_then(|()| file.rewind()).map_err(&unwritable)?;
        let mut command = Command::new(&program.words[0]);
        command.args(&program.words[1..]).stdin(file).stdout(Stdio::piped()).stderr(Stdio::piped());
        // On Windows, Python would otherwise write to a pipe in the local code page.
        command.env("TMPDIR", scratch.path()).env("PYTHONUTF8", "1");
        if program.has_clean_folder {
            command.current_dir(&scratch);
        }
        let mut running = self.children.spawn(command).map_err(|error| cannot_run(program, &error))?;
        let (output, errors) =
            (pipes::output(running.child.stdout().take()), pipes::errors(running.child.stderr().take()));
        let limits = Limits { memory: limits.memory + program.overhead, ..limits };
        let mut printed = None;
        let (ending, time) = watch(&mut running, limits, is_needless, &output, &mut printed)?;
        drop(running);
        let output = printed.unwrap_or_else(|| output.recv_timeout(LAST_WORDS).unwrap_or_default());
        let ending = if output.len() > OUTPUT_LIMIT { Ending::Flooded } else { ending };
        Ok(Run { ending, time, output, errors: errors.recv_timeout(LAST_WORDS).unwrap_or_default() })
    }
}

fn cannot_run(program: &Program, error: &io::Error) -> Error {
    let name = Path::new(&program.words[0]);
    let failure = Error::new(ErrorKind::CannotRun, format!("can't run {}: {error}", name.display()));
    let is_here = error.kind() == io::ErrorKind::NotFound && name.is_file() && name.parent() == Some("".as_ref());
    if is_here {
        failure.with_hint(format!("write ./{} for a program in this folder", name.display()))
    } else {
        failure
    }
}

/// How the program ended, and its processor time. `printed` gets its output, if that is complete by then.
fn watch(
    running: &mut Running<'_>,
    limits: Limits,
    is_needless: &dyn Fn() -> bool,
    output: &Receiver<Vec<u8>>,
    printed: &mut Option<Vec<u8>>,
) -> Result<(Ending, Duration), Error> {
    let (mut usage, mut sampled, mut slept) = (Usage::default(), Instant::now(), Duration::ZERO);
    let mut pause = Duration::from_micros(20);
    loop {
        let exit = running.exit();
        let exit = exit.map_err(|error| Error::new(ErrorKind::Io, format!("can't wait for the program: {error}")))?;
        if interrupt::is_requested() || is_needless() {
            return Err(interrupt::error());
        } else if let Some(exit) = exit {
            let is_over = exit.rusage.maxrss > limits.memory && Usage::is_own_peak(exit.rusage.maxrss);
            let ending = if is_over { Ending::OutOfMemory } else { Ending::Exited(exit.status) };
            return Ok((ending, usage.time.max(exit.rusage.utime + exit.rusage.stime)));
        } else if sampled.elapsed() >= SAMPLING {
            let now = Usage::of(running.child.id());
            if !now.is_runnable && now.time <= usage.time {
                // Of a long gap, in which this process was held up itself, nothing is known.
                slept += sampled.elapsed().min(10 * SAMPLING);
            }
            (usage, sampled) = (Usage { time: now.time.max(usage.time), ..now }, Instant::now());
        }
        let limits_passed = [
            (printed.as_ref().is_some_and(|bytes| bytes.len() > OUTPUT_LIMIT), Ending::Flooded),
            (usage.memory > limits.memory, Ending::OutOfMemory),
            (usage.time >= limits.time, Ending::OutOfTime),
            (slept >= limits.sleep, Ending::Asleep),
        ];
        if let Some((_, ending)) = limits_passed.into_iter().find(|(is_passed, _)| *is_passed) {
            return Ok((ending, usage.time));
        }
        // The output usually closes just before the exit, which makes it a good alarm.
        match output.recv_timeout(SAMPLING) {
            Ok(bytes) => *printed = Some(bytes),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                thread::sleep(pause);
                pause = SAMPLING.min(2 * pause);
            }
        }
    }
}
