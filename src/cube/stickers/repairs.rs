//! Small misreadings that would explain an impossible cube.

use std::array;

use super::{net, recognition};
use crate::cube::Face;
use crate::cube::colors::{self, FACE_LETTERS, describe};
use crate::{Error, ErrorKind};

/// Face orders that other programs and guides use, the commonest first.
const FACE_ORDERS: [&str; 16] = [
    "ULFRBD", "UFRBLD", "UDFBLR", "UDLRFB", "UFDBLR", "FRUBLD", "FBUDLR", "UFDLRB", "URFDBL", "UFLBRD", "FRBLUD",
    "UDFBRL", "UDRLFB", "FBLRUD", "URFLBD", "UFRDBL",
];

/// Gives a fault a better hint, if one change of reading makes the stickers a cube.
pub(super) fn suggest(fault: Error, stickers: &[char; 24], symbols: &[char]) -> Error {
    if fault.kind() == ErrorKind::ColorCount {
        return match one_sticker(stickers, symbols) {
            Some((place, color)) => {
                let (wrong, right) = (describe(stickers[place], stickers), describe(color, stickers));
                let hint = format!("it would be a cube if {} were {right} instead of {wrong}", place_name(place));
                fault.with_hint(hint).with_suspects([place])
            }
            None => fault,
        };
    }
    let Some((how, reordered)) = other_order(stickers) else {
        return fault;
    };
    let groups: Vec<String> = reordered.chunks(4).map(String::from_iter).collect();
    let advice = format!("it is a cube if it was read {how}; in the order U R F D L B that is {}", groups.join(" "));
    // A twist is a common accident, so its remedy stands even when another reading works.
    let hint = match fault.hint().filter(|_| fault.kind() == ErrorKind::TwistedCorner) {
        Some(remedy) => format!("{remedy}; or {advice}"),
        None => advice,
    };
    fault.with_hint(hint)
}

/// "sticker 24 (back face, lower right)"
fn place_name(place: usize) -> String {
    let spot = ["upper left", "upper right", "lower left", "lower right"][place % 4];
    format!("sticker {} ({} face, {spot})", place + 1, Face::ALL[place / 4].in_words())
}

fn one_sticker(stickers: &[char; 24], symbols: &[char]) -> Option<(usize, char)> {
    let count = |symbol: char| stickers.iter().filter(|&&other| other == symbol).count();
    let missing = symbols.iter().copied().find(|&symbol| count(symbol) == 3)?;
    (0..24).filter(|&place| matches!(count(stickers[place]), 1 | 5)).map(|place| (place, missing)).find(
        |&(place, color)| {
            let mut changed = *stickers;
            changed[place] = color;
            recognition::from_symbols(&changed).is_some()
        },
    )
}

/// Of the readings that give a cube, the first whose colours are arranged as usual, or else the first.
fn other_order(stickers: &[char; 24]) -> Option<(String, [char; 24])> {
    let mut readings: Vec<(Option<&str>, bool, [char; 24])> = vec![(None, false, net::from_rows(stickers))];
    for clockwise in [false, true] {
        for order in ["URFDLB"].into_iter().chain(FACE_ORDERS) {
            let reordered = array::from_fn(|place| {
                let within = if clockwise { [0, 1, 3, 2][place % 4] } else { place % 4 };
                stickers[4 * order.find(FACE_LETTERS[place / 4]).unwrap_or_default() + within]
            });
            readings.push((Some(order), clockwise, reordered));
        }
    }
    let valid = readings.into_iter().filter_map(|reading| Some((recognition::from_symbols(&reading.2)?, reading)));
    let unusual = |colors: &[char; 6]| !colors::has_usual_opposites(colors) || colors::is_mirrored(colors);
    let (_, (order, clockwise, reordered)) = valid.min_by_key(|(cube, _)| unusual(&cube.colors))?;
    let how = match order {
        None => "line by line across the whole net".to_owned(),
        Some(order) => {
            let spaced: Vec<String> = order.chars().map(String::from).collect();
            format!(
                "in the face order {}{}",
                spaced.join(" "),
                if clockwise { ", clockwise round each face" } else { "" }
            )
        }
    };
    Some((how, reordered))
}
