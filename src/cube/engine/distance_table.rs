//! Every state's distance from a goal, for one memory read in place of a whole walk.

use super::search::{Costs, for_each_level};
use super::set::StateSet;
use super::state::{MoveTable, PERMUTATIONS, State};

#[derive(Clone)]
pub(crate) struct DistanceTable {
    /// A cell is four words, one for each bit of the distances of 27 states.
    cells: Vec<[u32; 4]>,
    /// The first two words of each again. They tell neighbours apart, and nearly fit a core's cache.
    residues: Vec<u64>,
}

impl DistanceTable {
    /// Also shows `visit` each distance with its states. 15 stands for any more too, and for never.
    pub(crate) fn search(
        move_table: &MoveTable,
        goal: StateSet,
        costs: Costs,
        mut visit: impl FnMut(u32, &StateSet),
    ) -> Self {
        let (mut cells, mut distance): (_, u32) = (vec![[u32::MAX; 4]; PERMUTATIONS * 27], 0);
        for_each_level(move_table, goal, costs, |level| {
            let zeros = [0, 1, 2, 3].map(|bit| if distance.min(15) >> bit & 1 == 0 { u32::MAX } else { 0 });
            for (cell, word) in cells.iter_mut().zip(level.0.as_flattened()) {
                cell.iter_mut().zip(zeros).for_each(|(plane, zero)| *plane &= !(word & zero));
            }
            visit(distance, level);
            distance += 1;
        });
        let residues = cells.iter().map(|cell| u64::from(cell[1]) << 32 | u64::from(cell[0])).collect();
        Self { cells, residues }
    }

    #[inline]
    pub(crate) fn of(&self, state: State) -> u32 {
        self.cells[state.word()].iter().rev().fold(0, |distance, plane| distance << 1 | plane >> state.low() & 1)
    }

    /// For states one move of cost 1 from a state at `distance`: which are nearer, and which further, a bit each.
    #[inline]
    pub(crate) fn compare<const N: usize>(&self, states: &[State; N], distance: u32) -> (u32, u32) {
        let residue = |distance: u32| u64::from(distance >> 1 & 1) << 32 | u64::from(distance & 1);
        let (words, lows) = (states.map(|state| state.word() as u32), states.map(|state| state.low() as u32));
        (0..N).rev().fold((0, 0), |(nearer, further), index| {
            let found = self.residues[words[index] as usize] >> lows[index] & residue(3);
            let is_at = |distance: u32| u32::from(found == residue(distance));
            (2 * nearer + is_at(distance + 3), 2 * further + is_at(distance + 1))
        })
    }
}
