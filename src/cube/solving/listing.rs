//! Listing every solution of a given length.
//!
//! While a path has moves to waste it is followed depth first, in little memory. From there on
//! only best moves are left, and those few paths are followed side by side, so that their cache
//! misses overlap.

use std::{cmp::Reverse, fmt, sync::Arc};

use super::Solution;
use super::goal_tables::GoalTables;
use crate::cube::engine::{ARRIVED, MoveTable, OptimalTable, State};
use crate::cube::{Metric, Move, tables};

/// The iterator of [`Solver::solutions`](super::Solver::solutions).
pub struct Solutions {
    goal_tables: Arc<GoalTables>,
    start: State,
    metric: Metric,
    /// The next number of moves to waste, and the most allowed.
    extra: u8,
    most_extra: u8,
    /// Paths still to follow, with the moves that each must still waste. The last is next in order.
    pending: Vec<(Path, u8)>,
    /// Solutions that come before all of those, the last first.
    found: Vec<Path>,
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
}

impl Solutions {
    /// Gives the tables back if they have no solution from `start`.
    pub(super) fn new(
        goal_tables: Arc<GoalTables>,
        start: State,
        metric: Metric,
        extra: u32,
    ) -> Result<Self, Arc<GoalTables>> {
        if goal_tables.optimal_table().best_moves(start) == 0 && goal_tables.solve_table().code(start) != ARRIVED {
            return Err(goal_tables);
        }
        let (pending, found) = (Vec::new(), Vec::with_capacity(32));
        Ok(Self { goal_tables, start, metric, extra: 0, most_extra: extra as u8, pending, found })
    }

    /// Queues the ways to go on from a path that has moves to waste.
    fn wander(&mut self, path: Path, slack: u8) {
        let (goal_tables, move_table) = (&*self.goal_tables, tables::move_table());
        let distance =
            |state: State| goal_tables.solve_table().distance(move_table, state, goal_tables.costs).unwrap_or(0);
        let here = distance(path.state);
        for (code, &cost) in goal_tables.costs.0.iter().enumerate().rev() {
            if cost > 0 && path.open >> code & 1 == 1 {
                let next = path.then(code, move_table, goal_tables.optimal_table());
                let wasted = distance(next.state) + u32::from(cost) - here;
                self.pending.extend(slack.checked_sub(wasted as u8).map(|slack| (next, slack)));
            }
        }
    }

    /// Fills `found` with every way to finish a path by best moves, breadth first.
    fn finish(&mut self, path: Path) {
        let (move_table, optimal_table, paths) =
            (tables::move_table(), self.goal_tables.optimal_table(), &mut self.found);
        paths.push(path);
        let (mut next, mut finished) = (0, 0);
        while let Some(&path) = paths.get(next) {
            // The paths before `next` are spent, so the finished ones gather there.
            if path.best == 0 {
                paths[finished] = path;
                finished += 1;
            }
            let mut moves = path.best & path.open;
            while moves != 0 {
                let code = moves.ilog2() as usize;
                moves ^= 1 << code;
                paths.push(path.then(code, move_table, optimal_table));
            }
            next += 1;
        }
        paths.truncate(finished);
        // Paths with more half turns finish sooner in `qtm`. Otherwise they are in order already.
        paths.sort_unstable_by_key(|path| Reverse(path.codes << (4 * (31 - path.count))));
    }
}

impl Path {
    #[inline]
    fn then(&self, code: usize, move_table: &MoveTable, optimal_table: &OptimalTable) -> Self {
        let state = move_table.after(self.state, code);
        let (codes, open) = (self.codes << 4 | code as u128, !Move::ALL[code].same_face());
        Self { codes, count: self.count + 1, state, best: optimal_table.best_moves(state), open }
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
        while self.found.is_empty() {
            let (path, slack) = self.pending.pop().or_else(|| {
                (self.extra <= self.most_extra).then(|| {
                    self.extra += 1;
                    let best = self.goal_tables.optimal_table().best_moves(self.start);
                    (Path { codes: 0, count: 0, state: self.start, best, open: 0x1ff }, self.extra - 1)
                })
            })?;
            match (path.best, slack) {
                (_, 0) => self.finish(path),
                // It met the goal early, and a solution doesn't pass through its goal.
                (0, _) => {}
                _ => self.wander(path, slack),
            }
        }
        self.found.pop().map(|path| path.solution(self.metric))
    }
}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
