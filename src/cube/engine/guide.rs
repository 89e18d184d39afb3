//! The table that solving walks: one best move for each state, in four bits.

use std::borrow::Cow;

use super::search::{Costs, Routes};
use super::set::FULL_WORD;
use super::state::{State, Steps};

/// The code of a state that meets the goal. Lower codes are moves.
pub(crate) const ARRIVED: usize = 9;
/// The code of a state from which the allowed moves never meet the goal.
const STRANDED: usize = 10;

/// A cell is four little-endian words, one for each bit of the codes of 27 states.
#[derive(Clone, Debug)]
pub(crate) struct Guide(Cow<'static, [[u8; 16]]>);

impl Guide {
    pub(crate) fn new(routes: &Routes) -> Self {
        let mut cells = Vec::with_capacity(routes.best.len() * 27);
        for (best, goal) in routes.best.iter().zip(&routes.goal.0) {
            let mut planes = [[0; 27]; 4];
            let mut open = [FULL_WORD; 27];
            for (code, row) in best.iter().chain([goal, &[FULL_WORD; 27]]).enumerate() {
                for (_, plane) in planes.iter_mut().enumerate().filter(|(bit, _)| code >> bit & 1 == 1) {
                    (0..27).for_each(|high| plane[high] |= row[high] & open[high]);
                }
                (0..27).for_each(|high| open[high] &= !row[high]);
            }
            cells.extend(
                (0..27).map(|high| {
                    (0..4).map(|bit| u128::from(planes[bit][high]) << (32 * bit)).sum::<u128>().to_le_bytes()
                }),
            );
        }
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
        const BOTH_WORDS: u64 = 1 << 32 | 1;
        let cell = u128::from_le_bytes(self.0[state.word()]);
        let bits = (cell as u64 >> state.low() & BOTH_WORDS) + 4 * ((cell >> 64) as u64 >> state.low() & BOTH_WORDS);
        ((bits | bits >> 31) & 15) as usize
    }

    /// The cost of a shortest solution, if there is one.
    pub(crate) fn distance(&self, steps: &Steps, mut state: State, costs: Costs) -> Option<u32> {
        let mut distance = 0;
        loop {
            match self.code(state) {
                ARRIVED => return Some(distance),
                STRANDED => return None,
                code => {
                    distance += u32::from(costs.0[code]);
                    state = steps.after(state, code);
                }
            }
        }
    }
}
