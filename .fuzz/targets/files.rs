//! Any bytes give the same rows, numbered in order and with rising lines, however slowly they arrive.
#![no_main]

use std::io::{self, Cursor, Read, Write};
use std::num::NonZeroUsize;

use fewest::ErrorKind;
use fewest::internal::{FileOptions, Form, Input, Piece, Question, solve_file};
use serde_json::Value;

/// What is not text is told from the first read, so that one is never cut short.
const FIRST_READ: u64 = 128;

struct Trickle(Cursor<Vec<u8>>, u64);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = if self.0.position() == 0 { FIRST_READ.max(self.1) } else { self.1 };
        (&mut self.0).take(most).read(buffer)
    }
}

fn rows(bytes: &[u8], flags: u8, most: u64) -> Result<Vec<Value>, ErrorKind> {
    let choice = |bits: u8| ["", "", "2", "a"].get(usize::from(bits % 4)).filter(|name| !name.is_empty())?.parse().ok();
    let form = if flags % 2 == 1 { Form::Stickers } else { Form::Scramble };
    let options = FileOptions { form, column: choice(flags >> 1), session: choice(flags >> 3) };
    // A guess depends on how much it sees at once.
    let input = Input::new(Trickle(Cursor::new(bytes.to_vec()), most), String::new(), "utf-8".parse().ok());
    let question = Question::new(Default::default(), Default::default(), Default::default());
    let mut output = Vec::new();
    let batch =
        solve_file(input, options, question, NonZeroUsize::MIN, |row, out| out.write_all(&serde_json::to_vec(row)?));
    for piece in batch.unwrap() {
        if let Piece::Output(bytes) = piece.map_err(|error| error.kind())? {
            output.extend(bytes);
        }
    }
    Ok(serde_json::Deserializer::from_slice(&output).into_iter().map(Result::unwrap).collect())
}

libfuzzer_sys::fuzz_target!(|input: (u8, u8, &[u8])| {
    let (flags, most, bytes) = input;
    let [whole, slow] = [u64::MAX, u64::from(most) + 16].map(|most| rows(bytes, flags, most));
    assert_eq!(whole, slow);
    let rows = whole.unwrap_or_default();
    assert!(rows.is_sorted_by_key(|row| row["line"].as_u64().unwrap()));
    assert!((1..).zip(&rows).all(|(number, row)| row["row"] == number));
});
