//! The parser's short cut for text like `R U2 F'`, with no branch that depends on the moves.
//!
//! It never refuses anything: what it doesn't know goes to the full parser.

use std::{array, hint};

use crate::cube::engine::geometry::{CORNERS, SPINS, TURNS};
use crate::cube::{Cube, TEXT_LIMIT};

const LETTERS: &[u8; 9] = b"URFDLByxz";
/// Past the end of `SOURCES`, whatever is added to it.
const UNKNOWN: u8 = u8::MAX;

/// For a move's first byte: three times its index in `LETTERS`. For its last: what its amount adds.
static FIRST_AND_LAST: [[u8; 256]; 2] = {
    let (mut first, mut last) = ([UNKNOWN; 256], [UNKNOWN; 256]);
    (last[b'2' as usize], last[b'\'' as usize]) = (1, 2);
    let mut i = 0;
    while i < LETTERS.len() {
        (first[LETTERS[i] as usize], last[LETTERS[i] as usize]) = (3 * i as u8, 0);
        i += 1;
    }
    [first, last]
};

/// The shuffle of each letter and amount, for a `pair` of places. Four pairs fit in registers
/// where eight places don't.
static SOURCES: [[u16; 1024]; 27] = {
    let mut sources = [[0; 1024]; 27];
    let mut i = 0;
    while i < 27 * 24 * 24 {
        let (turn, a, b) = (i / 576, i / 24 % 24, i % 24);
        let shuffle = if turn < 18 { &TURNS[turn / 3][turn % 3 + 1] } else { &SPINS[turn / 3 - 6][turn % 3 + 1] };
        sources[turn][pair(a as u8, b as u8)] = pair(shuffle.0[a], shuffle.0[b]) as u16;
        i += 1;
    }
    sources
};

const fn pair(low: u8, high: u8) -> usize {
    low as usize | (high as usize) << 5
}

/// Reads from the end, tracing the eight top and bottom places back to where their stickers started.
#[inline]
pub(super) fn read(text: &[u8]) -> Option<Cube> {
    if text.len() > TEXT_LIMIT {
        return None;
    }
    let mut tops: [usize; 4] = array::from_fn(|i| pair(CORNERS[2 * i][0], CORNERS[2 * i + 1][0]));
    // A position wraps round, and so leaves the text, when it passes the start.
    let (mut at, mut moves) = (text.len().wrapping_sub(1), 0);
    while let Some(&last) = text.get(at) {
        // In ASCII this shift gives 1 for a letter and 0 for an amount, and is faster than comparing.
        let start = (at + usize::from(last >> 6)).wrapping_sub(1);
        let turn = |&first: &u8| {
            usize::from(FIRST_AND_LAST[0][usize::from(first)]) + usize::from(FIRST_AND_LAST[1][usize::from(last)])
        };
        let Some(sources) = text.get(start).and_then(|first| SOURCES.get(turn(first))) else {
            hint::cold_path();
            at = (last == b' ').then_some(at.wrapping_sub(1))?;
            continue;
        };
        tops.iter_mut().for_each(|places| *places = sources[*places % 1024].into());
        moves += 1;
        // As a branch, which is predicted, the space doesn't delay the next move.
        if text.get(start.wrapping_sub(1)) == Some(&b' ') {
            at = start.wrapping_sub(2);
        } else {
            hint::cold_path();
            at = start.wrapping_sub(1);
        }
    }
    let top = |corner: usize| (tops[corner / 2] >> (corner % 2 * 5)) as u8 % 32;
    // Twenty-four letters may be stickers, which the full parser checks.
    (moves != 0 && moves != 24).then(|| Cube::from_tops(array::from_fn(top)))
}
