//! The tables for one goal and one set of move costs, each built on first use.

use std::sync::OnceLock;

use super::Solution;
use super::solution::CAPACITY;
use crate::cube::engine::{ARRIVED, Costs, Mask, OptimalTable, SolveTable, State, StateSet};
use crate::cube::{Metric, Move, tables};

#[derive(Debug)]
pub(crate) struct GoalTables {
    /// The goal, from one grip. Every other grip counts too.
    masks: Vec<Mask>,
    pub(super) metric: Metric,
    pub(super) costs: Costs,
    /// Whether the program's own table serves as the solve table.
    built_in: bool,
    solve_table: OnceLock<SolveTable>,
    optimal_table: OnceLock<OptimalTable>,
    possible: OnceLock<bool>,
}

impl GoalTables {
    pub(super) fn new(masks: Vec<Mask>, metric: Metric, costs: Costs) -> Self {
        let solved = Mask(std::array::from_fn(|place| 1 << (place / 4)));
        let built_in = costs == metric.costs() && masks.iter().all(|mask| *mask == solved);
        Self {
            masks,
            metric,
            costs,
            built_in,
            solve_table: OnceLock::new(),
            optimal_table: OnceLock::new(),
            possible: OnceLock::new(),
        }
    }

    /// The tables for making at least `count` faces uniform, in quarter turns.
    pub(crate) fn uniform_faces(count: u32) -> Self {
        let solved_on = |faces: u8| {
            Mask(std::array::from_fn(|place| if faces >> (place / 4) & 1 == 1 { 1 << (place / 4) } else { Mask::ANY }))
        };
        let masks = (0..64_u8).filter(|faces| faces.count_ones() == count).map(solved_on).collect();
        Self::new(masks, Metric::Qtm, Costs::QTM)
    }

    pub(super) fn goal(&self) -> StateSet {
        Mask::states(&Mask::in_every_grip(&self.masks))
    }

    /// Whether any state at all meets the goal.
    pub(super) fn is_possible(&self) -> bool {
        *self.possible.get_or_init(|| !self.goal().is_empty())
    }

    pub(super) fn solve_table(&self) -> &SolveTable {
        if self.built_in {
            return tables::solve_table(self.metric);
        }
        self.solve_table.get_or_init(|| SolveTable::search(tables::move_table(), self.goal(), self.costs))
    }

    pub(super) fn optimal_table(&self) -> &OptimalTable {
        self.optimal_table.get_or_init(|| OptimalTable::search(tables::move_table(), self.goal(), self.costs))
    }

    pub(crate) fn solve(&self, cube: &crate::cube::Cube) -> Option<Solution> {
        #[cfg(target_family = "wasm")]
        if self.built_in && !tables::would_pay() {
            return Some(super::meeting::solve(cube.state, self.metric));
        }
        let (solutions, arrived) = self.walk([cube.state]);
        arrived[0].then_some(solutions[0])
    }

    /// Follows the solve table from several states in step, so that their cache misses overlap.
    /// A state that has stopped stays where it is, which keeps branches out of the loop.
    #[inline(never)]
    pub(super) fn walk<const N: usize>(&self, mut states: [State; N]) -> ([Solution; N], [bool; N]) {
        const MOVE_OF_CODE: [Move; 256] = {
            let mut moves = [Move::R2; 256];
            moves.split_at_mut(9).0.copy_from_slice(&Move::ALL);
            moves
        };
        let (solve_table, move_table) = (self.solve_table(), tables::move_table());
        let mut solutions = [Solution::empty(self.metric); N];
        let (mut codes, mut counts) = ([0; N], [0; N]);
        for step in 0..CAPACITY {
            codes = solve_table.codes(&states);
            if codes.iter().fold(u8::MAX, |least, &code| least.min(code)) >= ARRIVED as u8 {
                break;
            }
            move_table.advance(&mut states, &codes);
            counts.iter_mut().zip(codes).for_each(|(count, code)| *count += u8::from(code < ARRIVED as u8));
            for (solution, code) in solutions.iter_mut().zip(codes) {
                solution.moves[step] = MOVE_OF_CODE[usize::from(code)];
            }
        }
        solutions.iter_mut().zip(counts).for_each(|(solution, count)| solution.count = count);
        (solutions, codes.map(|code| usize::from(code) == ARRIVED))
    }
}
