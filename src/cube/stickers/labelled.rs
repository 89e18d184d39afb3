//! Faces that are given by name, in any order: `F: GGGG`, `Front: green green …`, `up = "uuuu"`.

use crate::cube::{Face, colors};
use crate::text::counted;
use crate::{Error, ErrorKind};

/// For each face, the longest first.
const NAMES: [&[&str]; 6] = [
    &["upper", "top", "up", "u"],
    &["right", "r"],
    &["front", "f"],
    &["bottom", "down", "d"],
    &["left", "l"],
    &["back", "b"],
];

/// The text has no blanks or separators left. None unless it starts with a label and has another.
pub(super) fn read(text: &str) -> Option<Result<[char; 24], Error>> {
    let mut parts = text.split([':', '=']);
    let mut face = labels(parts.next()?).find(|(_, before)| before.is_empty())?.0;
    let (mut faces, mut parts) = (Vec::new(), parts.take(8).peekable());
    while let Some(part) = parts.next() {
        if parts.peek().is_none() {
            faces.push((face, symbols(part)));
            break;
        }
        // A symbol may pass for the start of a longer label, as in `…WWWU P:`, so the count decides.
        let (next, own) = labels(part).min_by_key(|(_, own)| symbols(own).len() != 4)?;
        faces.push((std::mem::replace(&mut face, next), symbols(own)));
    }
    (faces.len() > 1).then(|| in_order(&faces))
}

/// Each face whose label the text may end in, with the text before that label.
fn labels(text: &str) -> impl Iterator<Item = (Face, &str)> {
    let without = |text: &'_ str, word: &str| {
        let start = text.len().checked_sub(word.len())?;
        text.get(start..)?.eq_ignore_ascii_case(word).then_some(start)
    };
    let text = &text[..without(text, "face").unwrap_or(text.len())];
    let mut found: Vec<(Face, &str)> = Vec::new();
    for (face, names) in Face::ALL.into_iter().zip(NAMES) {
        found.extend(names.iter().filter_map(|name| Some((face, &text[..without(text, name)?]))));
    }
    found.sort_by_key(|(_, before)| before.len());
    found.into_iter()
}

/// Colour words, if that is all there is, or else characters.
fn symbols(text: &str) -> Vec<char> {
    let (mut words, mut rest) = (Vec::new(), text);
    while let Some((length, symbol)) =
        (3..=6).find_map(|length| Some((length, colors::symbol_named(rest.get(..length)?)?)))
    {
        words.push(symbol);
        rest = &rest[length..];
    }
    if rest.is_empty() && words.len() > 1 { words } else { text.chars().collect() }
}

fn in_order(faces: &[(Face, Vec<char>)]) -> Result<[char; 24], Error> {
    let mut stickers = ['?'; 24];
    for (face, places) in Face::ALL.into_iter().zip(stickers.chunks_mut(4)) {
        let mut given = faces.iter().filter(|(other, _)| *other == face).map(|(_, symbols)| symbols);
        let fault = match (given.next(), given.next()) {
            (Some(symbols), None) if symbols.len() == 4 => {
                places.copy_from_slice(symbols);
                continue;
            }
            (Some(symbols), None) => format!("has {}", counted(symbols.len(), "sticker")),
            (Some(_), Some(_)) => "is given twice".to_owned(),
            (None, _) => "is missing".to_owned(),
        };
        let error = Error::new(ErrorKind::StickerCount, format!("the {} face {fault}", face.in_words()));
        return Err(error.with_hint("give each of the six faces once, with four stickers"));
    }
    Ok(stickers)
}
