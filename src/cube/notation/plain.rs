//! The parser's short cut for text like `R U2 F'`, with no branch that depends on the moves.
//!
//! It never refuses anything: what it doesn't know goes to the full parser.

use std::array;

use crate::cube::Cube;
use crate::cube::engine::geometry::{CORNERS, SPINS, TURNS};

const LETTERS: &[u8; 9] = b"URFDLByxz";
const SPACE: u8 = 9;
const TWO: u8 = 10;
const PRIME: u8 = 11;

/// Each byte's class: a letter's index, one of the three above, or 15.
const CLASSES: [u8; 256] = {
    let mut classes = [15; 256];
    let mut i = 0;
    while i < LETTERS.len() {
        classes[LETTERS[i] as usize] = i as u8;
        i += 1;
    }
    classes[b' ' as usize] = SPACE;
    classes[b'2' as usize] = TWO;
    classes[b'\'' as usize] = PRIME;
    classes
};

const IS_MOVE: u8 = 0x40;
const NOT_PLAIN: u8 = 0x80;

/// What a byte means, given the next one. The index is the two classes, a nibble each.
const PAIRS: [u8; 256] = {
    let mut pairs = [0; 256];
    let mut i = 0;
    while i < 256 {
        let (this, next) = (i as u8 >> 4, i as u8 & 15);
        pairs[i] = match (this, next) {
            (_, 15) | (SPACE.., TWO | PRIME) => NOT_PLAIN,
            (..SPACE, TWO | PRIME) => IS_MOVE | (this * 3 + next - SPACE),
            (..SPACE, _) => IS_MOVE | (this * 3),
            _ => 0,
        };
        i += 1;
    }
    pairs
};

/// The shuffle of each letter and amount, padded so that no index needs a bounds check.
static SOURCES: [[u8; 32]; 32] = {
    let mut sources = [[0; 32]; 32];
    let mut i = 0;
    while i < 27 {
        let shuffle = if i < 18 { TURNS[i / 3][i % 3 + 1] } else { SPINS[i / 3 - 6][i % 3 + 1] };
        sources[i].split_at_mut(24).0.copy_from_slice(&shuffle.0);
        i += 1;
    }
    sources
};

#[inline]
pub(super) fn read(text: &[u8]) -> Option<Cube> {
    let mut moves = [0; 128];
    if text.len() >= moves.len() {
        return None;
    }
    let (mut count, mut flags, mut class) = (0, 0, SPACE);
    let mut push = |next: u8| {
        let meaning = PAIRS[usize::from(class << 4 | next)];
        moves[count % 128] = meaning;
        count += usize::from(meaning >> 6);
        flags |= meaning;
        class = next;
    };
    text.iter().for_each(|&byte| push(CLASSES[usize::from(byte)]));
    push(SPACE);
    // Twenty-four letters may be stickers, which the full parser checks.
    if flags & NOT_PLAIN != 0 || count == 0 || count == 24 {
        return None;
    }
    // Trace the eight top and bottom places back to where their stickers started.
    let mut tops: [usize; 8] = array::from_fn(|corner| CORNERS[corner][0].into());
    for &turn in moves[..count].iter().rev() {
        let sources = &SOURCES[usize::from(turn) % 32];
        tops.iter_mut().for_each(|place| *place = sources[*place % 32].into());
    }
    Some(Cube::from_tops(array::from_fn(|corner| tops[corner] as u8)))
}
