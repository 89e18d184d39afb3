//! Standard output.

use std::io::{self, BufWriter, StdoutLock, Write};
use std::process;

use fewest::{Error, ErrorKind};
use serde::Serialize;

use super::json;
use crate::exit::Exit;

/// Writes through a buffer, and flushes it so that a full disk is noticed.
pub(crate) fn print(write: impl FnOnce(&mut BufWriter<StdoutLock<'static>>) -> io::Result<()>) -> Result<(), Error> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out).and_then(|()| out.flush()).map_err(unwritable)
}

pub(crate) fn print_json(answer: &impl Serialize) -> Result<(), Error> {
    print(|out| json::write_line(out, answer))
}

/// A closed pipe is no error: its reader has had enough, and the program ends quietly.
fn unwritable(error: io::Error) -> Error {
    if error.kind() == io::ErrorKind::BrokenPipe {
        process::exit(Exit::Answered as i32);
    }
    Error::new(ErrorKind::Io, format!("can't write the output: {error}"))
}
