//! Goals described sticker by sticker, and the states that meet them.

use std::array;

use super::geometry::{CORNERS, GRIPS};
use super::set::{FULL_WORD, Row, StateSet, digit_mask};
use super::state::{PERMUTATIONS, State, pieces};

/// The colours allowed at each place. Bit `f` is the colour that face `f` has when solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Mask(pub(crate) [u8; 24]);

/// `DIGIT_SUMS[s]` has the bits of a word whose three ternary digits add up to `s`, modulo 3.
const DIGIT_SUMS: [u32; 3] = {
    let mut masks = [0; 3];
    let mut bit = 0;
    while bit < 27 {
        masks[(bit + bit / 3 + bit / 9) % 3] |= 1 << bit;
        bit += 1;
    }
    masks
};

impl Mask {
    pub(crate) const ANY: u8 = 0b11_1111;

    pub(crate) fn matches(&self, state: State) -> bool {
        self.0.iter().zip(state.permutation().0).all(|(allowed, home)| allowed >> (home / 4) & 1 == 1)
    }

    /// These masks as seen from every grip, each once.
    pub(crate) fn in_every_grip(masks: &[Self]) -> Vec<Self> {
        let mut all: Vec<Self> =
            masks.iter().flat_map(|one| GRIPS.iter().map(|grip| Self(grip.apply(&one.0)))).collect();
        all.sort_unstable();
        all.dedup();
        all
    }

    /// The states that match at least one mask.
    pub(crate) fn states(masks: &[Self]) -> StateSet {
        let arrangements: Vec<[usize; 7]> = (0..PERMUTATIONS).map(pieces).collect();
        let mut set = StateSet::empty();
        for mask in masks.iter().filter(|mask| mask.twists(7, 7) & 1 == 1) {
            let twists: [[u8; 7]; 7] = array::from_fn(|corner| array::from_fn(|piece| mask.twists(corner, piece)));
            for (row, pieces) in set.0.iter_mut().zip(&arrangements) {
                if (0..7).all(|corner| twists[corner][pieces[corner]] != 0) {
                    let mut allowed = [0; 7];
                    for (corner, &piece) in pieces.iter().enumerate() {
                        allowed[piece] = twists[corner][piece];
                    }
                    add_twists(row, allowed);
                }
            }
        }
        set
    }

    /// The twists, as a three-bit mask, with which a piece may sit in a corner.
    fn twists(&self, corner: usize, piece: usize) -> u8 {
        let fits = |twist: &usize| {
            (0..3).all(|slot| {
                let color = CORNERS[piece][(slot + twist) % 3] / 4;
                self.0[usize::from(CORNERS[corner][slot])] >> color & 1 == 1
            })
        };
        (0..3).filter(fits).map(|twist| 1 << twist).sum()
    }
}

/// Adds to a row each state in which every piece has one of its allowed twists.
fn add_twists(row: &mut Row, allowed: [u8; 7]) {
    let three_pieces = |first: usize| (0..3).fold(FULL_WORD, |mask, d| mask & digit_mask(d, allowed[first + d]));
    let (lows, highs) = (three_pieces(0), three_pieces(3));
    let lows_by_high_sum: [u32; 3] = array::from_fn(|high_sum| {
        let last_twists = (0..3).filter(|twist| allowed[6] >> twist & 1 == 1);
        lows & last_twists.map(|twist| DIGIT_SUMS[(6 - twist - high_sum) % 3]).sum::<u32>()
    });
    for (high, word) in row.iter_mut().enumerate() {
        *word |= lows_by_high_sum[(high + high / 3 + high / 9) % 3] * (highs >> high & 1);
    }
}
