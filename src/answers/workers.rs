//! Working on a file's chunks on several threads, with the results in order and in flat memory.
//!
//! One thread reads. For each chunk it makes a channel, and queues that for whoever wants the
//! results and the chunk for the workers. Every queue is short, so a slow end holds back the rest.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::{mem, thread};

use crate::files::Input;
use crate::rows::{self, Chunk, FileOptions, LeftOut};
use crate::{Error, ErrorKind};

/// Past this, reading the file is what takes the time, and more threads only take memory.
const MOST_THREADS: usize = 16;
/// A worker with more output than this hands it on, and waits if it is ahead of its turn.
const MOST_BUFFERED: usize = 1 << 20;

pub(super) enum Message<T> {
    /// Some of a chunk's output. The last of it comes with the chunk's result.
    Output(Vec<u8>, Option<T>),
    FileDone(Result<LeftOut, Error>),
}

/// Where a worker writes one chunk's output.
pub struct Spool {
    buffer: Vec<u8>,
    send: Box<dyn Fn(Vec<u8>) -> bool>,
}

impl Spool {
    /// Lets `fill` write in place, and keeps as many of the bytes as it says.
    #[inline]
    pub fn append<const N: usize>(&mut self, fill: impl FnOnce(&mut [u8; N]) -> usize) {
        let start = self.buffer.len();
        self.buffer.extend_from_slice(&[0; N]);
        let kept = self.buffer.last_chunk_mut().map_or(0, fill);
        self.buffer.truncate(start + kept);
    }
}

impl Write for Spool {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.buffer.extend_from_slice(bytes);
        if self.buffer.len() > MOST_BUFFERED { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        if (self.send)(mem::take(&mut self.buffer)) { Ok(()) } else { Err(io::ErrorKind::BrokenPipe.into()) }
    }
}

/// A chunk's place in the chain that numbers the rows.
pub(super) struct Counter {
    before: Receiver<u64>,
    after: SyncSender<u64>,
}

impl Counter {
    /// Adds this chunk's rows, and says how many came before them.
    pub(super) fn add(self, rows: u64) -> u64 {
        let before = self.before.recv().unwrap_or(0);
        let _ = self.after.send(before + rows);
        before
    }
}

/// Starts the threads. None is waited for, since the reader may be waiting for input that never
/// comes: each ends when it finds that nobody wants its results.
pub(super) fn start<T: Send + 'static, S: Default>(
    input: Input,
    options: FileOptions,
    threads: NonZeroUsize,
    work: impl Fn(&mut S, Chunk, Counter, &mut Spool) -> io::Result<T> + Send + Sync + 'static,
) -> Result<impl Iterator<Item = Message<T>>, Error> {
    let threads = threads.get().min(MOST_THREADS);
    let (job_sender, jobs) = sync_channel::<(Chunk, Counter, SyncSender<Message<T>>)>(1);
    let (result_sender, results) = sync_channel(3 * threads);
    let shared = Arc::new((Mutex::new(jobs), work));
    let start_worker = |_: &usize| {
        let shared = Arc::clone(&shared);
        let run = move || {
            let (mut scratch, mut capacity, (jobs, work)) = (S::default(), 0, &*shared);
            while let Some((chunk, counter, sender)) = jobs.lock().ok().and_then(|jobs| jobs.recv().ok()) {
                let own = sender.clone();
                let send = Box::new(move |bytes| own.send(Message::Output(bytes, None)).is_ok());
                let mut spool = Spool { buffer: Vec::with_capacity(capacity), send };
                let done = work(&mut scratch, chunk, counter, &mut spool)?;
                capacity = spool.buffer.len() + spool.buffer.len() / 8;
                let _ = sender.send(Message::Output(spool.buffer, Some(done)));
            }
            io::Result::Ok(())
        };
        thread::Builder::new().spawn(run).is_ok()
    };
    let read = move || {
        let unwanted = || Error::new(ErrorKind::Interrupted, "nobody wants the results");
        let next_channel = || {
            let (sender, receiver) = sync_channel(1);
            result_sender.send(receiver).map(|()| sender).map_err(|_| unwanted())
        };
        let mut before = sync_channel(1).1;
        let end = rows::read(input, &options, &mut |chunk| {
            let (after, next) = sync_channel(1);
            let counter = Counter { before: mem::replace(&mut before, next), after };
            job_sender.send((chunk, counter, next_channel()?)).map_err(|_| unwanted())
        });
        next_channel().map(|sender| sender.send(Message::FileDone(end)).is_ok())
    };
    // A worker that can't be started only leaves more for the others.
    if (0..threads).filter(start_worker).count() == 0 || thread::Builder::new().spawn(read).is_err() {
        return Err(Error::new(ErrorKind::Io, "the system can't start a thread"));
    }
    Ok(results.into_iter().flatten())
}
