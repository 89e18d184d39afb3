//! Draining a program's outputs, each on a thread of its own, so that neither can block it.

use std::io::Read;
use std::sync::mpsc::{self, Receiver};
use std::thread;

pub(super) const OUTPUT_LIMIT: usize = 16 << 20;
/// Compilers put the cause first, and Python puts it last.
const ERRORS_KEPT_AT_EACH_END: u64 = 8 << 10;

/// Sends the output once it is closed, or as soon as it is past the limit.
pub(super) fn output(pipe: Option<impl Read + Send + 'static>) -> Receiver<Vec<u8>> {
    drain(pipe, |pipe| read(pipe, OUTPUT_LIMIT as u64 + 1))
}

/// Sends the start and the end of standard error, once it is closed.
pub(super) fn errors(pipe: Option<impl Read + Send + 'static>) -> Receiver<Vec<u8>> {
    drain(pipe, |pipe| {
        let start = read(pipe, ERRORS_KEPT_AT_EACH_END);
        let (mut has_gap, mut before_last, mut last) = (false, Vec::new(), Vec::new());
        loop {
            let next = read(pipe, ERRORS_KEPT_AT_EACH_END);
            if next.is_empty() {
                let end = [before_last, last].concat();
                return if has_gap { around_a_gap(&start, &end) } else { [start, end].concat() };
            }
            has_gap = !before_last.is_empty();
            (before_last, last) = (last, next);
        }
    })
}

/// The lines that the gap cuts are left out, unless they are all there is.
fn around_a_gap(start: &[u8], end: &[u8]) -> Vec<u8> {
    let start = memchr::memrchr(b'\n', start).map_or(start, |at| &start[..at]);
    let end = memchr::memchr(b'\n', end.trim_ascii_end()).map_or(end, |at| &end[at + 1..]);
    [start, "\n…\n".as_bytes(), end].concat()
}

fn drain<P: Read + Send + 'static>(pipe: Option<P>, keep: fn(&mut P) -> Vec<u8>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    if let Some(mut pipe) = pipe {
        thread::spawn(move || sender.send(keep(&mut pipe)));
    }
    receiver
}

fn read(pipe: &mut impl Read, most: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    // A broken pipe ends the output, as its closing would.
    let _ = pipe.take(most).read_to_end(&mut bytes);
    bytes
}
