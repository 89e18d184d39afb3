//! The cubes of one chunk of a file, and the errors of the rows that have none.

use fewest::cube::Cube;

use crate::failure::{Exhibit, Failure};
use crate::input::{Chunk, is_decoration};

#[derive(Default)]
pub(super) struct Rows {
    /// The line of each row.
    pub(super) lines: Vec<u64>,
    /// The cubes of the good rows lie together, so that the solver can walk them side by side.
    pub(super) cubes: Vec<Cube>,
    /// Each bad row's index in `lines`.
    pub(super) failures: Vec<(usize, Failure)>,
    /// Each assumption, and the first line that needed it.
    pub(super) notes: Vec<(String, u64)>,
}

impl Rows {
    pub(super) fn read(&mut self, chunk: Chunk, stickers: bool) {
        self.lines.clear();
        self.cubes.clear();
        match chunk {
            Chunk::Lines { text, first_line } => {
                let mut start = 0;
                for (line, end) in (first_line..).zip(memchr::memchr_iter(b'\n', text.as_bytes())) {
                    if let Err(error) = self.add(&text[start..end], line, stickers)
                        && !is_decoration(&text[start..end])
                    {
                        self.refuse(line, None, Failure::about(&text[start..end], &error), "");
                    }
                    start = end + 1;
                }
            }
            Chunk::Cells(cells) => {
                for cell in cells {
                    let add = |text: String| {
                        self.add(&text, cell.line, stickers).map_err(|error| Failure::about(&text, &error))
                    };
                    if let Err(failure) = cell.text.and_then(add) {
                        self.refuse(cell.line, cell.place, failure, " of its cube");
                    }
                }
            }
        }
    }

    #[inline]
    fn add(&mut self, text: &str, line: u64, stickers: bool) -> Result<(), fewest::Error> {
        let note = |note: &str| {
            if self.notes.iter().all(|(known, _)| known != note) {
                self.notes.push((note.to_owned(), line));
            }
        };
        if let Some(cube) = super::read(text, stickers, note)? {
            self.lines.push(line);
            self.cubes.push(cube);
        }
        Ok(())
    }

    #[cold]
    fn refuse(&mut self, line: u64, place: Option<String>, mut failure: Failure, column_of: &str) {
        let mut places = vec![format!("line {line}")];
        places.extend(place);
        // A row's error is one line, so the place is named instead of drawn.
        if let Some(exhibit) = failure.exhibit.take_if(|exhibit| matches!(**exhibit, Exhibit::Place { .. }))
            && let Exhibit::Place { text, span } = *exhibit
            && span.len() < text.len()
        {
            places.push(format!("column {}{column_of}", text[..span.start].chars().count() + 1));
        }
        self.failures.push((self.lines.len(), failure.within(&places.join(", "))));
        self.lines.push(line);
    }
}
