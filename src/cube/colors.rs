//! What the symbols on stickers stand for.

use super::engine::geometry::piece;
use crate::text::{is_blank, list, quote};
use crate::{Error, ErrorKind};

/// The colours of the faces U R F D L B, in the usual scheme and grip.
pub(super) const STANDARD: [char; 6] = ['W', 'R', 'G', 'Y', 'O', 'B'];
/// Face letters, as other solvers use for stickers. R and B mean the same in both alphabets.
pub(super) const FACE_LETTERS: [char; 6] = ['U', 'R', 'F', 'D', 'L', 'B'];
const SQUARES: [char; 6] = ['⬜', '🟥', '🟩', '🟨', '🟧', '🟦'];
const NAMES: [&str; 6] = ["white", "red", "green", "yellow", "orange", "blue"];

const ALPHABETS: [[char; 6]; 3] = [STANDARD, FACE_LETTERS, SQUARES];

/// The face of a standard cube that each ASCII symbol stands for, or 6.
const STANDARD_FACES: [u8; 128] = {
    let mut faces = [6; 128];
    let mut face = 0;
    while face < 6 {
        faces[STANDARD[face] as usize] = face as u8;
        faces[FACE_LETTERS[face] as usize] = face as u8;
        face += 1;
    }
    faces
};

pub(super) fn name(symbol: char) -> Option<&'static str> {
    STANDARD.iter().position(|&color| color == symbol).map(|face| NAMES[face])
}

pub(super) fn symbol_named(word: &str) -> Option<char> {
    NAMES.iter().position(|name| name.eq_ignore_ascii_case(word)).map(|face| STANDARD[face])
}

/// A colour that is asked for: by its name, or by its symbol.
pub(crate) fn parse(text: &str) -> Result<char, Error> {
    let text = text.trim_matches(is_blank);
    symbol_named(text).or_else(|| text.parse().ok()).ok_or_else(|| {
        Error::new(ErrorKind::BadOption, format!("{} is not a colour", quote(text)))
            .with_hint("use white, yellow, green, blue, red, orange, or the symbol on your stickers")
    })
}

/// As [`find`], for a colour that was asked for.
pub(crate) fn face_of(symbol: char, colors: &[char; 6]) -> Result<usize, Error> {
    find(symbol, colors).ok_or_else(|| {
        Error::new(ErrorKind::UnknownColor, format!("this cube has no colour {}", quote(&symbol.to_string())))
            .with_hint(format!("use {}", list(colors.map(|color| quote(&color.to_string())), "or")))
    })
}

/// A symbol for a message about these stickers: by name if they are mostly colour initials.
pub(super) fn describe(symbol: char, stickers: &[char]) -> String {
    let initials = STANDARD.iter().filter(|color| stickers.contains(color)).count();
    match name(symbol) {
        Some(name) if initials >= 5 => name.to_owned(),
        _ => quote(&symbol.to_string()),
    }
}

/// The face whose colour a symbol names: as written, in the other case, or in another alphabet.
pub(super) fn find(symbol: char, colors: &[char; 6]) -> Option<usize> {
    let position = |wanted: char| colors.iter().position(|&color| color == wanted);
    let upper = symbol.to_ascii_uppercase();
    let in_other_case = || colors.iter().position(|color| color.to_lowercase().eq(symbol.to_lowercase()));
    position(symbol).or_else(in_other_case).or_else(|| {
        let own = ALPHABETS.iter().find(|alphabet| colors.iter().all(|color| alphabet.contains(color)))?;
        let meaning = ALPHABETS.iter().find_map(|alphabet| alphabet.iter().position(|&c| c == upper))?;
        position(own[meaning])
    })
}

#[inline]
fn standard_faces(colors: &[char; 6]) -> [u8; 6] {
    colors.map(|c| STANDARD_FACES.get(c as usize).copied().unwrap_or(6))
}

/// Whether white faces yellow, red orange and green blue, or the face letters likewise.
#[inline]
pub(super) fn has_usual_opposites(colors: &[char; 6]) -> bool {
    let [u, r, f, d, l, b] = standard_faces(colors);
    [u, r, f].map(|face| [3, 4, 5, 0, 1, 2, 7, 7][usize::from(face) % 8]) == [d, l, b]
}

/// Whether the colours of the faces U R F D L B are the usual ones, as seen in a mirror.
#[inline]
pub(super) fn is_mirrored(colors: &[char; 6]) -> bool {
    let [u, r, f, ..] = standard_faces(colors);
    // U, R and F meet clockwise, so in a mirror U, F and R make a piece of the standard cube.
    piece([u, f, r]).is_some() && has_usual_opposites(colors)
}

pub(super) fn is_usual(colors: &[char; 6]) -> bool {
    has_usual_opposites(colors) && !is_mirrored(colors)
}

/// Red, green and blue of each standard colour, then of any symbol past the sixth.
const PAINTS: [[u8; 3]; 7] =
    [[255, 255, 255], [226, 54, 54], [34, 177, 76], [255, 221, 0], [255, 146, 20], [48, 118, 240], [176, 176, 176]];

/// A paint for each sticker. A symbol that names a colour gets it; others share out the rest.
pub(super) fn paints(stickers: &[char; 24]) -> [[u8; 3]; 24] {
    let mut symbols = stickers.to_vec();
    symbols.sort_unstable();
    symbols.dedup();
    // The commonest come first, so that a stray symbol is the one left grey.
    symbols.sort_by_key(|symbol| 24 - stickers.iter().filter(|other| *other == symbol).count());
    let mut owners: [Option<char>; 6] = [None; 6];
    for alphabet in ALPHABETS {
        for &symbol in &symbols {
            let face = alphabet.iter().position(|&c| c == symbol.to_ascii_uppercase());
            if let Some(face) = face.filter(|_| !owners.contains(&Some(symbol))) {
                owners[face].get_or_insert(symbol);
            }
        }
    }
    for &symbol in symbols.iter().filter(|&&symbol| symbol != '?') {
        if !owners.contains(&Some(symbol))
            && let Some(free) = owners.iter_mut().find(|owner| owner.is_none())
        {
            *free = Some(symbol);
        }
    }
    stickers.map(|symbol| PAINTS[owners.iter().position(|&owner| owner == Some(symbol)).unwrap_or(6)])
}
