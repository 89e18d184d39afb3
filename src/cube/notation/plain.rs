//! The parser's short cut for face turns and rotations in their usual spellings, such as
//! `R U2 F'` or `RU2F’`, with no branch that depends on the moves.
//!
//! It never refuses anything: what it doesn't know goes to the full parser. A test holds the two
//! to the same meaning.

use std::array;

use super::annotations;
use super::assumptions::Assumptions;
use crate::cube::Cube;
use crate::cube::cursor::Cursor;
use crate::cube::engine::geometry::{CORNERS, Permutation, ROTATIONS, TURNS};
use crate::limits;

/// A word is a letter, an amount and a gap. Its turn is three times its letter's index, plus its quarters less one.
const LETTERS: &[u8; 9] = b"URFDLByxz";
const AMOUNTS: [(&str, usize); 8] = [("", 1), ("2", 2), ("'", 3), ("’", 3), ("′", 3), ("´", 3), ("2'", 2), ("2’", 2)];
const GAPS: [&str; 2] = ["", " "];
/// The turns, and last one that does nothing.
const TURN_COUNT: usize = 28;
/// The bytes that one mask covers.
const WINDOW: usize = 64;

/// A hash table with no collisions. A word stands in the top bytes of its slot, and its turn in the lowest.
struct Words {
    factor: u64,
    slots: [u64; 2048],
}

const fn slot(word: u64, factor: u64) -> usize {
    (word.wrapping_mul(factor) >> 53) as usize
}

static WORDS: Words = {
    let mut words = Words { factor: 1, slots: [0; _] };
    let mut i = 0;
    while i < LETTERS.len() * AMOUNTS.len() * GAPS.len() {
        let (letter, rest) = (i % LETTERS.len(), i / LETTERS.len());
        let ((amount, quarters), gap) = (AMOUNTS[rest % AMOUNTS.len()], GAPS[rest / AMOUNTS.len()]);
        let word = followed_by(followed_by((LETTERS[letter] as u64) << 56, amount.as_bytes()), gap.as_bytes());
        let slot = &mut words.slots[slot(word, words.factor)];
        if *slot == 0 {
            (*slot, i) = (word | (3 * letter + quarters - 1) as u64, i + 1);
        } else {
            (words, i) = (Words { factor: words.factor.wrapping_mul(0x9e37_79b9_7f4a_7c15), slots: [0; _] }, 0);
        }
    }
    words
};

const fn followed_by(word: u64, bytes: &[u8]) -> u64 {
    if let [first, rest @ ..] = bytes { followed_by(word >> 8 | (*first as u64) << 56, rest) } else { word }
}

/// The permutation of each two turns in a row, padded so that any byte can index one with no bounds check.
static PAIRS: [u8; TURN_COUNT * TURN_COUNT * 24 + 256] = {
    const fn permutation(turn: usize) -> Permutation {
        match turn {
            ..18 => TURNS[turn / 3][turn % 3 + 1],
            18..27 => ROTATIONS[turn / 3 - 6][turn % 3 + 1],
            _ => Permutation::IDENTITY,
        }
    }
    let (mut pairs, mut i) = ([0; _], 0);
    while i < TURN_COUNT * TURN_COUNT {
        let both = permutation(i / TURN_COUNT).then(&permutation(i % TURN_COUNT));
        pairs.split_at_mut(24 * i).1.split_at_mut(24).0.copy_from_slice(&both.0);
        i += 1;
    }
    pairs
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
    (assumptions.notes().next().is_none() && !moves.is_empty()).then_some(moves)
}

/// Reads from the end, tracing the eight top and bottom places back to where their stickers started.
/// Inlined, it would have too few registers.
#[inline(never)]
fn tops(mut text: &[u8]) -> Option<u64> {
    let mut tops: [usize; 8] = array::from_fn(|corner| CORNERS[corner][0].into());
    let mut moves = 0;
    while !text.is_empty() {
        let mut turns = [TURN_COUNT as u8 - 1; WINDOW];
        let (count, length) = last_turns(&text[text.len().saturating_sub(WINDOW)..], &mut turns)?;
        for &[second, first] in &turns.as_chunks().0[..count.div_ceil(2)] {
            let sources: &[u8; 256] =
                PAIRS[24 * (usize::from(first) * TURN_COUNT + usize::from(second))..].first_chunk()?;
            tops.iter_mut().for_each(|place| *place = sources[*place % 256].into());
        }
        (text, moves) = (&text[..text.len() - length], moves + count);
    }
    // Twenty-four letters may be stickers, which the full parser checks.
    (moves != 24).then(|| tops.iter().rev().fold(0, |packed, &place| packed << 8 | place as u64))
}

/// Writes the turns of the words that start in a window, the last first. Gives their number and their bytes.
#[inline(always)]
fn last_turns(window: &[u8], turns: &mut [u8; WINDOW]) -> Option<(usize, usize)> {
    let mut padded = [0; WINDOW + 8];
    padded[WINDOW - window.len()..WINDOW].copy_from_slice(window);
    // Bit i is set if the byte i from the end is 0b01…, as a letter is, and no other byte of a word.
    let mut letters = padded[..WINDOW].as_chunks().0.iter().fold(0_u64, |letters, &bytes| {
        let bytes = u64::from_le_bytes(bytes);
        letters << 8 | ((bytes & !bytes >> 1) >> 6 & 0x0101_0101_0101_0101).wrapping_mul(0x8040_2010_0804_0201) >> 56
    });
    let (mut count, mut done) = (0, 0);
    while letters != 0 {
        let through = letters.trailing_zeros() as usize + 1;
        let length = Some(through - done).filter(|&length| length < 8)?;
        let word = u64::from_le_bytes(*padded[WINDOW - through..].first_chunk()?) << (64 - 8 * length);
        let turn = Some(WORDS.slots[slot(word, WORDS.factor)] ^ word).filter(|&turn| turn < 256)?;
        turns[count % WINDOW] = turn as u8;
        (count, done, letters) = (count + 1, through, letters & (letters - 1));
    }
    (count > 0).then_some((count, done))
}

#[cfg(test)]
mod tests {
    use super::super::parser;
    use super::*;

    #[test]
    fn it_agrees_with_the_full_parser() {
        let heads = ["", "", " ", "12. ", "3) 4.29   ", "7\t", "- ", "> ", "#1 ", "(2) ", "2x2: ", "1. \"", "1. *"];
        let ends = ["", "", " ", "\n", "   @2025-01-02 10:00:00", " @N/A", "@12", " @1 R", " @1/", " (2)", "*"];
        let strays = ["\0", " ", "\t", ",", "'", "2", "w", "i", "r", "`", "@", "é", "\u{200b}", "\u{c}", "E1 ", "."];
        let (mut random, mut taken) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..50_000 {
            let mut parts = vec![random.choice(heads).unwrap()];
            for _ in 0..random.choice([0, 1, 2, 11, 24, 25, 70]).unwrap() {
                let letter = str::from_utf8(&LETTERS[random.usize(..9)..][..1]).unwrap();
                parts.extend([letter, random.choice(AMOUNTS).unwrap().0, random.choice(GAPS).unwrap()]);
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
