//! CSV and TSV files with a scramble column.

use super::columns::{self, plain_name};
use super::layout::{is_blank, is_cube, is_decoration};
use super::lines::Lines;
use super::record::Record;
use super::{Cell, LINE_LIMIT};
use crate::failure::Failure;

const SEPARATORS: [char; 4] = ['|', ';', ',', '\t'];

pub(super) struct Table {
    separator: char,
    stickers: bool,
    /// The header's fields, as `plain_name` gives them.
    names: Vec<String>,
    cube_column: usize,
    puzzle_column: Option<usize>,
    /// Says which column is read, if the header leaves a choice.
    pub(super) note: Option<String>,
}

impl Table {
    pub(super) fn from_header(line: &str, stickers: bool) -> Option<Self> {
        let with = |separator: char| {
            let fields = Record::split(line, separator, true)?.fields;
            let names: Vec<String> = fields.iter().map(|field| plain_name(field)).collect();
            let likely = columns::of_cubes(&names, stickers);
            let cube_column = *likely.first()?;
            let note = (likely.len() > 1).then(|| {
                format!(
                    "of {} scramble columns, only the first is read: {}",
                    likely.len(),
                    fields[cube_column].trim_matches(is_blank)
                )
            });
            let puzzle_column = names.iter().position(|name| columns::names_the_puzzle(name));
            Some(Self { separator, stickers, names, cube_column, puzzle_column, note })
        };
        SEPARATORS.into_iter().filter_map(with).max_by_key(|table| table.names.len())
    }

    pub(super) fn has_several_columns(&self) -> bool {
        self.names.len() > 1
    }

    /// Whether this line, read by itself, has a cube in the right column.
    pub(super) fn is_row(&self, line: &str) -> bool {
        let record = Record::split(line, self.separator, true);
        record
            .is_some_and(|record| record.fields.get(self.cube_column).is_some_and(|cell| is_cube(cell, self.stickers)))
    }

    /// The cells of the rows that have arrived, and none at the end of the file.
    pub(super) fn read(&self, lines: &mut Lines, left_out: &mut u64) -> Result<Option<Vec<Cell>>, Failure> {
        let mut ended = false;
        loop {
            let (text, mut line, mut used, mut cells) = (lines.text(), lines.number(), 0, Vec::new());
            while used < text.len()
                && let Some(record) = self.first_record(&text[used..], ended)
            {
                let length = record.length;
                cells.extend(self.cube_text(record, left_out).map(|text| Cell { line, place: None, text }));
                line += memchr::memchr_iter(b'\n', &text.as_bytes()[used..][..length]).count() as u64;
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

    /// Quotes may hold line breaks. But if the lines are rows by themselves, the quotes were strays.
    fn first_record<'a>(&self, text: &'a str, ended: bool) -> Option<Record<'a>> {
        let record = Record::split(text, self.separator, ended || text.len() > LINE_LIMIT)?;
        let (first, others) = text[..record.length].split_at(text.find('\n')? + 1);
        if others.lines().any(|line| self.is_row(line)) && self.is_row(first) {
            return Record::split(first, self.separator, true);
        }
        Some(record)
    }

    fn cube_text(&self, mut record: Record<'_>, left_out: &mut u64) -> Option<Result<String, Failure>> {
        let bad_row = |message: String, hint: &str| Some(Err(Failure::new("bad-row", message).with_hint(hint)));
        if record.length > LINE_LIMIT + 1 {
            return Some(Err(Failure::new("limit", "this line is past the limit of 1 MiB")));
        }
        let (fields, names) = (&record.fields, &self.names);
        let filled = fields.iter().rposition(|field| !field.chars().all(is_blank))? + 1;
        let is_other_puzzle =
            |column: usize| fields.get(column).is_some_and(|value| columns::is_other_puzzle(&names[column], value));
        let wrong_count = |hint: &str| {
            bad_row(format!("the header has {} fields, and this row has {}", names.len(), fields.len()), hint)
        };
        // Files that were joined end to end repeat their header.
        let is_header =
            names.len() <= fields.len() && fields.iter().zip(names).all(|(field, name)| plain_name(field) == *name);
        if is_header || (filled == 1 && is_decoration(&fields[0])) {
            None
        } else if fields.len() <= self.cube_column {
            wrong_count("use the header's separator")
        } else if self.puzzle_column.is_some_and(is_other_puzzle) {
            *left_out += 1;
            None
        } else if filled > names.len() {
            wrong_count("put quotes round a field that holds the separator")
        } else if record.unclosed.contains(&self.cube_column) {
            bad_row("a quote is not closed at the end of its field".to_owned(), "close it, or remove it")
        } else {
            Some(Ok(record.fields.swap_remove(self.cube_column).into_owned()))
        }
    }
}
