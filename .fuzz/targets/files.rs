//! Any bytes give the same rows, in rising order of lines, however slowly they arrive.
#![no_main]
#![allow(dead_code, unused_imports, reason = "the program uses the rest of its modules")]

#[path = "../../src/bin/fewest/failure.rs"]
mod failure;
#[path = "../../src/bin/fewest/input/mod.rs"]
mod input;

use std::io::{self, Cursor, Read};

use failure::Failure;
use input::{Chunk, Source, Text};

/// The encoding is told from the first read, so that one is never cut short.
const FIRST_READ: u64 = 256;

struct Trickle(Cursor<Vec<u8>>, u64);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = if self.0.position() == 0 { FIRST_READ } else { self.1 };
        (&mut self.0).take(most).read(buffer)
    }
}

fn rows(bytes: &[u8], stickers: bool, most: u64) -> Result<Vec<(u64, Option<String>)>, Failure> {
    let mut source = Source::new(Text::new(Trickle(Cursor::new(bytes.to_vec()), most), "input".as_ref()), stickers)?;
    let mut rows = Vec::new();
    while let Some(chunk) = source.next_chunk()? {
        match chunk {
            Chunk::Lines { text, first_line } => {
                rows.extend((first_line..).zip(text.lines().map(|line| Some(line.to_owned()))))
            }
            Chunk::Cells(cells) => rows.extend(cells.into_iter().map(|cell| (cell.line, cell.text.ok()))),
        }
    }
    Ok(rows)
}

libfuzzer_sys::fuzz_target!(|input: (bool, u8, &[u8])| {
    let (stickers, most, bytes) = input;
    let [whole, slow] =
        [u64::MAX, u64::from(most) + 1].map(|most| rows(bytes, stickers, most).map_err(|failure| failure.kind));
    assert!(whole.iter().all(|rows| rows.is_sorted_by_key(|row| row.0)));
    assert_eq!(whole, slow);
});
