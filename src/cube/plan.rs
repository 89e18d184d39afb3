//! The tables for one goal and one set of move costs, each built on first use.

use std::sync::OnceLock;

use super::engine::{ARRIVED, Choices, Costs, Guide, State, StateSet, Template};
use super::solution::CAPACITY;
use super::{Metric, Move, Solution, tables};

#[derive(Debug)]
pub(crate) struct Plan {
    /// The goal, from one grip. Every other grip counts too.
    templates: Vec<Template>,
    metric: Metric,
    pub(super) costs: Costs,
    /// Whether the program's own table serves as the guide.
    built_in: bool,
    guide: OnceLock<Guide>,
    choices: OnceLock<Choices>,
    possible: OnceLock<bool>,
}

impl Plan {
    pub(super) fn new(templates: Vec<Template>, metric: Metric, costs: Costs) -> Self {
        let solved = Template(std::array::from_fn(|place| 1 << (place / 4)));
        let built_in = costs == metric.costs() && templates.iter().all(|template| *template == solved);
        Self {
            templates,
            metric,
            costs,
            built_in,
            guide: OnceLock::new(),
            choices: OnceLock::new(),
            possible: OnceLock::new(),
        }
    }

    /// A plan to make at least `count` faces uniform, in quarter turns.
    pub(crate) fn uniform_faces(count: u32) -> Self {
        let solved_on = |faces: u8| {
            Template(std::array::from_fn(
                |place| if faces >> (place / 4) & 1 == 1 { 1 << (place / 4) } else { Template::ANY },
            ))
        };
        let templates = (0..64_u8).filter(|faces| faces.count_ones() == count).map(solved_on).collect();
        Self::new(templates, Metric::Qtm, Costs::QTM)
    }

    pub(super) fn goal(&self) -> StateSet {
        Template::states(&Template::in_every_grip(&self.templates))
    }

    /// Whether any state at all meets the goal.
    pub(super) fn is_possible(&self) -> bool {
        *self.possible.get_or_init(|| !self.goal().is_empty())
    }

    pub(super) fn guide(&self) -> &Guide {
        if self.built_in {
            return tables::guide_to_solved(self.metric);
        }
        self.guide.get_or_init(|| Guide::search(tables::steps(), self.goal(), self.costs))
    }

    pub(super) fn choices(&self) -> &Choices {
        self.choices.get_or_init(|| Choices::search(tables::steps(), self.goal(), self.costs))
    }

    pub(crate) fn solve(&self, cube: &super::Cube) -> Option<Solution> {
        #[cfg(target_family = "wasm")]
        if self.built_in && !tables::would_pay() {
            return Some(super::meeting::solve(cube.state, self.metric));
        }
        let (solutions, arrived) = self.walk([cube.state]);
        arrived[0].then_some(solutions[0])
    }

    /// Follows the guide from several states in step, so that their cache misses overlap.
    /// A state that has stopped stays where it is, which keeps branches out of the loop.
    #[inline]
    pub(super) fn walk<const N: usize>(&self, mut states: [State; N]) -> ([Solution; N], [bool; N]) {
        const MOVE_OF_CODE: [Move; 256] = {
            let mut moves = [Move::R2; 256];
            moves.split_at_mut(9).0.copy_from_slice(&Move::ALL);
            moves
        };
        let (guide, steps) = (self.guide(), tables::steps());
        let mut solutions = [Solution::empty(self.metric); N];
        let (mut codes, mut counts) = ([0; N], [0; N]);
        for step in 0..CAPACITY {
            codes = guide.codes(&states);
            if codes.iter().fold(u8::MAX, |least, &code| least.min(code)) >= ARRIVED as u8 {
                break;
            }
            steps.advance(&mut states, &codes);
            counts.iter_mut().zip(codes).for_each(|(count, code)| *count += u8::from(code < ARRIVED as u8));
            for (solution, code) in solutions.iter_mut().zip(codes) {
                solution.moves[step] = MOVE_OF_CODE[usize::from(code)];
            }
        }
        solutions.iter_mut().zip(counts).for_each(|(solution, count)| solution.count = count);
        (solutions, codes.map(|code| usize::from(code) == ARRIVED))
    }
}
