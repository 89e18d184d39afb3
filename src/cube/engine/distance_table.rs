//! Every state's distance from a goal, for one memory read in place of a whole walk.

use super::search::{Costs, for_each_level};
use super::set::StateSet;
use super::state::{MoveTable, PERMUTATIONS, State};

/// A cell is four words, one for each bit of the distances of 27 states.
#[derive(Clone)]
pub(crate) struct DistanceTable(Vec<[u32; 4]>);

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
        Self(cells)
    }

    #[inline]
    pub(crate) fn of(&self, state: State) -> u32 {
        self.0[state.word()].iter().rev().fold(0, |distance, plane| distance << 1 | plane >> state.low() & 1)
    }
}
