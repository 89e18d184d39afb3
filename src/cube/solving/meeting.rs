//! Solving one cube with no table, by meeting in the middle. A web page has no table built in,
//! and this answers its first cubes in a small part of the time that building one takes.

use std::collections::HashMap;

use super::Solution;
use crate::cube::engine::{Costs, State};
use crate::cube::{Metric, Move, tables};

/// About the square root of the work: the search from the cube then visits as many states.
const NEAR_STATES: usize = 10_000;

struct Meeting {
    costs: Costs,
    /// The distance of every state that is at most `radius` from solved.
    near: HashMap<State, u8>,
    radius: u8,
}

/// The same solution as the table gives: the first of the shortest, in the order of moves.
pub(super) fn solve(state: State, metric: Metric) -> Solution {
    let mut meeting = Meeting { costs: metric.costs(), near: HashMap::from([(State::SOLVED, 0)]), radius: 0 };
    let mut frontier = vec![State::SOLVED];
    while meeting.near.len() < NEAR_STATES && !meeting.near.contains_key(&state) {
        meeting.radius += 1;
        // A move that costs 2 is two that cost 1, so those alone find every distance.
        let single_moves = || (0..9).filter(|&code| meeting.costs.0[code] == 1);
        let neighbours =
            frontier.iter().flat_map(|&from| single_moves().map(move |code| tables::move_table().after(from, code)));
        frontier = neighbours.collect();
        frontier
            .retain(|next| !meeting.near.contains_key(next) && meeting.near.insert(*next, meeting.radius).is_none());
    }
    let (mut solution, mut length) = (Solution::empty(metric), 0);
    while !meeting.extend(&mut solution, state, length, 0) {
        length += 1;
    }
    solution
}

impl Meeting {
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
