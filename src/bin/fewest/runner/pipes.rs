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
        let (mut gap, mut before_last, mut last) = ("", Vec::new(), Vec::new());
        loop {
            let next = read(pipe, ERRORS_KEPT_AT_EACH_END);
            if next.is_empty() {
                return [&start, gap.as_bytes(), &before_last, &last].concat();
            } else if !before_last.is_empty() {
                gap = "\n…\n";
            }
            (before_last, last) = (last, next);
        }
    })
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
