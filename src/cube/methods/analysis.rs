//! Every first step that leaves a known case, and the best whole solve for each colour and case.

use std::array;

use rustc_hash::FxHashMap;

use super::bottoms::{self, HOLDS};
use super::first_steps::{Colors, FirstSteps};
use super::repertoire::{Class, Repertoire, Start};
use super::tally::Tally;
use super::{Finish, Goal, Rank};
use crate::cube::algs::angle::{Angle, state_of};
use crate::cube::algs::{Alg, Case};
use crate::cube::engine::State;
use crate::cube::grip::Grip;
use crate::cube::{Face, Move, Permutation, Turn, tables};

/// No cube is further from a skip.
pub(crate) const LONGEST_FIRST: usize = 11;

/// A whole solve, as a person would do it.
pub(crate) struct Solve {
    /// The face that has the bottom's colour once R, U and F have solved the cube.
    pub(crate) bottom: usize,
    pub(crate) hold: Alg,
    pub(crate) first: Alg,
    pub(crate) algs: Vec<(Case, Finish)>,
    /// All of it, with cancelling moves merged.
    pub(crate) whole: Alg,
    /// In hundredths.
    pub(crate) effort: i32,
}

/// A solve that is only measured so far. The fields stand in the order that ranks them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Plan {
    /// The moves, if they count, and the effort.
    measure: (u32, i32),
    length: usize,
    bottom: u8,
    /// The first step for the cube as it was given.
    path: [Move; LONGEST_FIRST],
    /// Where that leaves the bottom, and which of its holds is taken.
    hold: (usize, usize),
    algs: [Option<(u32, Angle)>; 2],
}

#[derive(Clone, Copy)]
pub(crate) struct Analysis<'a> {
    pub(crate) repertoire: &'a Repertoire,
    pub(crate) rank: Rank,
    pub(crate) bottoms: Colors,
    /// It only saves time: without it every sequence of moves is tried.
    pub(crate) first_steps: Option<&'a FirstSteps>,
}

impl Analysis<'_> {
    /// The best `top` whose first steps have at most `longest` moves.
    pub(crate) fn best(&self, state: State, longest: usize, top: usize) -> Vec<Solve> {
        let mut walk =
            Walk { analysis: self, path: [Move::R2; _], best: FxHashMap::default(), tally: Tally::default() };
        walk.extend(state, None, 0, longest.min(LONGEST_FIRST));
        let mut plans: Vec<Plan> = walk.best.into_values().collect();
        plans.sort_unstable();
        plans.iter().take(top).map(|plan| self.spell_out(state, plan)).collect()
    }

    fn spell_out(&self, state: State, plan: &Plan) -> Solve {
        let (path, (end, rotation)) = (&plan.path[..plan.length], &HOLDS[plan.hold.0][plan.hold.1]);
        let first: Alg = respelt(path, end).collect();
        let done = path.iter().copied().collect::<Alg>().permutation().then(rotation);
        let hold = bottoms::rotations(&done.then(&first.permutation().inverse()));
        let (mut cube, mut whole, mut algs) = (state.permutation().then(&done), hold.then(&first), Vec::new());
        for (index, before) in plan.algs.into_iter().flatten() {
            let known = &self.repertoire.algs[index as usize];
            cube = before.turned(&cube).then(&known.moves.permutation());
            let is_last = !algs.is_empty() || plan.algs[1].is_none();
            let after = Goal::Solved.last_turns(&cube).filter(|_| is_last).unwrap_or_default();
            cube = cube.then(&after.permutation());
            whole = whole.then(&before.alg()).then(&known.moves).then(&after);
            algs.push((known.case, Finish::new(before, known.moves.clone(), after)));
        }
        let whole = whole.then(&Goal::Solved.last_turns(&cube).unwrap_or_default()).cancelled();
        Solve { bottom: plan.bottom.into(), hold, first, algs, whole, effort: plan.measure.1 }
    }
}

/// The same turns in R, U and F, for the grip in which they end as these rotations would leave them.
fn respelt(path: &[Move], end: &Alg) -> impl Iterator<Item = Move> + use<> {
    let (mut grip, mut moves) = (Grip::START, [None; LONGEST_FIRST]);
    for turn in end.turns().iter().rev() {
        grip.follow(turn.inverse());
    }
    for (place, &turn) in path.iter().enumerate().rev() {
        moves[place] = grip.follow(Turn::from(turn).inverse()).map(Move::inverse);
    }
    moves.into_iter().flatten()
}

struct Walk<'a> {
    analysis: &'a Analysis<'a>,
    path: [Move; LONGEST_FIRST],
    /// By the bottom and the case. A skip solves every colour at once, so it has neither.
    best: FxHashMap<Option<(u8, Class)>, Plan>,
    tally: Tally,
}

impl<'a> Walk<'a> {
    /// With no table every state is examined, so its `cube` is carried along: a move is quicker than unranking.
    fn extend(&mut self, state: State, mut cube: Option<Permutation>, length: usize, left: usize) {
        let distance = self.analysis.first_steps.map_or(0, |steps| steps.distances.of(state) as usize);
        if distance == 0 {
            self.examine(cube.get_or_insert_with(|| state.permutation()), length);
        }
        let last = self.path[..length].last().map(|turn| turn.face());
        for turn in Move::ALL.into_iter().filter(|turn| left > 0 && distance <= left && Some(turn.face()) != last) {
            self.path[length] = turn;
            let next = cube.filter(|_| self.analysis.first_steps.is_none()).map(|cube| cube.then(turn.permutation()));
            self.extend(tables::move_table().after(state, turn as usize), next, length + 1, left - 1);
        }
    }

