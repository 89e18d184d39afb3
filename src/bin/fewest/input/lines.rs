//! Whole lines, in bounded memory.

use std::mem;

use super::{LINE_LIMIT, Text};
use crate::failure::Failure;

pub(super) struct Lines {
    source: Text,
    buffer: String,
    /// How much of `buffer` is whole lines.
    whole: usize,
    /// The number of the first line in `buffer`.
    number: u64,
    /// Whether the last whole line was cut off past the limit, and the rest of it is still to come.
    is_cut: bool,
}

impl Lines {
    pub(super) fn new(source: Text) -> Self {
        Self { source, buffer: String::new(), whole: 0, number: 1, is_cut: false }
    }

    /// The lines that have been read and not taken, each with its line break.
    pub(super) fn text(&self) -> &str {
        &self.buffer[..self.whole]
    }

    pub(super) fn number(&self) -> u64 {
        self.number
    }

    /// Reads at least one more line, or returns false. A line past the limit comes at once, cut
    /// off but still too long, for its reader to refuse.
    pub(super) fn extend(&mut self) -> Result<bool, Failure> {
        loop {
            let start = self.buffer.len();
            let has_more = self.source.read_more(&mut self.buffer)?;
            if self.is_cut {
                let end = self.buffer[start..].find('\n');
                self.buffer.drain(start..end.map_or(self.buffer.len(), |end| start + end + 1));
                self.is_cut = end.is_none();
            }
            let unfinished = self.buffer.len() - self.whole;
            if let Some(end) = self.buffer[start..].rfind('\n') {
                self.whole = start + end + 1;
                return Ok(true);
            } else if unfinished > LINE_LIMIT || (!has_more && unfinished > 0) {
                self.buffer.push('\n');
                (self.whole, self.is_cut) = (self.buffer.len(), true);
                return Ok(true);
            } else if !has_more {
                return Ok(false);
            }
        }
    }

    /// Removes the lines in the first `length` bytes.
    pub(super) fn take(&mut self, length: usize) -> String {
        let rest = self.buffer.split_off(length);
        let taken = mem::replace(&mut self.buffer, rest);
        self.whole -= length;
        self.number += memchr::memchr_iter(b'\n', taken.as_bytes()).count() as u64;
        taken
    }

    /// All that is left, with no line cut off, or nothing if the file is past `limit` bytes.
    pub(super) fn into_rest(mut self, limit: usize) -> Result<Option<String>, Failure> {
        if self.is_cut {
            self.buffer.pop();
        }
        if self.source.size > Some(limit as u64) {
            return Ok(None);
        }
        while self.buffer.len() <= limit {
            if !self.source.read_more(&mut self.buffer)? {
                return Ok(Some(self.buffer));
            }
        }
        Ok(None)
    }
}
