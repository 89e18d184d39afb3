//! The parser's short cut for text like `R U2 F'`, with no branch that depends on the moves.
//!
//! It never refuses anything: what it doesn't know goes to the full parser.

use std::array;

use crate::cube::engine::geometry::{CORNERS, SPINS, TURNS};
use crate::cube::{Cube, TEXT_LIMIT};

const LETTERS: &[u8; 9] = b"URFDLByxz";

/// For each byte: three times its index in `LETTERS`, or else past the end of `SOURCES`.
static FIRST_SOURCE: [u8; 256] = {
    let mut first = [u8::MAX; 256];
    let mut i = 0;
    while i < LETTERS.len() {
        first[LETTERS[i] as usize] = 3 * i as u8;
        i += 1;
    }
    first
};

/// The shuffle of each letter and amount, padded so that a byte needs no bounds check.
static SOURCES: [[u8; 256]; 27] = {
    let mut sources = [[0; 256]; 27];
    let mut i = 0;
    while i < 27 {
        let shuffle = if i < 18 { TURNS[i / 3][i % 3 + 1] } else { SPINS[i / 3 - 6][i % 3 + 1] };
        sources[i].split_at_mut(24).0.copy_from_slice(&shuffle.0);
        i += 1;
    }
    sources
};

/// Reads from the end, tracing the eight top and bottom places back to where their stickers started.
#[inline]
pub(super) fn read(text: &[u8]) -> Option<Cube> {
    if text.len() > TEXT_LIMIT {
        return None;
    }
    let mut tops: [usize; 8] = array::from_fn(|corner| CORNERS[corner][0].into());
    let (mut end, mut moves) = (text.len(), 0);
    while let Some(&last) = text.get(end.wrapping_sub(1)) {
        if last == b' ' {
            end -= 1;
            continue;
        }
        let amount = usize::from(last == b'2') + 2 * usize::from(last == b'\'');
        end = end.wrapping_sub(1 + amount.div_ceil(2));
        let sources = SOURCES.get(usize::from(FIRST_SOURCE[usize::from(*text.get(end)?)]) + amount)?;
        tops.iter_mut().for_each(|place| *place = sources[*place % 256].into());
        moves += 1;
    }
    // Twenty-four letters may be stickers, which the full parser checks.
    (moves != 0 && moves != 24).then(|| Cube::from_tops(array::from_fn(|corner| tops[corner] as u8)))
}