    fn examine(&mut self, cube: &Permutation, length: usize) {
        let Analysis { repertoire, bottoms, .. } = *self.analysis;
        // A last turn round the bottom's own axis would only line up the top.
        let last_axis = self.path[..length].last().map(|turn| turn.face() as usize);
        let is_wanted = |&(face, color): &(usize, u8)| bottoms >> color & 1 == 1 && Some(face % 3) != last_axis;
        for (face, bottom) in bottoms::nearly_made(cube).filter(is_wanted) {
            if !bottoms::may_be_in_a_set(&cube.then(&HOLDS[face][0].1)) {
                continue;
            }
            let held = HOLDS[face].each_ref().map(|(_, rotation)| cube.then(rotation));
            let states = held.each_ref().map(state_of);
            let path = array::from_fn(|place| if place < length { self.path[place] } else { Move::R2 });
            let plan = |hold: usize, algs| Plan { measure: (0, 0), length, bottom, path, hold: (face, hold), algs };
            let is_skip = (0..4).any(|u| after(states[0], u, &[]) == State::SOLVED);
            let (solving, has_face) = (
                states.map(|state| repertoire.solving(state)),
                held[0].0[12..16].iter().all(|home| home / 4 == bottom),
            );
            for hold in 0..4 {
                if is_skip {
                    self.offer(plan(hold, [None; 2]), states[hold]);
                }
                for (start, angle) in
                    self.starts(&solving, hold).filter(|(index, _)| repertoire.algs[*index as usize].is_chosen)
                {
                    let end =
                        after(states[(hold + usize::from(angle.y)) % 4], angle.u, &repertoire.algs[start as usize].ruf);
                    self.offer(plan(hold, [Some((start, angle)), None]), end);
                }
                for &(oll, u) in if has_face { repertoire.orienting(&held[hold]) } else { &[] } {
                    let angle = Angle { y: 0, u };
                    let oriented = angle.turned(&held[hold]).then(&repertoire.algs[oll as usize].moves.permutation());
                    self.offer_ortega(plan(hold, [Some((oll, angle)), None]), &oriented);
                }
            }
        }
    }

    fn offer_ortega(&mut self, plan: Plan, oriented: &Permutation) {
        let repertoire = self.analysis.repertoire;
        let states = [0, 1, 2, 3].map(|y| state_of(&Angle { y, u: 0 }.turned(oriented)));
        if (0..4).any(|u| after(states[0], u, &[]) == State::SOLVED) {
            self.offer(plan, states[0]);
        }
        for (pbl, angle) in self.starts(&states.map(|state| repertoire.solving(state)), 0) {
            let end = after(states[usize::from(angle.y)], angle.u, &repertoire.algs[pbl as usize].ruf);
            self.offer(Plan { algs: [plan.algs[0], Some((pbl, angle))], ..plan }, end);
        }
    }

    /// The algorithms for one of four holds, given those that each hold has with no y.
    fn starts(&self, solving: &[&'a [Start]; 4], hold: usize) -> impl Iterator<Item = (u32, Angle)> + use<'a> {
        let (algs, solving) = (&self.analysis.repertoire.algs, *solving);
        (0..4).flat_map(move |y: u8| {
            let is_allowed = move |&&(index, _): &&Start| match algs[index as usize].fixed_y {
                Some(own) => y == own,
                None => y == 0 || solving[hold].iter().all(|start| start.0 != index),
            };
            solving[(hold + usize::from(y)) % 4]
                .iter()
                .filter(is_allowed)
                .map(move |&(index, u)| (index, Angle { y, u }))
        })
    }

    /// `end` is solved but for one turn at most.
    fn offer(&mut self, mut plan: Plan, end: State) {
        let (algs, tally) = (&self.analysis.repertoire.algs, &mut self.tally);
        tally.clear();
        tally.extend(respelt(&plan.path[..plan.length], &HOLDS[plan.hold.0][plan.hold.1].0));
        for (index, angle) in plan.algs.into_iter().flatten() {
            tally.rotate(angle.y);
            tally.extend(top_turn(angle.u).into_iter().chain(algs[index as usize].ruf.iter().copied()));
        }
        tally.extend(Move::ALL.into_iter().find(|&turn| after(end, 0, &[turn]) == State::SOLVED));
        plan.measure = tally.measure(self.analysis.rank);
        let key = plan.algs[0].map(|(index, _)| (plan.bottom, algs[index as usize].class));
        self.best.entry(key).and_modify(|best| *best = plan.min(*best)).or_insert(plan);
    }
}

fn top_turn(quarters: u8) -> Option<Move> {
    Move::of(Face::U, quarters.into())
}

fn after(state: State, u: u8, moves: &[Move]) -> State {
    top_turn(u).iter().chain(moves).fold(state, |state, &turn| tables::move_table().after(state, turn as usize))
}
