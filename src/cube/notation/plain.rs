//! The parser's short cut for face turns and rotations in their usual spellings, such as
//! `R U2 F'` or `RU2F’`, with no branch that depends on the moves.
//!
//! It never refuses anything: what it doesn't know goes to the full parser. A test holds the two
//! to the same meaning.

use std::{array, hint};

use super::annotations;
use super::assumptions::Assumptions;
use crate::cube::Cube;
use crate::cube::cursor::Cursor;
use crate::cube::engine::geometry::{CORNERS, Permutation, ROTATIONS, TURNS};
use crate::limits;

/// A move's turn is three times its letter's index, plus its quarters less one.
const LETTERS: &[u8; 9] = b"URFDLByxz";
/// No two end in the same byte.
const AMOUNTS: [(&str, u8); 6] = [("2", 2), ("'", 3), ("’", 3), ("‘", 3), ("′", 3), ("´", 3)];
/// The turn that does nothing, after the 27 others.
const NO_TURN: usize = 27;

/// Each array is padded so that a byte needs no bounds check. Together they need one register.
struct Tables {
    /// For a move's first byte: its turn by one quarter, or too much for a turn.
    first: [u8; 256],
    /// For a move's last byte.
    last: [Ending; 256],
    /// The permutation of each two turns in a row.
    pairs: [u8; (NO_TURN + 1) * (NO_TURN + 1) * 24 + 256],
}

#[derive(Clone, Copy)]
struct Ending {
    /// The move's bytes, the first lowest, with 0 for its letter.
    bytes: u32,
    length: u8,
    /// The bits of four bytes that are not the move's.
    spare_bits: u8,
    /// What it adds to the letter's turn.
    amount: u8,
}

static TABLES: Tables = {
    const fn permutation(turn: usize) -> Permutation {
        match turn {
            ..18 => TURNS[turn / 3][turn % 3 + 1],
            18..NO_TURN => ROTATIONS[turn / 3 - 6][turn % 3 + 1],
            _ => Permutation::IDENTITY,
        }
    }
    let letter_alone = Ending { bytes: 0, length: 1, spare_bits: 24, amount: 0 };
    let mut tables = Tables { first: [u8::MAX; _], last: [letter_alone; _], pairs: [0; _] };
    let mut i = 0;
    while i < (NO_TURN + 1) * (NO_TURN + 1) {
        let both = permutation(i / (NO_TURN + 1)).then(&permutation(i % (NO_TURN + 1)));
        tables.pairs.split_at_mut(24 * i).1.split_at_mut(24).0.copy_from_slice(&both.0);
        if i < LETTERS.len() {
            tables.first[LETTERS[i] as usize] = 3 * i as u8;
        }
        if i < AMOUNTS.len() {
            let (text, mut bytes) = (AMOUNTS[i].0.as_bytes(), [0; 4]);
            bytes.split_at_mut(1).1.split_at_mut(text.len()).0.copy_from_slice(text);
            let (bytes, length, amount) = (u32::from_le_bytes(bytes), 1 + text.len() as u8, AMOUNTS[i].1 - 1);
            tables.last[text[text.len() - 1] as usize] = Ending { bytes, length, spare_bits: 32 - 8 * length, amount };
        }
        i += 1;
    }
    tables
};

#[inline(always)]
pub(super) fn read(text: &str) -> Option<Cube> {
    // A web page reads few cubes, and is smaller without the tables.
    if cfg!(target_family = "wasm") || text.len() > limits::LINE.most {
        return None;
    }
    let moves = text.trim_ascii();
    let moves = if moves.as_bytes().first()?.is_ascii_alphabetic() { moves } else { between_annotations(text)? };
    tops(moves.as_bytes()).map(|tops| Cube::from_tops(tops.to_le_bytes()))
}

/// What stands after a line's numbering and time, and before its date.
#[inline(never)]
fn between_annotations(text: &str) -> Option<&str> {
    let (mut cursor, mut assumptions) = (Cursor::new(text), Assumptions::default());
    annotations::eat_heading(&mut cursor, &mut assumptions);
    let mut moves = cursor.rest().trim_ascii();
    if moves.bytes().fold(false, |found, byte| found | (byte == b'@')) {
        let mut date = Cursor::new(&moves[moves.bytes().position(|byte| byte == b'@')?..]);
        moves = moves[..moves.len() - date.text.len()].strip_suffix(' ')?.trim_ascii_end();
        (annotations::eat_date(&mut date) && date.peek().is_none()).then_some(())?;
    }
    assumptions.notes().next().is_none().then_some(moves)
}

