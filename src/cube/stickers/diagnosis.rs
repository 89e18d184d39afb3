//! What is wrong with stickers that are not a cube.

use std::array;

use super::repairs;
use crate::cube::Face;
use crate::cube::colors::{self, describe};
use crate::cube::engine::geometry::{CORNER_AND_SLOT, CORNERS, opposite, piece};
use crate::text::list;
use crate::{Error, ErrorKind};

/// The first fault in the order: counts, impossible, doubled and mirrored pieces, a twist.
#[cold]
pub(super) fn diagnose(stickers: &[char; 24]) -> Error {
    let mut symbols: Vec<char> = Vec::new();
    for symbol in stickers {
        if !symbols.contains(symbol) {
            symbols.push(*symbol);
        }
    }
    let fault = match <[char; 6]>::try_from(symbols.as_slice()) {
        Ok(six) if six.iter().all(|&symbol| count(stickers, symbol) == 4) => Pieces::new(stickers, six).fault(),
        _ => wrong_counts(stickers, &symbols),
    };
    repairs::suggest(fault, stickers, &symbols)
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

/// "top-front-right"
fn corner_name(corner: usize) -> String {
    let faces = CORNERS[corner].map(|place| Face::ALL[usize::from(place / 4)]);
    let order = [Face::U, Face::D, Face::F, Face::B, Face::L, Face::R];
    order.into_iter().filter(|face| faces.contains(face)).map(Face::in_words).collect::<Vec<_>>().join("-")
}

/// The eight pieces, read in the colour scheme that explains them best.
struct Pieces<'a> {
    stickers: &'a [char; 24],
    /// Each corner's colours, clockwise, as faces of that scheme.
    faces: [[u8; 3]; 8],
}

impl<'a> Pieces<'a> {
    fn new(stickers: &'a [char; 24], symbols: [char; 6]) -> Self {
        let read = |scheme: &[char; 6]| {
            let face_of = |place: u8| scheme.iter().position(|&color| color == stickers[usize::from(place)]);
            Self { stickers, faces: CORNERS.map(|places| places.map(|place| face_of(place).unwrap_or_default() as u8)) }
        };
        // With one colour on top, its opposite and the ring around make the 30 schemes.
        let schemes = (0..120).map(|mut code| {
            let mut scheme = symbols;
            for i in 1..5 {
                scheme.swap(i, i + code % (6 - i));
                code /= 6 - i;
            }
            scheme
        });
        let merit = |scheme: &[char; 6]| {
            let pieces = read(scheme);
            let real = (0..8).filter(|&corner| pieces.home(corner).is_some()).count();
            let mirrored = (0..8).filter(|&corner| pieces.is_mirrored(corner)).count();
            (real + mirrored, colors::has_usual_opposites(scheme), real, !colors::is_mirrored(scheme))
        };
        read(&schemes.max_by_key(merit).unwrap_or(symbols))
    }

    /// The home of the sticker on this corner's top or bottom, if the scheme has such a piece.
    fn home(&self, corner: usize) -> Option<u8> {
        piece(self.faces[corner])
    }

    fn is_mirrored(&self, corner: usize) -> bool {
        let [a, b, c] = self.faces[corner];
        piece([a, c, b]).is_some()
    }

    fn color(&self, corner: usize, slot: usize) -> String {
        describe(self.stickers[usize::from(CORNERS[corner][slot])], self.stickers)
    }

    fn colors(&self, corner: usize) -> String {
        [0, 1, 2].map(|slot| self.color(corner, slot)).join("-")
    }

