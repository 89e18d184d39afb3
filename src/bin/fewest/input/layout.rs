//! Telling a plain list from a table and from a timer's export.

use fewest::cube::{Notation, Stickers};

use super::lines::Lines;
use super::table::Table;
use super::{Format, LINE_LIMIT, Source, Text, columns, cstimer};
use crate::failure::Failure;

/// How many lines with text, after the first, are searched for a header.
const LOOK_AHEAD: usize = 20;
/// csTimer's text export has a block of statistics for each average that its user follows.
const LOOK_AHEAD_IN_STATISTICS: usize = 200;

pub(super) fn recognise(text: Text, stickers: bool) -> Result<Source, Failure> {
    let is_typed = text.is_typed;
    let mut lines = Lines::new(text);
    let list = |lines: Lines| Ok(Source { format: Format::List(lines), left_out: 0 });
    if is_typed || !skip_blank_lines(&mut lines)? {
        return list(lines);
    }
    let first = lines.text().lines().next().unwrap_or_default();
    if is_cube(first, stickers) {
        return list(lines);
    } else if let Some(inside) = lines.text().trim_start_matches(is_blank).strip_prefix('{')
        && matches!(inside.trim_start().chars().next(), None | Some('"' | '}'))
    {
        return cstimer::read(lines);
    }
    let reach = if first.contains("csTimer") { LOOK_AHEAD_IN_STATISTICS } else { LOOK_AHEAD };
    let Some(header) = find_header(&mut lines, reach, stickers)? else { return list(lines) };
    lines.take(header.end);
    match header.table.filter(|table| table.has_several_columns()) {
        Some(table) => Ok(Source { format: Format::Table(lines, table), left_out: 0 }),
        None => list(lines),
    }
}

struct Header {
    /// Where the rows start.
    end: usize,
    /// None under `Time List:`.
    table: Option<Table>,
}

/// A line that names a scramble column may still be a title or a comment, so the search goes on
/// until a row bears it out. A cube with no header above it, even a mistyped one, is never a title.
fn find_header(lines: &mut Lines, reach: usize, stickers: bool) -> Result<Option<Header>, Failure> {
    let (mut header, mut header_is_comment): (Option<Header>, bool) = (None, false);
    let (mut end, mut seen) = (0, 0);
    while seen <= reach && end <= LINE_LIMIT && (end < lines.text().len() || lines.extend()?) {
        let line = lines.text()[end..].lines().next().unwrap_or_default();
        end += line.len() + 1;
        if line.chars().all(is_blank) {
            continue;
        }
        seen += 1;
        let table = header.as_ref().and_then(|header| header.table.as_ref());
        if table.is_some_and(|table| table.is_row(line)) {
            break;
        } else if is_time_list(line) {
            return Ok(Some(Header { end, table: None }));
        } else if let Some(table) = Table::from_header(line, stickers) {
            (header, header_is_comment) = (Some(Header { end, table: Some(table) }), Notation::parse(line).is_ok());
        } else if is_cube(line, stickers) || (header.is_none() && is_mistyped_scramble(line)) {
            return Ok(header.filter(|_| !header_is_comment));
        }
    }
    Ok(header)
}

/// Returns false if there is nothing else.
fn skip_blank_lines(lines: &mut Lines) -> Result<bool, Failure> {
    while lines.extend()? {
        let text = lines.text();
        let blank = text.len() - text.trim_start_matches(is_blank).len();
        lines.take(text[..blank].rfind('\n').map_or(0, |end| end + 1));
        if !lines.text().is_empty() {
            return Ok(true);
        }
    }
    Ok(false)
}

pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// A list's heading again, or the fence round a block of text that was copied from a chat.
pub(crate) fn is_decoration(line: &str) -> bool {
    matches!(line.trim_matches(is_blank).strip_prefix("```"), Some("" | "text" | "txt" | "csv" | "tsv"))
        || columns::is_scramble_name(&columns::plain_name(line))
}

fn is_time_list(line: &str) -> bool {
    line.trim_matches(is_blank).eq_ignore_ascii_case("Time List:")
}

/// Whether two moves or more come before the first fault.
fn is_mistyped_scramble(line: &str) -> bool {
    let Some(fault) = Notation::parse(line).err().and_then(|error| error.span()) else { return false };
    let start = &line[..fault.start];
    start.matches(['R', 'U', 'F', 'L', 'D', 'B']).count() >= 2 && is_cube(start, false)
}

pub(super) fn is_cube(text: &str, stickers: bool) -> bool {
    if !stickers {
        return Notation::parse(text).is_ok_and(|notation| !notation.is_empty());
    }
    // A title or a header may have 24 characters too, but not so few different ones.
    text.parse::<Stickers>().is_ok_and(|stickers| {
        let symbols = stickers.symbols();
        (0..24).filter(|&place| !symbols[..place].contains(&symbols[place])).count() <= 8
    })
}
