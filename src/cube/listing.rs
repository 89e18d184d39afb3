//! Listing every solution of a given length, depth first.

use std::{fmt, sync::Arc};

use super::engine::State;
use super::plan::Plan;
use super::{Metric, Move, Solution, tables};

/// The iterator of [`Solver::solutions`](super::Solver::solutions).
pub struct Solutions {
    plan: Arc<Plan>,
    start: State,
    metric: Metric,
    /// How much longer than the shortest the solutions being listed are, and the most allowed.
    extra: u8,
    most_extra: u8,
    /// Paths still to follow. The last is the next in order.
    pending: Vec<Path>,
}

#[derive(Clone, Copy)]
struct Path {
    /// Four bits a move, with the latest move lowest.
    codes: u128,
    count: u8,
    state: State,
    /// The best moves from `state`. There are none exactly when it meets the goal.
    best: u16,
    /// The moves that may come next: those of another face.
    open: u16,
    /// How many moves the path must still waste to have the length being listed.
    slack: u8,
}

impl Solutions {
    /// Gives the plan back if it has no solution from `start`.
    pub(super) fn new(plan: Arc<Plan>, start: State, metric: Metric, extra: u32) -> Result<Self, Arc<Plan>> {
        if plan.choices().best_moves(start) == 0 && plan.guide().code(start) != super::engine::ARRIVED {
            return Err(plan);
        }
        let mut solutions =
            Self { plan, start, metric, extra: 0, most_extra: extra as u8, pending: Vec::with_capacity(24) };
        solutions.restart();
        Ok(solutions)
    }

    fn restart(&mut self) {
        let best = self.plan.choices().best_moves(self.start);
        self.pending.push(Path { codes: 0, count: 0, state: self.start, best, open: 0x1ff, slack: self.extra });
    }

    /// Queues the ways to go on from a path that has moves to waste.
    fn wander(&mut self, path: Path) {
        let plan = &*self.plan;
        let distance = |state: State| plan.guide().distance(tables::steps(), state, plan.costs).unwrap_or(0);
        let here = distance(path.state);
        for (code, &cost) in plan.costs.0.iter().enumerate().rev() {
            if cost > 0 && path.open >> code & 1 == 1 {
                let next = path.then(code, plan.choices());
                let wasted = distance(next.state) + u32::from(cost) - here;
                if let Some(slack) = path.slack.checked_sub(wasted as u8) {
                    self.pending.push(Path { slack, ..next });
                }
            }
        }
    }
}

impl Path {
    #[inline]
    fn then(&self, code: usize, choices: &super::engine::Choices) -> Self {
        let state = tables::steps().after(self.state, code);
        let (codes, open) = (self.codes << 4 | code as u128, !Move::ALL[code].same_face());
        Self { codes, count: self.count + 1, state, best: choices.best_moves(state), open, slack: self.slack }
    }

    fn solution(&self, metric: Metric) -> Solution {
        let mut solution = Solution::empty(metric);
        let mut codes = self.codes;
        for turn in solution.moves[..self.count.into()].iter_mut().rev() {
            *turn = Move::ALL[(codes & 15) as usize];
            codes >>= 4;
        }
        solution.count = self.count;
        solution
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        loop {
            let Some(path) = self.pending.pop() else {
                if self.extra == self.most_extra {
                    return None;
                }
                self.extra += 1;
                self.restart();
                continue;
            };
            match (path.best, path.slack) {
                (0, 0) => return Some(path.solution(self.metric)),
                // It met the goal early, and a solution doesn't pass through its goal.
                (0, _) => {}
                (best, 0) => {
                    let (mut moves, choices) = (best & path.open, self.plan.choices());
                    while moves != 0 {
                        let code = moves.ilog2() as usize;
                        moves ^= 1 << code;
                        self.pending.push(path.then(code, choices));
                    }
                }
                _ => self.wander(path),
            }
        }
    }
}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
