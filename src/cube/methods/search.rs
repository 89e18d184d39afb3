//! The exact best algorithms for a cube, by branch and bound.
//!
//! Each length is searched in turn. A path is dropped only if the exact distance says that it can't
//! arrive in time, or if even the cheapest moves there are couldn't bring it among the best so far.

use std::collections::BinaryHeap;

use super::ease::{self, Context};
use super::ranking::{FORBIDDEN, Rank, Ranking};
use super::{Finish, Goal};
use crate::cube::algs::Alg;
use crate::cube::algs::angle::{Angle, state_of};
use crate::cube::engine::geometry::Permutation;
use crate::cube::engine::{DistanceTable, MoveTable, State};
use crate::cube::{Metric, Move, MoveSet, tables};
use crate::limits::LONGEST;

const CAPACITY: usize = LONGEST.most as usize;

pub(crate) struct Searcher {
    goal: Goal,
    distances: DistanceTable,
    ranking: Ranking,
    longest: usize,
}

/// The fields stand in the order that ranks them.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Found {
    cost: i32,
    length: u8,
    moves: [Move; CAPACITY],
    start: u8,
}

impl Searcher {
    pub(crate) fn new(goal: Goal, rank: Rank, moves: MoveSet, longest: usize) -> Self {
        let distances = DistanceTable::search(tables::move_table(), goal.states(), moves.costs(Metric::Htm), |_, _| ());
        Self { goal, distances, ranking: Ranking::new(rank, moves, longest), longest: longest.min(CAPACITY) }
    }

    /// The fewest moves, without the turns before and after.
    #[cfg(feature = "files")]
    pub(crate) fn shortest(&self, cube: &Permutation, angles: impl Iterator<Item = Angle>) -> u32 {
        angles.map(|angle| self.distances.of(state_of(&angle.turned(cube)))).min().unwrap_or_default()
    }

    /// The best `top` algorithms, best first.
    pub(crate) fn best(&self, cube: &Permutation, angles: impl Iterator<Item = Angle>, top: usize) -> Vec<Finish> {
        let starts = self.starts(cube, angles);
        let mut walk = Walk {
            searcher: self,
            move_table: tables::move_table(),
            top,
            best: BinaryHeap::new(),
            bound: FORBIDDEN / 2,
            states: [State::SOLVED; CAPACITY],
            moves: [Move::R2; CAPACITY],
            length: 0,
            start: 0,
        };
        for length in 1..=self.longest {
            for (start, &(angle, state)) in (0..).zip(&starts) {
                (walk.length, walk.start) = (length, start);
                walk.extend(state, Context::START, ease::rotation(angle.y), length);
            }
        }
        let finish = |found: Found| {
            let ((angle, state), moves) = (starts[usize::from(found.start)], &found.moves[..found.length.into()]);
            let end = moves.iter().fold(state, |state, &turn| tables::move_table().after(state, turn as usize));
            Finish::new(
                angle,
                moves.iter().copied().collect::<Alg>(),
                self.goal.last_turns(&end.permutation()).unwrap_or_default(),
            )
        };
        walk.best.into_sorted_vec().into_iter().map(finish).collect()
    }

    /// Angles that leave the same work have the same algorithms, so only the easiest of them is kept.
    fn starts(&self, cube: &Permutation, angles: impl Iterator<Item = Angle>) -> Vec<(Angle, State)> {
        let mut angles: Vec<Angle> = angles.collect();
        angles.sort_by_key(|angle| ease::rotation(angle.y));
        let (mut starts, mut undoings) = (Vec::new(), Vec::new());
        for angle in angles {
            let state = state_of(&angle.turned(cube));
            let turned = state.permutation();
            if undoings.iter().all(|undoing| self.distances.of(state_of(&turned.then(undoing))) > 0) {
                starts.push((angle, state));
                undoings.push(turned.inverse());
            }
        }
        starts
    }
}

struct Walk<'a> {
    searcher: &'a Searcher,
    move_table: &'a MoveTable,
    top: usize,
    /// The worst of them is on top.
    best: BinaryHeap<Found>,
    /// No dearer algorithm can be among the best.
    bound: i32,
    /// Each move of the path, and the state before it.
    states: [State; CAPACITY],
    moves: [Move; CAPACITY],
    length: usize,
    start: u8,
}

impl Walk<'_> {
    fn extend(&mut self, state: State, context: Context, cost: i32, left: usize) {
        let Searcher { ranking, distances, .. } = self.searcher;
        let (depth, floors, steps) = (self.length - left, &ranking.floors[left - 1], &ranking.steps[context.index()]);
        self.states[depth] = state;
        for (turn, &(step, context)) in Move::ALL.into_iter().zip(steps) {
            let least = cost + step + floors[context.index()];
            if least > self.bound {
                continue;
            }
            let next = self.move_table.after(state, turn as usize);
            if (distances.of(next) as usize) < left {
                self.moves[depth] = turn;
                if left == 1 { self.offer(next, least) } else { self.extend(next, context, cost + step, left - 1) }
            }
        }
    }

    fn offer(&mut self, end: State, cost: i32) {
        let Searcher { goal, distances, .. } = self.searcher;
        let is_done = |&state: &State| if *goal == Goal::Solved { state == end } else { distances.of(state) == 0 };
        if self.states[..self.length].iter().any(is_done) {
            return;
        }
        let mut moves = self.moves;
        moves[self.length..].fill(Move::R2);
        self.best.push(Found { cost, length: self.length as u8, moves, start: self.start });
        if self.best.len() > self.top {
            self.best.pop();
        }
        if self.best.len() == self.top {
            self.bound = self.best.peek().map_or(i32::MIN, |worst| worst.cost);
        }
    }
}
