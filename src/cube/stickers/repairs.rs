//! Small slips that would explain an impossible cube.

use std::array;

use super::{net, recognition};
use crate::cube::colors::{self, FACE_LETTERS};
use crate::cube::engine::geometry::{CORNERS, TURNS};
use crate::cube::{Cube, Face};

/// Face orders that other programs and guides use, the commonest first.
const FACE_ORDERS: [&str; 17] = [
    "URFDLB", "ULFRBD", "UFRBLD", "UDFBLR", "UDLRFB", "UFDBLR", "FRUBLD", "FBUDLR", "UFDLRB", "URFDBL", "UFLBRD",
    "FRBLUD", "UDFBRL", "UDRLFB", "FBLRUD", "URFLBD", "UFRDBL",
];

/// What went wrong, with what must be done to the stickers as they were given.
#[derive(Clone, Copy)]
pub(super) enum Slip {
    Sticker {
        place: usize,
        right: char,
    },
    /// The face's stickers must turn clockwise by so many quarters.
    TurnedFace {
        face: Face,
        quarters: usize,
    },
    SwappedFaces([Face; 2]),
    /// The corner must turn clockwise by so many thirds.
    Twist {
        corner: usize,
        thirds: usize,
    },
    NetRows,
    FaceOrder {
        order: &'static str,
        clockwise: bool,
    },
}

pub(super) struct Repair {
    pub(super) slip: Slip,
    pub(super) stickers: [char; 24],
    pub(super) cube: Cube,
}

/// Each cube that the stickers would be but for one slip, the likeliest first. Where some have
/// the usual colour scheme, the others are left out.
pub(super) fn find(stickers: &[char; 24]) -> Vec<Repair> {
    let count = |symbol: char| stickers.iter().filter(|&&other| other == symbol).count();
    let missing = stickers.iter().copied().find(|&symbol| count(symbol) == 3);
    let suspects = (0..24).filter(|&place| matches!(count(stickers[place]), 1 | 5));
    let mut slips: Vec<Slip> = suspects.filter_map(|place| Some(Slip::Sticker { place, right: missing? })).collect();
    if stickers.iter().all(|&symbol| count(symbol) == 4) {
        slips.extend(
            [2, 1, 3].into_iter().flat_map(|quarters| Face::ALL.map(|face| Slip::TurnedFace { face, quarters })),
        );
        slips.extend((0..6).flat_map(|b| (0..b).map(move |a| Slip::SwappedFaces([Face::ALL[a], Face::ALL[b]]))));
        slips.extend([1, 2].map(|thirds| likeliest_twist(stickers, thirds)));
        slips.push(Slip::NetRows);
        slips.extend(
            [false, true]
                .into_iter()
                .flat_map(|clockwise| FACE_ORDERS.map(|order| Slip::FaceOrder { order, clockwise })),
        );
    }
    let mut repairs: Vec<Repair> = Vec::new();
    for slip in slips {
        let stickers = slip.undo(stickers);
        let cube = recognition::from_symbols(&stickers).filter(|cube| repairs.iter().all(|known| known.cube != *cube));
        repairs.extend(cube.map(|cube| Repair { slip, stickers, cube }));
    }
    // A twist is a common accident, on a cube of any scheme.
    let is_usual = |repair: &Repair| colors::is_usual(&repair.cube.colors);
    if repairs.iter().any(is_usual) {
        repairs.retain(|repair| is_usual(repair) || matches!(repair.slip, Slip::Twist { .. }));
    }
    repairs
}

/// Twisting any corner back mends a cube. The one to name leaves the most stickers matching.
fn likeliest_twist(stickers: &[char; 24], thirds: usize) -> Slip {
    let matching_pairs = |&corner: &usize| {
        let mended = Slip::Twist { corner, thirds }.undo(stickers);
        let matches =
            |place: usize| mended[place / 4 * 4..][..4].iter().filter(|&&other| other == mended[place]).count();
        // Of equals, the corner nearest to the owner.
        ((0..24).map(matches).sum::<usize>(), corner == 3)
    };
    Slip::Twist { corner: (0..8).max_by_key(matching_pairs).unwrap_or_default(), thirds }
}

impl Slip {
    fn undo(self, stickers: &[char; 24]) -> [char; 24] {
        let mut mended = *stickers;
        let places = |face: Face| 4 * face as usize..4 * face as usize + 4;
        match self {
            Self::Sticker { place, right } => mended[place] = right,
            Self::TurnedFace { face, quarters } => {
                mended[places(face)].copy_from_slice(&TURNS[face as usize][quarters].apply(stickers)[places(face)]);
            }
            Self::SwappedFaces([a, b]) => places(a).zip(places(b)).for_each(|(a, b)| mended.swap(a, b)),
            Self::Twist { corner, thirds } => {
                let places = CORNERS[corner].map(usize::from);
                (0..3).for_each(|slot| mended[places[(slot + thirds) % 3]] = stickers[places[slot]]);
            }
            Self::NetRows => mended = net::from_rows(stickers),
            Self::FaceOrder { order, clockwise } => {
                mended = array::from_fn(|place| {
                    let within = if clockwise { [0, 1, 3, 2][place % 4] } else { place % 4 };
                    stickers[4 * order.find(FACE_LETTERS[place / 4]).unwrap_or_default() + within]
                });
            }
        }
        mended
    }
}
