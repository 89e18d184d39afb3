//! One row of a table.

use crate::text::is_all_blank;

/// A row's fields, in one string that the next row can reuse.
#[derive(Clone, Default)]
pub(crate) struct Record {
    /// Where it starts: a line of text, or a workbook's row, from 1.
    pub(crate) line: u64,
    pub(super) text: String,
    pub(super) ends: Vec<usize>,
}

impl Record {
    pub(crate) fn of_one_field(line: u64, text: &str) -> Self {
        Self { line, text: text.to_owned(), ends: vec![text.len()] }
    }

    pub(crate) fn len(&self) -> usize {
        self.ends.len()
    }

    /// A field, or nothing for a column past the last.
    pub(crate) fn field(&self, column: usize) -> &str {
        let start = column.checked_sub(1).and_then(|before| self.ends.get(before)).copied().unwrap_or(0);
        self.ends.get(column).map_or("", |&end| &self.text[start..end])
    }

    pub(crate) fn fields(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|column| self.field(column))
    }

    /// All the fields, run together.
    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// How many fields are not blank.
    pub(crate) fn filled(&self) -> usize {
        self.fields().filter(|field| !is_all_blank(field)).count()
    }

    pub(super) fn restart(&mut self, line: u64) {
        self.line = line;
        self.text.clear();
        self.ends.clear();
    }
}
