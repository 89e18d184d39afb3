//! Solving a slice of cubes side by side, so that their cache misses overlap.

use std::array;

use super::listing::Listings;
use super::{Solution, Solver};
use crate::Error;
use crate::cube::engine::State;
use crate::cube::{Cube, Metric};

/// How many cubes are walked at once, and how many if their colours lead to different tables.
const LANES: usize = 256;
const MIXED_LANES: usize = 16;

/// It lends each solution, which saves a batch a copy.
pub(crate) struct Walk<'s, 'a> {
    solver: &'s Solver,
    cubes: &'a [Cube],
    next: usize,
    walked: ([Solution; LANES], [bool; LANES]),
    /// If they are wanted. They are empty for cubes with different tables.
    listings: Option<Listings>,
}

pub(crate) struct Walked<'w> {
    pub(crate) solution: &'w Solution,
    /// Every shortest solution, if they were found on the way.
    #[cfg_attr(not(feature = "files"), allow(dead_code, reason = "only a file's cubes are listed together"))]
    pub(crate) shortest: Option<&'w [Solution]>,
}

impl<'s, 'a> Walk<'s, 'a> {
    pub(crate) fn new(solver: &'s Solver, cubes: &'a [Cube], lists_shortest: bool) -> Self {
        let walked = ([Solution::empty(Metric::Htm); LANES], [false; LANES]);
        Self { solver, cubes, next: 0, walked, listings: lists_shortest.then(Listings::default) }
    }

    #[inline]
    pub(crate) fn next_solution(&mut self) -> Option<(&'a Cube, Result<Walked<'_>, Error>)> {
        let (cube, lane) = (self.cubes.get(self.next)?, self.next % LANES);
        if lane == 0 {
            self.walk(&self.cubes[self.next..self.cubes.len().min(self.next + LANES)]);
        }
        self.next += 1;
        let (solution, is_solved) = (&mut self.walked.0[lane], self.walked.1[lane]);
        let solved = if is_solved { Ok(()) } else { self.solver.solve(cube).map(|alone| *solution = alone) };
        let shortest = self.listings.as_ref().and_then(|listings| listings.get(lane));
        Some((cube, solved.map(|()| Walked { solution, shortest })))
    }

    /// A cube that is left unsolved here is solved alone, which says what is wrong with it.
    fn walk(&mut self, cubes: &[Cube]) {
        let is_alike = self.solver.ignores_colors() || cubes.iter().all(|cube| cube.colors == cubes[0].colors);
        if is_alike && let Ok(tables) = self.solver.goal_tables(&cubes[0]) {
            self.walked = tables.walk(array::from_fn(|lane| cubes.get(lane).map_or(State::SOLVED, |cube| cube.state)));
            self.listings.iter_mut().for_each(|listings| listings.fill(&tables, cubes));
            return;
        }
        self.walked.1 = [false; LANES];
        self.listings.iter_mut().for_each(Listings::clear);
        let mut lanes: Vec<usize> = (0..cubes.len()).collect();
        lanes.sort_unstable_by_key(|&lane| cubes[lane].colors);
        let alike = lanes.chunk_by(|&a, &b| cubes[a].colors == cubes[b].colors);
        for lanes in alike.flat_map(|lanes| lanes.chunks(MIXED_LANES)) {
            let Ok(tables) = self.solver.goal_tables(&cubes[lanes[0]]) else { continue };
            let state = |index: usize| cubes[lanes[index.min(lanes.len() - 1)]].state;
            let (solutions, arrived) = tables.walk::<MIXED_LANES>(array::from_fn(state));
            for (index, &lane) in lanes.iter().enumerate() {
                (self.walked.0[lane], self.walked.1[lane]) = (solutions[index], arrived[index]);
            }
        }
    }
}
