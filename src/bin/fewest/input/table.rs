//! CSV and TSV files with a scramble column.
//!
//! A CSV library would let one stray quote swallow the rows after it. Here a quote that isn't
//! properly closed is an ordinary character, so a bad row costs only itself.

use std::borrow::Cow;

use super::layout::{is_blank, is_code_fence};
use super::lines::Lines;
use super::{Cell, LINE_LIMIT};
use crate::failure::Failure;

const SEPARATORS: [char; 4] = ['|', ';', ',', '\t'];
const STICKER_COLUMNS: [&str; 4] = ["stickers", "facelets", "state", "cube"];
const SCRAMBLE_COLUMNS: [&str; 2] = ["scramble", "scrambles"];

pub(super) struct Table {
    separator: char,
    /// The header's fields, as `plain_name` gives them.
    names: Vec<String>,
    cube_column: usize,
    event_column: Option<usize>,
}

struct Record<'a> {
    fields: Vec<Cow<'a, str>>,
    /// The columns that open a quote and don't close it.
    unclosed: Vec<usize>,
    /// In bytes, with the line break.
    length: usize,
}

impl Table {
    pub(super) fn from_header(line: &str, stickers: bool) -> Option<Self> {
        let with = |separator: char| {
            let record = Record::split(line, separator, true)?;
            let names: Vec<String> = record.fields.iter().map(|field| plain_name(field)).collect();
            let wanted = STICKER_COLUMNS.iter().filter(|_| stickers).chain(&SCRAMBLE_COLUMNS);
            let exact = wanted.clone().find_map(|wanted| names.iter().position(|name| name == wanted));
            // "2x2 scramble" names the column, and "scramble num" doesn't.
            let ends_so = |name: &String| {
                let is_words = name.chars().all(|c| c.is_alphanumeric() || c == ' ');
                is_words && SCRAMBLE_COLUMNS.iter().any(|wanted| name.rsplit(' ').next() == Some(wanted))
            };
            let cube_column = exact.or_else(|| names.iter().position(ends_so))?;
            let event_column = names.iter().position(|name| matches!(name.as_str(), "event id" | "eventid"));
            Some(Self { separator, names, cube_column, event_column })
        };
        SEPARATORS.into_iter().filter_map(with).max_by_key(|table| table.names.len())
    }

    pub(super) fn has_several_columns(&self) -> bool {
        self.names.len() > 1
    }

    pub(super) fn cell_of(&self, line: &str) -> Option<String> {
        Some(Record::split(line, self.separator, true)?.fields.get(self.cube_column)?.to_string())
    }

    /// The cells of the rows that have arrived, and none at the end of the file.
    pub(super) fn read(&self, lines: &mut Lines, left_out: &mut u64) -> Result<Option<Vec<Cell>>, Failure> {
        let mut ended = false;
        loop {
            let (text, mut line, mut used, mut cells) = (lines.text(), lines.number(), 0, Vec::new());
            while let Some(rest) = text.get(used..).filter(|rest| !rest.is_empty())
                && let Some(record) = Record::split(rest, self.separator, ended || rest.len() > LINE_LIMIT)
            {
                let length = record.length;
                cells.extend(self.cube_text(record, left_out).map(|text| Cell { line, place: None, text }));
                line += memchr::memchr_iter(b'\n', &rest.as_bytes()[..length]).count() as u64;
                used += length;
            }
            if used > 0 {
                lines.take(used);
                return Ok(Some(cells));
            } else if ended {
                return Ok(None);
            }
            ended = !lines.extend()?;
        }
    }

    fn cube_text(&self, mut record: Record<'_>, left_out: &mut u64) -> Option<Result<String, Failure>> {
        let bad_row = |message: String, hint: &str| Some(Err(Failure::new("bad-row", message).with_hint(hint)));
        if record.length > LINE_LIMIT + 1 {
            return Some(Err(Failure::new("limit", "this line is past the limit of 1 MiB")));
        }
        let filled = record.fields.iter().rposition(|field| !field.chars().all(is_blank))? + 1;
        let event = self.event_column.and_then(|column| record.fields.get(column)).map(|event| event.trim());
        // A spreadsheet may have turned 222 into 222.0.
        let event = event.map(|event| event.trim_end_matches('0').strip_suffix(['.', ',']).unwrap_or(event));
        // Files that were joined end to end repeat their header.
        let is_header = self.names.len() <= record.fields.len()
            && record.fields.iter().zip(&self.names).all(|(field, name)| plain_name(field) == *name);
        if is_header || (filled == 1 && is_code_fence(&record.fields[0])) {
            None
        } else if event.is_some_and(|event| !matches!(event, "" | "222")) {
            *left_out += 1;
            None
        } else if filled > self.names.len() || record.fields.len() <= self.cube_column {
            let message =
                format!("the header has {} fields, and this row has {}", self.names.len(), record.fields.len());
            bad_row(message, "put quotes round a field that holds the separator")
        } else if record.unclosed.contains(&self.cube_column) {
            bad_row("a quote is not closed at the end of its field".to_owned(), "close it, or remove it")
        } else {
            Some(Ok(record.fields.swap_remove(self.cube_column).into_owned()))
        }
    }
}

/// Lower case, with spaces between the words.
fn plain_name(field: &str) -> String {
    field.trim_matches(|c: char| is_blank(c) || c == ':').to_lowercase().replace(['_', '-'], " ")
}

impl<'a> Record<'a> {
    /// The first record of the text. None if a quote is still open and the text may go on.
    fn split(text: &'a str, separator: char, is_complete: bool) -> Option<Self> {
        let (mut fields, mut unclosed, mut rest) = (Vec::new(), Vec::new(), text);
        let is_padding = |c: char| c != separator && c != '\n' && is_blank(c);
        loop {
            let mut quoted = None;
            if let Some(inside) = rest.trim_start_matches(is_padding).strip_prefix('"') {
                let end = closing_quote(inside);
                if end.is_none() && !is_complete {
                    return None;
                }
                quoted = end.map(|end| (&inside[..end], inside[end + 1..].trim_start_matches(is_padding)));
                quoted.take_if(|(_, after)| !(after.is_empty() || after.starts_with([separator, '\n'])));
                unclosed.extend(quoted.is_none().then_some(fields.len()));
            }
            let (field, after) =
                quoted.unwrap_or_else(|| rest.split_at(rest.find([separator, '\n']).unwrap_or(rest.len())));
            fields.push(if quoted.is_some() { field.replace("\"\"", "\"").into() } else { field.into() });
            match after.strip_prefix(separator) {
                Some(next) => rest = next,
                None => return Some(Self { fields, unclosed, length: text.len().min(text.len() - after.len() + 1) }),
            }
        }
    }
}

/// The first quote that is not doubled.
fn closing_quote(text: &str) -> Option<usize> {
    let mut at = text.find('"')?;
    while text[at + 1..].starts_with('"') {
        at += 2 + text[at + 2..].find('"')?;
    }
    Some(at)
}
