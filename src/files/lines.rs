//! Whole lines, in bounded memory.

use std::mem;

use super::Input;
use crate::Error;
use crate::limits::{LINE, Limit};

pub(crate) struct Lines {
    pub(crate) input: Input,
    buffer: String,
    /// How much of `buffer` is whole lines.
    whole: usize,
    /// The number of the first line in `buffer`.
    number: u64,
    /// Whether the last whole line was cut off past the limit, and the rest of it is still to come.
    is_cut: bool,
}

impl Lines {
    pub(crate) fn new(input: Input) -> Self {
        Self { input, buffer: String::new(), whole: 0, number: 1, is_cut: false }
    }

    /// The lines that have been read and not taken, each with its line break.
    pub(crate) fn text(&self) -> &str {
        &self.buffer[..self.whole]
    }

    pub(crate) fn number(&self) -> u64 {
        self.number
    }

    /// Reads at least one more line, or returns false. A line past the limit comes at once, cut
    /// off but still too long, for its reader to refuse.
    pub(crate) fn extend(&mut self) -> Result<bool, Error> {
        loop {
            let start = self.buffer.len();
            let has_more = self.input.read_more(&mut self.buffer)?;
            if self.is_cut {
                let end = self.buffer[start..].find('\n');
                self.buffer.drain(start..end.map_or(self.buffer.len(), |end| start + end + 1));
                self.is_cut = end.is_none();
            }
            let unfinished = self.buffer.len() - self.whole;
            if let Some(end) = self.buffer[start..].rfind('\n') {
                self.whole = start + end + 1;
                return Ok(true);
            } else if unfinished > LINE.most || (!has_more && unfinished > 0) {
                self.buffer.push('\n');
                (self.whole, self.is_cut) = (self.buffer.len(), true);
                return Ok(true);
            } else if !has_more {
                return Ok(false);
            }
        }
    }

    /// The line that starts at this byte of [`text`](Self::text), which is read if it has to be.
    pub(crate) fn line_at(&mut self, start: usize) -> Result<Option<&str>, Error> {
        let exists = start < self.whole || self.extend()?;
        Ok(exists.then(|| self.text()[start..].lines().next()).flatten())
    }

    /// Removes the lines above the one with this number, which must have been read.
    pub(crate) fn skip_to(&mut self, number: u64) {
        self.take(self.text().split_inclusive('\n').take((number - self.number) as usize).map(str::len).sum());
    }

    /// The next lines as they arrive, with the number of the first.
    pub(crate) fn take_all(&mut self) -> Result<Option<(u64, String)>, Error> {
        Ok((self.whole > 0 || self.extend()?).then(|| (self.number, self.take(self.whole))))
    }

    /// Removes the lines in the first `length` bytes.
    pub(crate) fn take(&mut self, length: usize) -> String {
        let rest = self.buffer.split_off(length);
        let taken = mem::replace(&mut self.buffer, rest);
        self.whole -= length;
        self.number += memchr::memchr_iter(b'\n', taken.as_bytes()).count() as u64;
        taken
    }

    /// All that is left, with no line cut off.
    pub(crate) fn take_rest(&mut self, limit: Limit<usize>, what: &str) -> Result<String, Error> {
        let mut text = mem::take(&mut self.buffer);
        self.whole = 0;
        if self.is_cut {
            text.pop();
        }
        self.input.read_rest(&mut text, limit, what).map(|()| text)
    }
}
