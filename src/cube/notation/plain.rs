//! The parser's short cut for text like `R U2 F'`, with no branch that depends on the moves.
//!
//! It never refuses anything: what it doesn't know goes to the full parser.

use std::array;

use crate::cube::Cube;
use crate::cube::engine::geometry::{CORNERS, ROTATIONS, TURNS};
use crate::limits;

const LETTERS: &[u8; 9] = b"URFDLByxz";
/// Past the end of `sources`, whatever is added to it.
const UNKNOWN: u8 = u8::MAX;

/// Each array is padded so that a byte needs no bounds check. Together they need one register.
struct Tables {
    /// For a move's first byte: three times its index in `LETTERS`.
    first: [u8; 256],
    /// For a move's last byte: 0 for a letter, 1 for a `2` and 2 for a prime.
    last: [u8; 256],
    /// The permutation of each letter and amount.
    sources: [[u8; 256]; 27],
}

static TABLES: Tables = {
    let mut tables = Tables { first: [UNKNOWN; 256], last: [UNKNOWN; 256], sources: [[0; 256]; 27] };
    (tables.last[b'2' as usize], tables.last[b'\'' as usize]) = (1, 2);
    let mut i = 0;
    while i < 27 {
        let letter = LETTERS[i / 3] as usize;
        let permutation = if i < 18 { TURNS[i / 3][i % 3 + 1] } else { ROTATIONS[i / 3 - 6][i % 3 + 1] };
        (tables.first[letter], tables.last[letter]) = ((i - i % 3) as u8, 0);
        tables.sources[i].split_at_mut(24).0.copy_from_slice(&permutation.0);
        i += 1;
    }
    tables
};

#[inline(always)]
pub(super) fn read(text: &[u8]) -> Option<Cube> {
    if text.len() > limits::LINE.most { None } else { tops(text.trim_ascii()).map(Cube::from_tops) }
}

/// Reads from the end, tracing the eight top and bottom places back to where their stickers started.
/// Inlined, it would have too few registers.
#[inline(never)]
fn tops(text: &[u8]) -> Option<[u8; 8]> {
    let mut tops: [usize; 8] = array::from_fn(|corner| CORNERS[corner][0].into());
    let mut trace = |first: u8, last: u8| {
        let turn = usize::from(TABLES.first[usize::from(first)]) + usize::from(TABLES.last[usize::from(last)]);
        TABLES.sources.get(turn).map(|sources| tops.iter_mut().for_each(|place| *place = sources[*place % 256].into()))
    };
    let (mut rest, mut moves) = (text, 1);
    while let [.., _, _, last] = *rest {
        // In ASCII this bit is set for a letter and clear for an amount.
        let space = rest.len() - 3 + usize::from(last >> 6 & 1);
        if rest[space] != b' ' {
            return None;
        }
        trace(rest[space + 1], last)?;
        (rest, moves) = (&rest[..space], moves + 1);
    }
    match *rest {
        [letter] => trace(letter, letter)?,
        [letter, amount @ (b'2' | b'\'')] => trace(letter, amount)?,
        _ => return None,
    }
    // Twenty-four letters may be stickers, which the full parser checks.
    (moves != 24).then(|| tops.map(|place| place as u8))
}
