//! Shortest solutions for a metric, a goal and a set of moves.

use std::iter;
use std::sync::{Arc, Mutex, PoisonError};

use super::goal_tables::GoalTables;
use super::walk::Walk;
use super::{Goal, Solution, Solutions};
use crate::cube::engine::{Mask, State, StateSet, for_each_level};
use crate::cube::{Cube, Metric, MoveSet, tables};
use crate::{Error, ErrorKind, limits};

/// One colour scheme in its 24 grips needs this many tables, so only a mix of schemes builds any twice.
const TABLES_KEPT: usize = 24;

/// Finds shortest solutions. Keep one and share it between threads.
///
/// Solving with every move costs nothing to set up. Any other goal or move set needs a table of
/// about 2 MB, which the solver builds in a few milliseconds on first use and then keeps. A goal
/// that names colours needs one for each place that those colours have among the cubes, and
/// the solver keeps the 24 that it used last.
///
/// ```
/// use fewest::cube::{Cube, Metric, Solver};
///
/// let cube = Cube::from_scramble("R U2 F")?;
/// let solution = Solver::new(Metric::Qtm).solve(&cube)?;
/// assert_eq!(solution.to_string(), "F' U2 R'");
/// assert_eq!(solution.length(), 4);
/// assert!(cube.after(solution.moves()).is_solved());
/// # Ok::<(), fewest::Error>(())
/// ```
pub struct Solver {
    metric: Metric,
    goal: Goal,
    moves: MoveSet,
    /// The tables for every cube, unless the goal names colours.
    shared: Option<Arc<GoalTables>>,
    /// Otherwise they depend on where those colours are on the cube. The latest used come last.
    by_colors: Mutex<Vec<(Mask, Arc<GoalTables>)>>,
}

impl Solver {
    /// A solver that solves the whole cube, with every move.
    pub fn new(metric: Metric) -> Self {
        Self::build(metric, Goal::Solved, MoveSet::default())
    }

    /// This solver with another goal.
    #[must_use]
    pub fn with_goal(self, goal: Goal) -> Self {
        Self::build(self.metric, goal, self.moves)
    }

    /// This solver with only some moves, and no regrip.
    #[must_use]
    pub fn with_moves(self, moves: MoveSet) -> Self {
        Self::build(self.metric, self.goal, moves)
    }

    /// A shortest solution: the first of [`solutions`](Self::solutions).
    ///
    /// # Errors
    /// Only with a goal or a move set: the goal names a colour that the cube lacks, no state
    /// matches the pattern, or the moves can't get there.
    pub fn solve(&self, cube: &Cube) -> Result<Solution, Error> {
        let solve = |goal_tables: &GoalTables| goal_tables.solve(cube).ok_or_else(|| self.stranded(goal_tables));
        match &self.shared {
            Some(goal_tables) => solve(goal_tables),
            None => solve(&*self.goal_tables(cube)?),
        }
    }

