//! Listing every solution of a given length.
//!
//! While a path has moves to waste it is followed depth first, in little memory. From there on
//! only best moves are left, and those few paths are followed side by side, so that their cache
//! misses overlap.

use std::{fmt, mem, sync::Arc};

use super::Solution;
use super::goal_tables::GoalTables;
use crate::cube::engine::{ARRIVED, MoveTable, OptimalTable, State};
use crate::cube::{Cube, Metric, Move, tables};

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
    /// Which of the cubes that are listed together it starts from.
    origin: u16,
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
}

/// Every shortest solution of each of a few cubes, found together.
#[derive(Default)]
pub(super) struct Listings {
    paths: Vec<Path>,
    solutions: Vec<Solution>,
    /// Where each cube's solutions start, and last where they all end.
    starts: Vec<usize>,
}

impl Listings {
    pub(super) fn clear(&mut self) {
        self.paths.clear();
        self.solutions.clear();
        self.starts.clear();
    }

    /// What it holds for a cube with no solution has no meaning.
    pub(super) fn fill(&mut self, goal_tables: &GoalTables, cubes: &[Cube]) {
        self.clear();
        let optimal_table = goal_tables.optimal_table();
        self.paths.extend((0..).zip(cubes).map(|(origin, cube)| Path::new(origin, cube.state, optimal_table)));
        finish(&mut self.paths, goal_tables);
        // A counting sort, which fills each cube's place from its end.
        self.starts.resize(cubes.len() + 1, 0);
        self.paths.iter().for_each(|path| self.starts[usize::from(path.origin)] += 1);
        (1..=cubes.len()).for_each(|cube| self.starts[cube] += self.starts[cube - 1]);
        self.solutions.resize(self.paths.len(), Solution::empty(goal_tables.metric));
        for path in &self.paths {
            let start = &mut self.starts[usize::from(path.origin)];
            *start -= 1;
            self.solutions[*start] = path.solution(goal_tables.metric);
        }
    }

    #[inline]
    pub(super) fn get(&self, cube: usize) -> Option<&[Solution]> {
        Some(&self.solutions[*self.starts.get(cube)?..*self.starts.get(cube + 1)?])
    }
}

/// Replaces the paths by every way to finish them by best moves, those of one origin in reverse order.
fn finish(paths: &mut Vec<Path>, goal_tables: &GoalTables) {
    let (move_table, optimal_table) = (tables::move_table(), goal_tables.optimal_table());
    let room = 16 + 8 * paths.len();
    let mut level = Vec::with_capacity(room);
    level.append(paths);
    let (mut next, mut bests) = (Vec::with_capacity(room), Vec::with_capacity(room));
    while !level.is_empty() {
        for path in level.drain(..) {
            if path.best == 0 {
                paths.push(path);
            }
            let mut moves = path.best & path.open;
            while moves != 0 {
                next.push(path.with_move(moves.trailing_zeros() as usize));
                moves &= moves - 1;
            }
        }
        // The reads have loops of their own, so that many are under way at once.
        next.iter_mut().for_each(|path| path.state = move_table.after(path.state, path.codes as usize % 16));
        optimal_table.best_moves_of(next.iter().map(|path| path.state), &mut bests);
        next.iter_mut().zip(&bests).for_each(|(path, &best)| path.best = best as u16);
        mem::swap(&mut level, &mut next);
    }
    // Paths with more half turns finish sooner in `qtm`. Otherwise each origin's are in order already.
    if goal_tables.metric == Metric::Qtm {
        paths.sort_unstable_by_key(|path| (path.origin, path.codes << (4 * (31 - path.count))));
    }
    paths.reverse();
}

impl Path {
    fn new(origin: u16, state: State, optimal_table: &OptimalTable) -> Self {
        Self { codes: 0, count: 0, origin, state, best: optimal_table.best_moves(state), open: 0x1ff }
    }

    #[inline]
    fn then(&self, code: usize, move_table: &MoveTable, optimal_table: &OptimalTable) -> Self {
        let state = move_table.after(self.state, code);
        Self { state, best: optimal_table.best_moves(state), ..self.with_move(code) }
    }

    /// As `then`, but with `state` and `best` still to be looked up.
    #[inline]
    fn with_move(&self, code: usize) -> Self {
        Self {
            codes: self.codes << 4 | code as u128,
            count: self.count + 1,
            open: !Move::ALL[code].same_face(),
            ..*self
        }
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
                    (Path::new(0, self.start, self.goal_tables.optimal_table()), self.extra - 1)
                })
            })?;
            match (path.best, slack) {
                (_, 0) => {
                    self.found.push(path);
                    finish(&mut self.found, &self.goal_tables);
                }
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
