//! Running someone else's program to its end, whatever it does.
//!
//! Its input is a file and each of its outputs has a thread to drain it, so no pipe can block.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{ffi::OsString, thread};

use process_wrap::std::ChildWrapper;
use tempfile::TempDir;

use super::children::Children;
use crate::disk;
use crate::interrupt;
use fewest::{Error, ErrorKind};

const OUTPUT_LIMIT: u64 = 16 << 20;
const ERRORS_KEPT: u64 = 16 << 10;
/// How long to wait for a pipe to close, once all who could be ended have been.
const LAST_WORDS: Duration = Duration::from_secs(1);

pub(super) struct Program {
    /// The program's name, then its arguments. Never empty.
    pub(super) words: Vec<OsString>,
    /// Whether it runs in the temporary folder, not in the user's current one.
    pub(super) in_own_folder: bool,
}

pub(crate) struct Run {
    pub(crate) ending: Ending,
    pub(crate) output: Vec<u8>,
    /// The start of standard error.
    pub(crate) errors: Vec<u8>,
}

#[derive(Clone, Copy)]
pub(crate) enum Ending {
    Exited(ExitStatus),
    TimedOut,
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
        Ok(Self { folder, children: Children::adopt_orphans() })
    }

    pub(super) fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub(super) fn run(&self, program: &Program, input: &str, time_limit: Duration) -> Result<Run, Error> {
        let path = self.folder().join("standard-input");
        let input = fs::write(&path, input).and_then(|()| File::open(&path));
        let mut command = Command::new(&program.words[0]);
        command.args(&program.words[1..]).env("TMPDIR", self.folder());
        command.stdin(input.map_err(disk::failure("write", &path))?);
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        if program.in_own_folder {
            command.current_dir(self.folder());
        }
        let cannot_run = |error: io::Error| {
            let name = Path::new(&program.words[0]);
            let failure = Error::new(ErrorKind::CannotRun, format!("can't run {}: {error}", name.display()));
            let is_here =
                error.kind() == io::ErrorKind::NotFound && name.is_file() && name.parent() == Some("".as_ref());
            if is_here {
                failure.with_hint(format!("write ./{} for a program in this folder", name.display()))
            } else {
                failure
            }
        };
        let mut child = self.children.spawn(command).map_err(cannot_run)?;
        let output = drain(child.stdout().take(), OUTPUT_LIMIT + 1, false);
        let errors = drain(child.stderr().take(), ERRORS_KEPT, true);
        let waited = wait(child.as_mut(), &output, time_limit);
        self.children.end(child.as_mut());
        let (ending, printed) = waited?;
        let output = printed.unwrap_or_else(|| output.recv_timeout(LAST_WORDS).unwrap_or_default());
        let ending = if output.len() as u64 > OUTPUT_LIMIT { Ending::Flooded } else { ending };
        Ok(Run { ending, output, errors: errors.recv_timeout(LAST_WORDS).unwrap_or_default() })
    }
}

/// Sends the first `most` bytes of a pipe: as soon as it has them, or else after discarding the rest.
fn drain(pipe: Option<impl Read + Send + 'static>, most: u64, discard_rest: bool) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    if let Some(mut pipe) = pipe {
        thread::spawn(move || {
            // A broken pipe ends the output, as its closing would.
            let mut bytes = Vec::new();
            let _ = pipe.by_ref().take(most).read_to_end(&mut bytes);
            if discard_rest {
                let _ = io::copy(&mut pipe, &mut io::sink());
            }
            let _ = sender.send(bytes);
        });
    }
    receiver
}

/// How the program ended, and its output if that was complete by then.
fn wait(
    child: &mut dyn ChildWrapper,
    output: &Receiver<Vec<u8>>,
    time_limit: Duration,
) -> Result<(Ending, Option<Vec<u8>>), Error> {
    const SHORTEST_PAUSE: Duration = Duration::from_micros(20);
    const LONGEST_PAUSE: Duration = Duration::from_millis(5);
    let (started, mut printed, mut pause) = (Instant::now(), None::<Vec<u8>>, SHORTEST_PAUSE);
    loop {
        // The wrapper would wait for the whole group, and can lose the program's own status.
        let status = child
            .inner_mut()
            .try_wait()
            .map_err(|error| Error::new(ErrorKind::Io, format!("can't wait for the program: {error}")))?;
        if interrupt::is_requested() {
            return Err(Error::new(ErrorKind::Interrupted, "stopped before the end"));
        } else if printed.as_ref().is_some_and(|bytes| bytes.len() as u64 > OUTPUT_LIMIT) {
            return Ok((Ending::Flooded, printed));
        } else if let Some(status) = status {
            return Ok((Ending::Exited(status), printed));
        } else if started.elapsed() >= time_limit {
            return Ok((Ending::TimedOut, printed));
        }
        // The output usually closes just before the exit, which makes it a good alarm.
        match output.recv_timeout(LONGEST_PAUSE) {
            Ok(bytes) => printed = Some(bytes),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                thread::sleep(pause);
                pause = LONGEST_PAUSE.min(2 * pause);
            }
        }
    }
}
