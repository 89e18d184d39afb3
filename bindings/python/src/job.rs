//! Work that may take long. It runs on a thread of its own, while the caller waits without the GIL
//! and looks out for Ctrl-C. The caller then leaves at once, and the work ends after its current piece.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::sync::{Arc, LazyLock};
use std::{io::Cursor, panic, thread, time::Duration};

use fewest::internal::Input;
use fewest::{Error, ErrorKind};
use pyo3::prelude::*;
use pyo3::types::PyList;
use serde::Serialize;

use crate::messages::{Blame, raised, warn};

const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(20);

pub(crate) static CORES: LazyLock<NonZeroUsize> =
    LazyLock::new(|| thread::available_parallelism().unwrap_or(NonZeroUsize::MIN));

enum Message {
    Piece(String),
    Note(String),
}

/// The work's way back to its caller.
pub(crate) struct Job {
    sender: SyncSender<Message>,
    abandoned: Arc<AtomicBool>,
}

impl Job {
    /// Hands over a piece of the answer. It fails once the caller has left, which ends the work.
    pub(crate) fn send_text(&self, piece: String) -> Result<(), Error> {
        self.sender.send(Message::Piece(piece)).map_err(|_| Error::new(ErrorKind::Interrupted, "the caller has left"))
    }

    pub(crate) fn send(&self, piece: &impl Serialize) -> Result<(), Error> {
        self.send_text(json(piece)?)
    }

    /// Sends JSON lists, since a piece for each item would cost more than the item.
    pub(crate) fn send_lists(&self, items: impl Iterator<Item: Serialize>) -> Result<(), Error> {
        let mut items = items.peekable();
        while items.peek().is_some() {
            self.send(&items.by_ref().take(1024).collect::<Vec<_>>())?;
        }
        Ok(())
    }

    pub(crate) fn note(&self, note: &str) {
        // If the caller has left, the next piece says so.
        let _ = self.sender.send(Message::Note(note.to_owned()));
    }

    pub(crate) fn is_abandoned(&self) -> bool {
        self.abandoned.load(Relaxed)
    }
}

pub(crate) fn json(answer: &impl Serialize) -> Result<String, Error> {
    serde_json::to_string(answer).map_err(|error| Error::new(ErrorKind::Io, error.to_string()))
}

/// The bytes of a file, and whether they are a Python string's and so known to be UTF-8.
pub(crate) type Source = (Vec<u8>, bool);

pub(crate) fn input((bytes, is_text): Source, name: &str) -> Result<Input, Error> {
    let size = Some(bytes.len() as u64);
    let mut input = Input::new(Cursor::new(bytes), name.to_owned(), is_text.then(|| "utf-8".parse()).transpose()?);
    input.size = size;
    Ok(input)
}

/// The pieces that the work sent. They gather in Python's memory, whose end is an exception and not an abort.
pub(crate) fn run(
    py: Python<'_>,
    work: impl FnOnce(&Job) -> Result<(), Error> + Send + 'static,
) -> PyResult<Bound<'_, PyList>> {
    let ((sender, receiver), abandoned) = (mpsc::sync_channel(4), Arc::new(AtomicBool::new(false)));
    let job = Job { sender, abandoned: Arc::clone(&abandoned) };
    let worker = thread::Builder::new().spawn(move || work(&job))?;
    let pieces = gather(py, receiver).inspect_err(|_| abandoned.store(true, Relaxed))?;
    py.detach(|| worker.join()).unwrap_or_else(|why| panic::resume_unwind(why)).map_err(raised)?;
    Ok(pieces)
}

fn gather(py: Python<'_>, mut receiver: mpsc::Receiver<Message>) -> PyResult<Bound<'_, PyList>> {
    let pieces = PyList::empty(py);
    loop {
        // A receiver is not `Sync`, so only a unique borrow of it can leave the GIL.
        let unique = &mut receiver;
        match py.detach(move || unique.recv_timeout(BETWEEN_SIGNAL_CHECKS)) {
            Ok(Message::Piece(piece)) => pieces.append(piece)?,
            Ok(Message::Note(note)) => warn(py, &[note], Blame::WrappersCaller)?,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(pieces),
        }
        py.check_signals()?;
    }
}
