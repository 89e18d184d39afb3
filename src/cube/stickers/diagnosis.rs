//! What is wrong with stickers that are not a cube, and what to try.

use super::pieces::{self, corner_name};
use super::repairs::{self, Repair, Slip};
use crate::cube::Face;
use crate::cube::colors::describe;
use crate::cube::engine::geometry::CORNERS;
use crate::text::list;
use crate::{Error, ErrorKind};

/// The kind is that of the first fault in the order: counts, impossible, doubled and mirrored
/// pieces, a twist. But a misread face spoils several pieces, so the words name the face instead.
#[cold]
pub(super) fn diagnose(stickers: &[char; 24]) -> Error {
    let mut symbols: Vec<char> = Vec::new();
    for symbol in stickers {
        if !symbols.contains(symbol) {
            symbols.push(*symbol);
        }
    }
    let repairs = repairs::find(stickers);
    let fault = match <[char; 6]>::try_from(symbols.as_slice()) {
        Ok(six) if six.iter().all(|&symbol| count(stickers, symbol) == 4) => {
            pieces::fault(stickers, six).unwrap_or_else(|| twist(&repairs))
        }
        _ => wrong_counts(stickers, &symbols),
    };
    match repairs.first().map(|repair| repair.slip) {
        Some(Slip::Sticker { place, right }) => {
            let (wrong, right) = (describe(stickers[place], stickers), describe(right, stickers));
            let spot = ["upper left", "upper right", "lower left", "lower right"][place % 4];
            let sticker = format!("sticker {} ({} face, {spot})", place + 1, Face::ALL[place / 4].in_words());
            fault
                .with_hint(format!("it would be a cube if {sticker} were {right} instead of {wrong}"))
                .with_suspects([place])
        }
        Some(Slip::TurnedFace { .. } | Slip::SwappedFaces(_)) => misread_faces(&fault, &repairs),
        _ => with_other_order(fault, &repairs),
    }
}

fn count(stickers: &[char; 24], symbol: char) -> usize {
    stickers.iter().filter(|&&other| other == symbol).count()
}

fn wrong_counts(stickers: &[char; 24], symbols: &[char]) -> Error {
    let wrong = symbols.iter().filter(|&&symbol| count(stickers, symbol) != 4);
    let tally = list(wrong.map(|&symbol| format!("{} {}", count(stickers, symbol), describe(symbol, stickers))), "and");
    let message = match symbols.len() {
        6 => format!("a cube has 4 stickers of each colour, and this has {tally}"),
        1 => "a cube has 6 colours, and this has only one".to_owned(),
        colors => format!("a cube has 6 colours with 4 stickers each, and this has {colors} colours, with {tally}"),
    };
    let is_suspect = |count: usize| count > 4 || (symbols.len() > 6 && count <= 2);
    Error::new(ErrorKind::ColorCount, message)
        .with_hint("look at the cube again and count each colour")
        .with_suspects((0..24).filter(|&place| is_suspect(count(stickers, stickers[place]))))
}

fn twist(repairs: &[Repair]) -> Error {
    let found = repairs.iter().find_map(|repair| match repair.slip {
        Slip::Twist { corner, thirds } => Some((corner, thirds)),
        _ => None,
    });
    let (corner, thirds) = found.unwrap_or_default();
    let (twisted, back) =
        if thirds == 2 { ("clockwise", "counterclockwise") } else { ("counterclockwise", "clockwise") };
    Error::new(ErrorKind::TwistedCorner, format!("a corner is twisted {twisted}, so no turning can solve this cube"))
        .with_hint(format!(
            "twist the {} corner {back} by a third of a turn, looking straight at it (any one corner would do)",
            corner_name(corner)
        ))
        .with_suspects(CORNERS[corner].map(usize::from))
}

fn misread_faces(fault: &Error, repairs: &[Repair]) -> Error {
    let (mut causes, mut faces) = (Vec::new(), Vec::new());
    for repair in repairs {
        match repair.slip {
            Slip::TurnedFace { face, quarters } => {
                let how = ["", "a quarter turn counterclockwise", "upside down", "a quarter turn clockwise"][quarters];
                causes.push(format!("the {} face was read {how}", face.in_words()));
                faces.push(face);
            }
            Slip::SwappedFaces([a, b]) => {
                causes.push(format!(
                    "the {} face and the {} face were read in each other's place",
                    a.in_words(),
                    b.in_words()
                ));
                faces.extend([a, b]);
            }
            _ => {}
        }
    }
    let mut message = format!("it seems that {}", causes.join(", or that "));
    let which = if causes.len() > 1 { "the first of those" } else { "that" };
    let mut hint =
        format!("read each face as it lies on this net; with {which} put right, the cube is {}", in_faces(&repairs[0]));
    // A fault of one corner may well be just that.
    if fault.suspects().len() == 3 && fault.kind() != ErrorKind::ImpossiblePiece {
        message += &format!("; if not, {}", fault.message());
        hint += &format!("; or {}", fault.hint().unwrap_or_default());
    }
    hint.extend(other_order(repairs).map(|advice| format!("; or {advice}")));
    let places = faces.into_iter().flat_map(|face| (0..4).map(move |spot| 4 * face as usize + spot));
    Error::new(fault.kind(), message).with_hint(hint).with_suspects(places)
}

fn with_other_order(fault: Error, repairs: &[Repair]) -> Error {
    let remedy =
        fault.hint().filter(|_| fault.kind() == ErrorKind::TwistedCorner).map(|remedy| format!("{remedy}; or "));
    match other_order(repairs) {
        Some(advice) => fault.with_hint(remedy.unwrap_or_default() + &advice),
        None => fault,
    }
}

fn other_order(repairs: &[Repair]) -> Option<String> {
    repairs.iter().find_map(|repair| {
        let how = match repair.slip {
            Slip::NetRows => "line by line across the whole net".to_owned(),
            Slip::FaceOrder { order, clockwise } => {
                let spaced: Vec<String> = order.chars().map(String::from).collect();
                format!(
                    "in the face order {}{}",
                    spaced.join(" "),
                    if clockwise { ", clockwise round each face" } else { "" }
                )
            }
            _ => return None,
        };
        Some(format!("it is a cube if it was read {how}; in the order U R F D L B that is {}", in_faces(repair)))
    })
}

fn in_faces(repair: &Repair) -> String {
    repair.stickers.chunks(4).map(String::from_iter).collect::<Vec<String>>().join(" ")
}