    /// The result of [`solve`](Self::solve) for each cube, in order, and several times faster.
    ///
    /// ```
    /// use fewest::cube::{Cube, Metric, Solver};
    ///
    /// let cubes = [Cube::from_scramble("R U")?, Cube::SOLVED];
    /// let solutions: Vec<_> = Solver::new(Metric::Htm).solve_each(&cubes).collect::<Result<_, _>>()?;
    /// assert_eq!(solutions[0].to_string(), "U' R'");
    /// assert_eq!(solutions[1].length(), 0);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    pub fn solve_each(&self, cubes: &[Cube]) -> impl Iterator<Item = Result<Solution, Error>> {
        let mut walk = self.walk(cubes, false);
        iter::from_fn(move || Some(walk.next_solution()?.1.map(|walked| *walked.solution)))
    }

    pub(crate) fn walk<'a>(&self, cubes: &'a [Cube], lists_shortest: bool) -> Walk<'_, 'a> {
        Walk::new(self, cubes, lists_shortest)
    }

    pub(super) fn ignores_colors(&self) -> bool {
        self.shared.is_some()
    }

    /// Every shortest solution, then those up to `extra` longer, found as they are asked for.
    ///
    /// Solutions of one length come in the order of [`Move::ALL`](crate::cube::Move::ALL). None turns
    /// a face twice in a row, and none meets the goal before its last move. The first call
    /// builds a table of about 7 MB.
    ///
    /// ```
    /// use fewest::cube::{Cube, Metric, Solver};
    ///
    /// let cube = Cube::from_scramble("R2 U2 R2")?;
    /// let all: Vec<String> = Solver::new(Metric::Htm).solutions(&cube, 0)?.map(|s| s.to_string()).collect();
    /// assert_eq!(all, ["R2 U2 R2", "U2 R2 U2"]);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`solve`](Self::solve), or if `extra` is more than 4.
    pub fn solutions(&self, cube: &Cube, extra: u32) -> Result<Solutions, Error> {
        limits::EXTRA_MOVES.check(extra.into(), format_args!("{extra} extra moves"))?;
        Solutions::new(self.goal_tables(cube)?, cube.state, self.metric, extra)
            .map_err(|goal_tables| self.stranded(&goal_tables))
    }

    /// How many states are at each distance from the goal, starting from 0.
    ///
    /// It counts the states that the solver's moves make from [`Cube::SOLVED`].
    ///
    /// ```
    /// use fewest::cube::{Metric, Solver};
    ///
    /// assert_eq!(Solver::new(Metric::Htm).distance_counts()?[..4], [1, 9, 54, 321]);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`solve`](Self::solve) for [`Cube::SOLVED`].
    pub fn distance_counts(&self) -> Result<Vec<u32>, Error> {
        let goal_tables = self.goal_tables(&Cube::SOLVED)?;
        Some(self.counts_to(goal_tables.goal()))
            .filter(|counts| !counts.is_empty())
            .ok_or_else(|| self.stranded(&goal_tables))
    }

    /// As [`distance_counts`](Self::distance_counts) for another goal, and empty if that is out of reach.
    pub(crate) fn counts_to(&self, goal: StateSet) -> Vec<u32> {
        let (move_table, costs, mut made) = (tables::move_table(), self.moves.costs(self.metric), StateSet::empty());
        for_each_level(move_table, StateSet::of(State::SOLVED), costs, |level| made.add_all(level));
        let mut counts = Vec::new();
        for_each_level(move_table, goal, costs, |level| counts.push(level.count_shared(&made)));
        while counts.pop_if(|count| *count == 0).is_some() {}
        counts
    }

    fn build(metric: Metric, goal: Goal, moves: MoveSet) -> Self {
        let shared = goal.for_any_cube().map(|masks| Arc::new(GoalTables::new(masks, metric, moves.costs(metric))));
        Self { metric, goal, moves, shared, by_colors: Mutex::default() }
    }

    pub(super) fn goal_tables(&self, cube: &Cube) -> Result<Arc<GoalTables>, Error> {
        if let Some(goal_tables) = &self.shared {
            return Ok(Arc::clone(goal_tables));
        }
        let mask = self.goal.for_cube(cube)?;
        let mut kept = self.by_colors.lock().unwrap_or_else(PoisonError::into_inner);
        let tables = match kept.iter().rposition(|(other, _)| *other == mask) {
            Some(index) => kept.remove(index).1,
            None => Arc::new(GoalTables::new(vec![mask], self.metric, self.moves.costs(self.metric))),
        };
        if kept.len() == TABLES_KEPT {
            kept.remove(0);
        }
        kept.push((mask, Arc::clone(&tables)));
        Ok(tables)
    }

    fn stranded(&self, goal_tables: &GoalTables) -> Error {
        if !goal_tables.is_possible() {
            return Error::new(ErrorKind::ImpossiblePattern, "no state of this cube matches the pattern")
                .with_hint("check that the pattern uses the cube's own colour scheme, in the face order U R F D L B");
        }
        let aim = if self.goal == Goal::Solved { "solve this cube" } else { "bring this cube to the goal" };
        Error::new(ErrorKind::OutOfReach, format!("the moves {} can't {aim} as it is held", self.moves))
            .with_hint("allow more moves, or hold the cube another way")
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = f.debug_struct("Solver");
        fields
            .field("metric", &self.metric)
            .field("goal", &self.goal)
            .field("moves", &self.moves)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_latest_tables_are_kept() {
        let pattern = "WWOY GBGR GRYR RWYB GYOB OOWB".parse().unwrap();
        let solver = Solver::new(Metric::Htm).with_goal(Goal::Pattern(pattern));
        let tables_for = |scheme: usize| {
            let mut cube = Cube::SOLVED;
            cube.colors.swap(0, scheme % 6);
            cube.colors.swap(1, 1 + scheme / 6);
            solver.goal_tables(&cube).unwrap()
        };
        let used = [0, 1].map(|scheme| Arc::downgrade(&tables_for(scheme)));
        for scheme in 2..30 {
            tables_for(scheme);
            tables_for(0);
        }
        assert_eq!(used.map(|tables| tables.strong_count()), [1, 0]);
        assert_eq!(solver.by_colors.lock().unwrap().len(), TABLES_KEPT);
    }
}
