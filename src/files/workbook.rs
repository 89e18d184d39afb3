//! The rows of an xlsx or ods workbook.

use std::fmt::{Display, Write as _};
use std::io::{self, BufReader, Cursor, Read};

use calamine::{Data, Ods, Reader, Xlsx, XlsxError};
use quick_xml::events::Event;
use zip::ZipArchive;

use super::{Input, Record};
use crate::limits::WORKBOOK;
use crate::{Error, ErrorKind};

const UNPACKED: &str = "this workbook, once unpacked,";

pub(crate) enum Part<'a> {
    /// The name of the tab that the next rows are on.
    Tab(&'a str),
    /// A row that isn't empty, up to its last cell that isn't.
    Row(&'a Record),
}

pub(crate) fn is_zip(input: &mut Input) -> Result<bool, Error> {
    input.starts_with(b"PK\x03\x04")
}

pub(crate) fn read(input: &mut Input, visit: &mut dyn FnMut(Part<'_>) -> Result<(), Error>) -> Result<(), Error> {
    let bytes = input.read_bytes(WORKBOOK, "this workbook")?;
    let mut archive = ZipArchive::new(Cursor::new(&bytes)).map_err(unreadable)?;
    // An archive may lie about its sizes, so they are measured.
    let mut size = 0;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(unreadable)?.take(WORKBOOK.most as u64 + 1);
        size += io::copy(&mut part, &mut io::sink()).map_err(unreadable)? as usize;
        WORKBOOK.check(size, UNPACKED)?;
    }
    let mut rows = Rows { visit, record: Record::default(), size: 0 };
    if let Ok(content) = archive.by_name("content.xml") {
        WORKBOOK.check(size_as_grid(content).map_err(unreadable)?, UNPACKED)?;
        let mut workbook = Ods::new(Cursor::new(&bytes)).map_err(unreadable)?;
        for name in workbook.sheet_names() {
            let cells = workbook.worksheet_range(&name).map_err(unreadable)?;
            let (top, left) = cells.start().unwrap_or_default();
            rows.start_tab(&name)?;
            for (row, column, value) in cells.used_cells() {
                rows.add((top + row as u32, left + column as u32), value)?;
            }
        }
    } else {
        let mut workbook = Xlsx::new(Cursor::new(&bytes)).map_err(unreadable)?;
        for name in workbook.sheet_names() {
            let mut cells = match workbook.worksheet_cells_reader(&name) {
                Err(XlsxError::NotAWorksheet(_)) => continue,
                cells => cells.map_err(unreadable)?,
            };
            rows.start_tab(&name)?;
            while let Some(cell) = cells.next_cell().map_err(unreadable)? {
                rows.add(cell.get_position(), &cell.get_value().clone().into())?;
            }
        }
    }
    rows.end_row()
}

fn unreadable(error: impl Display) -> Error {
    let why = error.to_string().escape_debug().take(200).collect::<String>().replace("\\'", "'");
    Error::new(ErrorKind::NotText, format!("this is neither text nor a sound xlsx or ods workbook: {why}"))
        .with_hint("unpack it if it is an archive, or save it again")
}

/// Gathers cells into records.
struct Rows<'a> {
    visit: &'a mut dyn FnMut(Part<'_>) -> Result<(), Error>,
    record: Record,
    /// As CSV. Shared texts and far-off cells can make that much more than the file holds.
    size: usize,
}

impl Rows<'_> {
    fn start_tab(&mut self, name: &str) -> Result<(), Error> {
        self.end_row()?;
        (self.visit)(Part::Tab(name))
    }

    fn add(&mut self, (row, column): (u32, u32), value: &Data) -> Result<(), Error> {
        let (line, column) = (u64::from(row) + 1, column as usize);
        if *value == Data::Empty {
            return Ok(());
        } else if line != self.record.line || column < self.record.len() {
            self.end_row()?;
            self.record.line = line;
        }
        let Record { text, ends, .. } = &mut self.record;
        WORKBOOK.check((self.size + text.len()).saturating_add(column), UNPACKED)?;
        ends.resize(column, text.len());
        let _ = match value {
            // A time is stored in days, or in ods as PT00H01M02.5S.
            Data::DateTime(time) if time.as_f64() < 1.0 => write!(text, "{:.3}", time.as_f64() * 86_400.0),
            Data::DurationIso(time) => write!(text, "{}", time.trim_matches(['P', 'T', 'S']).replace(['H', 'M'], ":")),
            _ => write!(text, "{value}"),
        };
        ends.push(text.len());
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), Error> {
        if self.record.len() > 0 {
            self.size += self.record.text.len() + self.record.len();
            (self.visit)(Part::Row(&self.record))?;
        }
        self.record.restart(0);
        Ok(())
    }
}

/// About the bytes that ods tables take as the grids that they are read into. A few bytes of XML
/// can repeat a cell millions of times, or put one in the far corner.
fn size_as_grid(content: impl Read) -> Result<usize, quick_xml::Error> {
    const CELL: f64 = 16.0;
    let (mut reader, mut buffer) = (quick_xml::Reader::from_reader(BufReader::new(content)), Vec::new());
    let (mut rows, mut columns, mut row_repeats, mut cell_repeats) = (0.0, 0.0, 1.0, 1.0);
    let (mut height, mut width, mut size) = (0.0, 0.0_f64, 0.0);
    loop {
        buffer.clear();
        let tag = match reader.read_event_into(&mut buffer)? {
            Event::Start(tag) | Event::Empty(tag) => tag,
            Event::Text(text) => {
                size += text.trim().len() as f64 * row_repeats * cell_repeats;
                continue;
            }
            Event::Eof => return Ok((size + height * width * CELL) as usize),
            _ => continue,
        };
        let attribute = |name: &str| tag.try_get_attribute(name).ok().flatten().map(|found| found.value);
        let count = |name: &str| attribute(name).and_then(|count| count.parse::<u64>().ok()).unwrap_or(1) as f64;
        match tag.name().0 {
            "table:table" => (size, rows, height, width) = (size + height * width * CELL, 0.0, 0.0, 0.0),
            "table:table-row" => {
                (row_repeats, cell_repeats) = (count("table:number-rows-repeated"), 1.0);
                (rows, columns) = (rows + row_repeats, 0.0);
            }
            "table:table-cell" | "table:covered-table-cell" => {
                cell_repeats = count("table:number-columns-repeated");
                columns += cell_repeats;
                if tag.contains("value") || tag.contains("formula") {
                    (height, width) = (rows, width.max(columns));
                    size += tag.len() as f64 * (row_repeats * cell_repeats - 1.0);
                }
            }
            "text:s" => size += count("text:c") * row_repeats * cell_repeats,
            _ => {}
        }
    }
}
