//! Reading files as people save them: bytes, then text, then lines, then the cubes in them.

mod columns;
mod cstimer;
mod layout;
mod lines;
mod record;
mod table;
mod text;

use std::vec;

use crate::failure::Failure;
pub(crate) use layout::is_decoration;
use lines::Lines;
use table::Table;
pub(crate) use text::Text;

/// The longest line of cube input, in bytes.
pub(crate) const LINE_LIMIT: usize = 1 << 20;

/// The texts of the cubes in a file, whatever its format, as they arrive.
pub(crate) struct Source {
    format: Format,
    /// How many rows were for other puzzles.
    left_out: u64,
}

enum Format {
    List(Lines),
    Table(Lines, Table),
    Export(vec::IntoIter<Cell>),
}

/// Some of a file's cubes. A plain list stays one string, which is most of its speed.
pub(crate) enum Chunk {
    Lines { text: String, first_line: u64 },
    Cells(Vec<Cell>),
}

/// The text of one cube in a table or an export, or why its row has none.
pub(crate) struct Cell {
    pub(crate) line: u64,
    /// Where it is within the line, if the line has several.
    pub(crate) place: Option<String>,
    pub(crate) text: Result<String, Failure>,
}

impl Source {
    /// Recognises the format, reading no further ahead than that takes.
    pub(crate) fn new(text: Text, stickers: bool) -> Result<Self, Failure> {
        layout::recognise(text, stickers)
    }

    pub(crate) fn next_chunk(&mut self) -> Result<Option<Chunk>, Failure> {
        Ok(match &mut self.format {
            Format::List(lines) => (!lines.text().is_empty() || lines.extend()?).then(|| {
                let first_line = lines.number();
                Chunk::Lines { text: lines.take(lines.text().len()), first_line }
            }),
            Format::Table(lines, table) => table.read(lines, &mut self.left_out)?.map(Chunk::Cells),
            Format::Export(cells) => (cells.len() > 0).then(|| Chunk::Cells(cells.take(4096).collect())),
        })
    }

    /// What was assumed about the format.
    pub(crate) fn note(&self) -> Option<&str> {
        if let Format::Table(_, table) = &self.format { table.note.as_deref() } else { None }
    }

    pub(crate) fn left_out(&self) -> u64 {
        self.left_out
    }
}
