//! From 24 symbols to a state, when they are a cube. The colour scheme is inferred.

use std::array;

use crate::cube::Cube;
use crate::cube::engine::State;
use crate::cube::engine::geometry::{CORNER_AND_SLOT, CORNERS, opposite, piece};

/// A sticker that adds nothing to the checksum.
const NO_PIECE: u8 = 31;

/// For each sticker: a bit for its piece, and above those its slot. Eight add up to a checksum.
static TALLIES: [u64; 32] = {
    let mut tallies = [0; 32];
    let mut sticker = 0;
    while sticker < 24 {
        let (piece, slot) = CORNER_AND_SLOT[sticker];
        tallies[sticker] = 1 << (4 * piece) | (slot as u64) << 32;
        sticker += 1;
    }
    tallies
};

/// The symbols must be ASCII letters or digits.
#[inline]
pub(super) fn from_bytes(symbols: &[u8; 24]) -> Option<Cube> {
    let corners = CORNERS.map(|places| places.map(|place| symbols[usize::from(place)]));
    let bit = |symbol: u8| BITS[usize::from(symbol) % 128];
    let pieces = corners.map(|[a, b, c]| bit(a) | bit(b) | bit(c));
    let all = pieces.iter().fold(0, |all, piece| all | piece);
    // The anchor names three faces. Each one's opposite is the colour that it never touches.
    let mut colors = [0; 6];
    for (place, symbol) in CORNERS[7].into_iter().zip(corners[7]) {
        let touching = pieces.iter().fold(0, |seen, &piece| seen | if piece & bit(symbol) != 0 { piece } else { 0 });
        let face = usize::from(place / 4);
        colors[face] = symbol;
        colors[opposite(face)] = SYMBOLS[(all & !touching).trailing_zeros() as usize % 64];
    }
    let mut faces = [7; 128];
    for (face, &symbol) in colors.iter().enumerate() {
        faces[usize::from(symbol) % 128] = face as u8;
    }
    let tops = corners.map(|corner| piece(corner.map(|symbol| faces[usize::from(symbol) % 128])).unwrap_or(NO_PIECE));
    let tally: u64 = tops.iter().map(|&sticker| TALLIES[usize::from(sticker) % 32]).sum();
    let each_piece_once = tally as u32 == 0x1111_1111;
    (each_piece_once && (tally >> 32).is_multiple_of(3))
        .then(|| Cube { state: State::from_tops(&tops), colors: colors.map(char::from) })
}

/// The symbols that `from_bytes` takes, and a bit for each.
const SYMBOLS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789..";
static BITS: [u64; 128] = {
    let mut bits = [0; 128];
    let mut i = 0;
    while i < 62 {
        bits[SYMBOLS[i] as usize] = 1 << i;
        i += 1;
    }
    bits
};

pub(super) fn from_symbols(symbols: &[char; 24]) -> Option<Cube> {
    // Each symbol is renamed for the first place that has it: A for place 0, and so on.
    let first_place = |symbol: char| symbols.iter().position(|&other| other == symbol).unwrap_or_default();
    let cube = from_bytes(&array::from_fn(|place| b'A' + first_place(symbols[place]) as u8))?;
    Some(Cube { colors: cube.colors.map(|letter| symbols[letter as usize - usize::from(b'A')]), ..cube })
}
