//! The table that listing solutions walks: every best move for each state.

use super::search::{Costs, spread, unite};
use super::set::{Row, StateSet};
use super::state::{MoveTable, PERMUTATIONS, State};

/// For each word of states, a nine-bit mask a state.
#[derive(Debug)]
pub(crate) struct OptimalTable(Vec<[u16; 27]>);

/// Each bit of a byte, moved to the bottom of a 16-bit lane of its own.
const SPREAD: [[u16; 8]; 256] = {
    let mut spread = [[0; 8]; 256];
    let mut i = 0;
    while i < 256 * 8 {
        spread[i / 8][i % 8] = ((i / 8) >> (i % 8) & 1) as u16;
        i += 1;
    }
    spread
};

impl OptimalTable {
    pub(crate) fn search(move_table: &MoveTable, goal: StateSet, costs: Costs) -> Self {
        // For each permutation and move, the states from which that move starts a shortest solution.
        let mut best = vec![[[0; 27]; 9]; PERMUTATIONS];
        spread(move_table, goal, costs, |rank, code, found, _| unite(&mut best[rank][code], found), |_| ());
        let cell = |best: &[Row; 9], high: usize| {
            let mut masks = [[0; 8]; 4];
            for row in best.iter().rev() {
                for (lanes, byte) in masks.iter_mut().zip(row[high].to_le_bytes()) {
                    lanes.iter_mut().zip(SPREAD[usize::from(byte)]).for_each(|(mask, bit)| *mask = *mask << 1 | bit);
                }
            }
            std::array::from_fn(|low| masks.as_flattened()[low])
        };
        let mut cells = Vec::with_capacity(PERMUTATIONS * 27);
        best.iter().for_each(|best| cells.extend((0..27).map(|high| cell(best, high))));
        Self(cells)
    }

    /// Bit `code` is set if that move starts a shortest solution.
    #[inline]
    pub(crate) fn best_moves(&self, state: State) -> u16 {
        self.0.as_flattened()[27 * state.word() + state.low()]
    }

    /// As `best_moves` for each. The reads have a loop of their own, so that many are under way at once.
    #[inline]
    pub(crate) fn best_moves_of(&self, states: impl Iterator<Item = State>, bests: &mut Vec<u32>) {
        bests.clear();
        bests.extend(states.map(|state| (27 * state.word() + state.low()) as u32));
        bests.iter_mut().for_each(|place| *place = self.0.as_flattened()[*place as usize].into());
    }
}
