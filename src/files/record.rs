//! One row of a table.

use crate::text::is_all_blank;

/// A row's fields, in one string that the next row can reuse.
#[derive(Clone, Default)]
pub(crate) struct Record {
    /// Where it starts: a line of text, or a workbook's row, from 1.
    pub(crate) line: u64,
    pub(super) text: String,
    pub(super) ends: Vec<usize>,
    /// The bytes between two fields in `text`: 1 if it is a line with its separators, or else 0.
    pub(super) gap: usize,
}

impl Record {
    pub(crate) fn of_one_field(line: u64, text: &str) -> Self {
        Self { line, text: text.to_owned(), ends: vec![text.len()], gap: 0 }
    }

    pub(crate) fn len(&self) -> usize {
        self.ends.len()
    }

    /// A field, or nothing for a column past the last.
    #[inline]
    pub(crate) fn field(&self, column: usize) -> &str {
        let start = column.checked_sub(1).and_then(|before| self.ends.get(before)).map_or(0, |end| end + self.gap);
        self.ends.get(column).map_or("", |&end| &self.text[start..end])
    }

    pub(crate) fn fields(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|column| self.field(column))
    }

    /// All the fields, run together.
    pub(crate) fn text(&self) -> String {
        self.fields().collect()
    }

    /// How many fields are not blank.
    pub(crate) fn filled(&self) -> usize {
        self.fields().filter(|field| !is_all_blank(field)).count()
    }

    pub(super) fn restart(&mut self, line: u64) {
        (self.line, self.gap) = (line, 0);
        self.text.clear();
        self.ends.clear();
    }
}
