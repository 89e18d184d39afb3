//! Solving one cube with no table, by meeting in the middle. A web page has no table built in,
//! and this answers its first cubes in a small part of the time that building one takes.

use std::collections::hash_map::Entry;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::Solution;
use crate::cube::engine::{Costs, State};
use crate::cube::{Metric, Move, tables};

/// About the square root of the work: the search from the cube then visits as many states.
const NEAR_STATES: usize = 10_000;

struct Meeting {
    costs: Costs,
    /// The distance of every state that is at most `radius` from solved.
    near: FxHashMap<State, u8>,
    radius: u8,
}

/// The same solution as the table gives: the first of the shortest, in the order of moves.
pub(super) fn solve(state: State, metric: Metric) -> Solution {
    static MEETINGS: [OnceLock<Meeting>; 2] = [const { OnceLock::new() }; _];
    let meeting = MEETINGS[metric as usize].get_or_init(|| Meeting::new(metric.costs()));
    let (mut solution, mut length) = (Solution::empty(metric), 0);
    while !meeting.extend(&mut solution, state, length, 0) {
        length += 1;
    }
    solution
}

impl Meeting {
    fn new(costs: Costs) -> Self {
        let mut near = FxHashMap::with_capacity_and_hasher(2 * NEAR_STATES, Default::default());
        near.insert(State::SOLVED, 0);
        let (mut frontier, mut radius, move_table) = (vec![State::SOLVED], 0, tables::move_table());
        while near.len() < NEAR_STATES {
            radius += 1;
            for from in std::mem::take(&mut frontier) {
                // A move that costs 2 is two that cost 1, so those alone find every distance.
                for code in (0..9).filter(|&code| costs.0[code] == 1) {
                    if let Entry::Vacant(unseen) = near.entry(move_table.after(from, code)) {
                        frontier.push(*unseen.key());
                        unseen.insert(radius);
                    }
                }
            }
        }
        Self { costs, near, radius }
    }

    /// Adds moves that solve the state at a cost of `left`, starting with none of `closed`.
    fn extend(&self, solution: &mut Solution, state: State, left: u8, closed: u16) -> bool {
        if left <= self.radius && self.near.get(&state) != Some(&left) {
            return false;
        }
        let mut moves = Move::ALL.into_iter().zip(self.costs.0);
        left == 0
            || moves.any(|(turn, cost)| {
                if cost > left || closed >> turn as usize & 1 == 1 {
                    return false;
                }
                let index = usize::from(solution.count);
                (solution.moves[index], solution.count) = (turn, solution.count + 1);
                let solves = self.extend(
                    solution,
                    tables::move_table().after(state, turn as usize),
                    left - cost,
                    turn.same_face(),
                );
                if !solves {
                    (solution.moves[index], solution.count) = (Move::R2, solution.count - 1);
                }
                solves
            })
    }
}

#[cfg(test)]
mod tests {
    use crate::cube::{Cube, Metric, Scrambler, Solver};

    #[test]
    fn it_finds_the_tables_solution_at_every_distance() {
        let scrambles = (1..=11).flat_map(|distance| Scrambler::within(1, distance..=distance, None).unwrap().take(20));
        for cube in scrambles.map(|scramble| scramble.cube()).chain([Cube::SOLVED]) {
            for metric in [Metric::Htm, Metric::Qtm] {
                assert_eq!(Ok(super::solve(cube.state, metric)), Solver::new(metric).solve(&cube));
            }
        }
    }
}
