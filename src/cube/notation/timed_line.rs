//! A line of a timer's text export, taken apart.

use super::annotations::timer_result;
use crate::cube::cursor::Cursor;

/// `12. (4.29+[comment])   R U F   @2025-01-02 10:00:00`
pub(crate) struct TimedLine<'a> {
    pub(crate) number: Option<u64>,
    pub(crate) result: &'a str,
    /// It need not be valid.
    pub(crate) scramble: &'a str,
}

impl<'a> TimedLine<'a> {
    pub(crate) fn find(text: &'a str) -> Option<Self> {
        let mut cursor = Cursor::new(text);
        let result_start = cursor.eat_numbering().then_some(cursor.at)?;
        timer_result(&mut cursor).then_some(())?;
        let date = cursor.rest().as_bytes().windows(2).rposition(|pair| pair == b" @");
        Some(Self {
            number: text[..result_start].trim_matches(|c: char| !c.is_ascii_digit()).parse().ok(),
            result: &text[result_start..cursor.at],
            scramble: &cursor.rest()[..date.unwrap_or(cursor.rest().len())],
        })
    }
}
