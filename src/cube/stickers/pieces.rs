//! Pieces that no cube has, among stickers with six colours, four of each.

use crate::cube::Face;
use crate::cube::colors::{self, describe};
use crate::cube::engine::geometry::{CORNERS, opposite, piece};
use crate::text::list;
use crate::{Error, ErrorKind};

/// The first of: an impossible piece, a doubled one, a mirrored one.
pub(super) fn fault(stickers: &[char; 24], symbols: [char; 6]) -> Option<Error> {
    Pieces::new(stickers, symbols).fault()
}

/// "top-front-right"
pub(super) fn corner_name(corner: usize) -> String {
    let faces = CORNERS[corner].map(|place| Face::ALL[usize::from(place / 4)]);
    let order = [Face::U, Face::D, Face::F, Face::B, Face::L, Face::R];
    order.into_iter().filter(|face| faces.contains(face)).map(Face::in_words).collect::<Vec<_>>().join("-")
}

/// The eight pieces, read in the colour scheme that explains them best.
struct Pieces<'a> {
    stickers: &'a [char; 24],
    /// Each corner's colours, clockwise, as faces of that scheme.
    faces: [[u8; 3]; 8],
    /// Whether the scheme's opposite colours are the usual ones, and no others fit the pieces as well.
    knows_opposites: bool,
}

impl<'a> Pieces<'a> {
    fn new(stickers: &'a [char; 24], symbols: [char; 6]) -> Self {
        let read = |scheme: &[char; 6]| {
            let face_of = |place: u8| scheme.iter().position(|&color| color == stickers[usize::from(place)]);
            Self {
                stickers,
                faces: CORNERS.map(|places| places.map(|place| face_of(place).unwrap_or_default() as u8)),
                knows_opposites: false,
            }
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
        let best = schemes.clone().max_by_key(merit).unwrap_or(symbols);
        let (fitting, is_usual, real, _) = merit(&best);
        let has_rival =
            schemes.map(|scheme| merit(&scheme)).any(|other| (other.0, other.2) >= (fitting, real) && !other.1);
        Self { knows_opposites: is_usual && fitting >= 6 && !has_rival, ..read(&best) }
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

    fn fault(&self) -> Option<Error> {
        let corners = |test: &dyn Fn(usize) -> bool| (0..8).filter(|&corner| test(corner)).collect::<Vec<usize>>();
        let color_set = |corner: usize| self.faces[corner].iter().fold(0, |set, face| set | 1 << face);
        let twins = |corner: usize| corners(&|other| color_set(other) == color_set(corner));
        let report = |kind: ErrorKind, corners: &[usize], faults: Vec<String>, hint: &str| {
            let places = corners.iter().flat_map(|&corner| CORNERS[corner].map(usize::from));
            Some(Error::new(kind, faults.join(", and ")).with_hint(hint).with_suspects(places))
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
        None
    }

    fn impossible(&self, corner: usize) -> String {
        let faces = self.faces[corner].map(usize::from);
        let pair = |test: fn(usize, usize) -> bool| (0..3).find(|&slot| test(faces[slot], faces[(slot + 1) % 3]));
        let what = match (pair(|a, b| a == b), pair(|a, b| a == opposite(b)).unwrap_or_default()) {
            (Some(slot), _) => format!("{} more than once", self.color(corner, slot)),
            (None, _) if !self.knows_opposites => {
                format!("the colours {}, which don't fit the others", self.colors(corner))
            }
            (None, slot) => {
                format!("the opposite colours {} and {}", self.color(corner, slot), self.color(corner, (slot + 1) % 3))
            }
        };
        format!("the {} corner has {what}", corner_name(corner))
    }
}
