//! The table that solving walks: one best move for each state, in four bits.

use std::{array, borrow::Cow};

use super::search::{Costs, spread, unite};
use super::set::{Row, StateSet};
use super::state::{MoveTable, PERMUTATIONS, State};

/// The code of a state that meets the goal. Lower codes are moves.
pub(crate) const ARRIVED: usize = 9;
/// The code of a state from which the allowed moves never meet the goal.
const STRANDED: usize = 10;

/// Each bit of a byte, moved to the bottom of a nibble of its own.
const SPREAD: [u32; 256] = {
    let mut spread = [0; 256];
    let mut byte = 1;
    while byte < 256 {
        spread[byte] = spread[byte / 2] << 4 | (byte % 2) as u32;
        byte += 1;
    }
    spread
};

/// A cell has the codes of one word's 27 states, the lowest nibble first.
#[derive(Clone, Debug)]
pub(crate) struct SolveTable(Cow<'static, [[u8; 14]]>);

impl SolveTable {
    pub(crate) fn search(move_table: &MoveTable, goal: StateSet, costs: Costs) -> Self {
        // For each permutation, a row for each bit of the codes.
        let mut planes = vec![[[0; 27]; 4]; PERMUTATIONS];
        let mut mark = |rank: usize, code: usize, states: &Row| {
            for (_, plane) in planes[rank].iter_mut().enumerate().filter(|(bit, _)| code >> bit & 1 == 1) {
                unite(plane, states);
            }
        };
        goal.0.iter().enumerate().for_each(|(rank, row)| mark(rank, ARRIVED, row));
        let first_move = |rank: usize, code: usize, found: &Row, earlier: &Row| {
            mark(rank, code, &array::from_fn(|high| found[high] & !earlier[high]));
        };
        let stranded = spread(move_table, goal, costs, first_move, |_| ());
        stranded.iter().enumerate().for_each(|(rank, row)| mark(rank, STRANDED, row));

        let cell = |rows: &[Row; 4], high: usize| {
            let mut bytes = [0; 16];
            for (index, eight_codes) in bytes.as_chunks_mut().0.iter_mut().enumerate() {
                let bits = |bit: usize| SPREAD[(rows[bit][high] >> (8 * index)) as usize % 256] << bit;
                *eight_codes = (bits(0) | bits(1) | bits(2) | bits(3)).to_le_bytes();
            }
            array::from_fn(|index| bytes[index])
        };
        let mut cells = Vec::with_capacity(PERMUTATIONS * 27);
        planes.iter().for_each(|rows| cells.extend((0..27).map(|high| cell(rows, high))));
        Self(cells.into())
    }

    #[allow(dead_code, reason = "the build script calls it")]
    pub(crate) fn bytes(&self) -> &[u8] {
        self.0.as_flattened()
    }

    #[cfg(not(target_family = "wasm"))]
    pub(crate) const fn from_bytes(bytes: &'static [u8]) -> Self {
        Self(Cow::Borrowed(bytes.as_chunks().0))
    }

    #[inline]
    pub(crate) fn code(&self, state: State) -> usize {
        self.codes(&[state])[0].into()
    }

    /// The reads have a loop of their own, so that many are under way at once.
    #[inline]
    pub(crate) fn codes<const N: usize>(&self, states: &[State; N]) -> [u8; N] {
        let (bytes, mut nibbles, mut codes) = (self.0.as_flattened(), [0; N], [0; N]);
        nibbles.iter_mut().zip(states).for_each(|(nibble, state)| *nibble = (28 * state.word() + state.low()) as u32);
        codes.iter_mut().zip(&nibbles).for_each(|(code, nibble)| *code = bytes[*nibble as usize / 2]);
        for (code, nibble) in codes.iter_mut().zip(&nibbles) {
            *code = if nibble % 2 == 0 { *code % 16 } else { *code / 16 };
        }
        codes
    }

    /// The cost of a shortest solution, if there is one.
    pub(crate) fn distance(&self, move_table: &MoveTable, mut state: State, costs: Costs) -> Option<u32> {
        let mut distance = 0;
        loop {
            match self.code(state) {
                ARRIVED => return Some(distance),
                STRANDED => return None,
                code => {
                    distance += u32::from(costs.0[code]);
                    state = move_table.after(state, code);
                }
            }
        }
    }
}