    fn fault(&self) -> Error {
        let corners = |test: &dyn Fn(usize) -> bool| (0..8).filter(|&corner| test(corner)).collect::<Vec<usize>>();
        let color_set = |corner: usize| self.faces[corner].iter().fold(0, |set, face| set | 1 << face);
        let twins = |corner: usize| corners(&|other| color_set(other) == color_set(corner));
        let report = |kind: ErrorKind, corners: &[usize], faults: Vec<String>, hint: &str| {
            let places = corners.iter().flat_map(|&corner| CORNERS[corner].map(usize::from));
            Error::new(kind, faults.join(", and ")).with_hint(hint).with_suspects(places)
        };

        let impossible = corners(&|corner| self.home(corner).is_none() && !self.is_mirrored(corner));
        if !impossible.is_empty() {
            let faults = impossible.iter().take(2).map(|&corner| self.impossible(corner)).collect();
            return report(
                ErrorKind::ImpossiblePiece,
                &impossible,
                faults,
                "read those corners again, and check the order of the faces",
            );
        }
        let doubled = corners(&|corner| twins(corner).len() > 1);
        if !doubled.is_empty() {
            let firsts = doubled.iter().filter(|&&corner| twins(corner)[0] == corner);
            let fault = |&corner: &usize| {
                let places = twins(corner).into_iter().map(corner_name);
                format!("the {} piece is at {}", self.colors(corner), list(places, "and again at"))
            };
            return report(
                ErrorKind::DuplicatePiece,
                &doubled,
                firsts.map(fault).collect(),
                "read those corners again",
            );
        }
        let mirrored = corners(&|corner| self.is_mirrored(corner));
        if !mirrored.is_empty() {
            let fault = |&corner: &usize| {
                format!(
                    "the {} piece at {} is a mirror image of the real one",
                    self.colors(corner),
                    corner_name(corner)
                )
            };
            let hint = "two stickers of such a corner were read, or stuck on, in each other's place";
            return report(ErrorKind::MirroredPiece, &mirrored, mirrored.iter().map(fault).collect(), hint);
        }
        self.twist()
    }

    fn impossible(&self, corner: usize) -> String {
        let faces = self.faces[corner].map(usize::from);
        let pair = |test: fn(usize, usize) -> bool| (0..3).find(|&slot| test(faces[slot], faces[(slot + 1) % 3]));
        let what = match (pair(|a, b| a == b), pair(|a, b| a == opposite(b)).unwrap_or_default()) {
            (Some(slot), _) => format!("{} more than once", self.color(corner, slot)),
            (None, slot) => {
                format!("the opposite colours {} and {}", self.color(corner, slot), self.color(corner, (slot + 1) % 3))
            }
        };
        format!("the {} corner has {what}", corner_name(corner))
    }

    /// Twisting any corner back mends the cube. The one named leaves the most stickers matching.
    fn twist(&self) -> Error {
        let slots =
            (0..8).filter_map(|corner| self.home(corner)).map(|home| usize::from(CORNER_AND_SLOT[usize::from(home)].1));
        // A clockwise twist brings a piece's last sticker, slot 2, to the top or bottom.
        let total = slots.sum::<usize>() % 3;
        let matching_pairs = |corner: &usize| {
            let mut mended = *self.stickers;
            let places = CORNERS[*corner].map(usize::from);
            let turned: [char; 3] = array::from_fn(|slot| mended[places[(slot + 3 - total) % 3]]);
            places.iter().zip(turned).for_each(|(&place, symbol)| mended[place] = symbol);
            let pairs: usize =
                (0..24).map(|place| mended[place / 4 * 4..][..4].iter().filter(|&&c| c == mended[place]).count()).sum();
            // Of equals, the corner nearest to the owner.
            (pairs, *corner == 3)
        };
        let corner = (0..8).max_by_key(matching_pairs).unwrap_or_default();
        let (twisted, back) =
            if total == 2 { ("clockwise", "counterclockwise") } else { ("counterclockwise", "clockwise") };
        Error::new(
            ErrorKind::TwistedCorner,
            format!("a corner is twisted {twisted}, so no turning can solve this cube"),
        )
        .with_hint(format!(
            "twist the {} corner {back} by a third of a turn, looking straight at it (any one corner would do)",
            corner_name(corner)
        ))
        .with_suspects(CORNERS[corner].map(usize::from))
    }
}