/// Reads from the end, tracing the eight top and bottom places back to where their stickers started.
/// Inlined, it would have too few registers.
#[inline(never)]
fn tops(mut text: &[u8]) -> Option<u64> {
    let mut tops: [usize; 8] = array::from_fn(|corner| CORNERS[corner][0].into());
    let mut pairs = 0;
    let is_even = loop {
        let second = take_last_turn(&mut text)?;
        let first = if text.is_empty() { NO_TURN } else { take_last_turn(&mut text)? };
        let sources: &[u8; 256] = TABLES.pairs[24 * (first * (NO_TURN + 1) + second)..].first_chunk()?;
        tops.iter_mut().for_each(|place| *place = sources[*place % 256].into());
        pairs += 1;
        if text.is_empty() {
            break first != NO_TURN;
        }
    };
    // Twenty-four letters may be stickers, which the full parser checks.
    (pairs != 12 || !is_even).then(|| tops.iter().rev().fold(0, |packed, &place| packed << 8 | place as u64))
}

/// Takes a move from the end of the text, and any one space before it.
#[inline(always)]
fn take_last_turn(text: &mut &[u8]) -> Option<usize> {
    let last = *text.last()?;
    let ending = &TABLES.last[usize::from(last)];
    // The next move waits for this, so ASCII does without the table: bit 6 is set in a letter, and not in an amount.
    let mut length = 2_usize.wrapping_sub((last >> 6).into());
    if !last.is_ascii() {
        hint::cold_path();
        length = ending.length.into();
    }
    let last_four = text.last_chunk().map_or_else(
        || {
            let byte = |back: usize| u32::from(text[text.len().saturating_sub(back)]) * u32::from(back <= text.len());
            byte(1) << 24 | byte(2) << 16 | byte(3) << 8
        },
        |&bytes| u32::from_le_bytes(bytes),
    );
    let letter = last_four.wrapping_shr(ending.spare_bits.into()) ^ ending.bytes;
    let turn = usize::from(*TABLES.first.get(letter as usize)?) + usize::from(ending.amount);
    *text = text.get(..text.len().wrapping_sub(length))?;
    if let [rest @ .., b' '] = *text {
        *text = rest;
    } else {
        // As a branch this costs nothing, since a file spaces all its moves alike.
        hint::cold_path();
    }
    (turn < NO_TURN).then_some(turn)
}

#[cfg(test)]
mod tests {
    use super::super::parser;
    use super::*;

    #[test]
    fn it_agrees_with_the_full_parser() {
        let heads = ["", "", " ", "12. ", "3) 4.29   ", "7\t", "- ", "> ", "#1 ", "(2) ", "2x2: ", "1. \"", "1. *"];
        let ends = ["", "", " ", "\n", "   @2025-01-02 10:00:00", " @N/A", "@12", " @1 R", " @1/", " (2)", "*"];
        let strays =
            ["\0", " ", "\t", ",", "'", "2", "w", "i", "r", "`", "@", "é", "²", "™", "\u{200b}", "\u{c}", "E1 ", "."];
        let (mut random, mut taken) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..50_000 {
            let mut parts = vec![random.choice(heads).unwrap()];
            for _ in 0..random.choice([0, 1, 2, 11, 24, 25, 70]).unwrap() {
                let letter = str::from_utf8(&LETTERS[random.usize(..9)..][..1]).unwrap();
                let amount = AMOUNTS.get(random.usize(..9)).map_or("", |amount| amount.0);
                parts.extend([letter, amount, random.choice(["", " "]).unwrap()]);
            }
            parts.extend(random.choice(ends));
            if random.bool() {
                parts.insert(random.usize(..=parts.len()), random.choice(strays).unwrap());
            }
            let text = parts.concat();
            let Some(cube) = read(&text) else { continue };
            let (effect, parsed) = parser::parse(&text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
            assert_eq!(cube, Cube::from_permutation(&effect), "{text:?}");
            assert!(parsed.has_moves && !parsed.has_columns && parsed.assumptions.notes().count() == 0, "{text:?}");
            taken += 1;
        }
        assert!(taken > 5000, "{taken}");
    }
}
