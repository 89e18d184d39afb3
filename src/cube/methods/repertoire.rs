//! The algorithms that a cuber knows, by the cubes that they start from.

use std::collections::HashSet;

use rustc_hash::FxHashMap;

use super::{Finish, Goal};
use crate::cube::algs::angle::{Angle, same_case, state_of, with_each_last_turn};
use crate::cube::algs::{Alg, Case, Cases, Set, cases};
use crate::cube::engine::State;
use crate::cube::{Face, Move, Permutation};

/// What `fewest cube algs all --top 1 | cut -f 1,2` prints. A test makes it again.
const EASIEST: &str = include_str!("easiest.tsv");

/// The same for all of a case's names.
pub(super) type Class = (Goal, State);

pub(crate) struct Known {
    pub(crate) case: Case,
    pub(super) class: Class,
    pub(crate) moves: Alg,
    /// Move for move in R, U and F.
    pub(super) ruf: Vec<Move>,
    /// In a set with a fixed angle: the y that it starts with.
    pub(super) fixed_y: Option<u8>,
    /// False for a `pbl` that is only there to follow `oll`.
    pub(super) is_chosen: bool,
}

/// An algorithm, and the quarters of U that go before it.
pub(super) type Start = (u32, u8);

#[derive(Default)]
pub(crate) struct Repertoire {
    pub(super) algs: Vec<Known>,
    by_state: FxHashMap<State, Vec<Start>>,
    /// For `oll`, by where the top's colour is.
    by_shape: FxHashMap<u32, Vec<Start>>,
}

impl Repertoire {
    /// Our easiest algorithm for each case that has none among the cuber's `own`.
    pub(crate) fn ours(cases: &Cases, mut own: Vec<(Case, Alg)>) -> Self {
        let (cases, known): (_, HashSet<Case>) = (cases.with_skips(), own.iter().map(|&(case, _)| case).collect());
        own.extend(ours(cases.each().filter(|case| !known.contains(case)).collect()));
        Self::new(&cases.0, own)
    }

    /// The algorithms, with their cases, that are for one of the `chosen`. If `oll` is among them and
    /// there is no `pbl`, ours follows it.
    pub(crate) fn new(chosen: &[Case], mut algs: Vec<(Case, Alg)>) -> Self {
        let pbls = cases::of_set(Set::PBL);
        let has = |set: Set, algs: &[(Case, Alg)]| algs.iter().any(|(case, _)| case.set() == set);
        let needs_pbl = chosen.iter().any(|case| case.set() == Set::OLL) && has(Set::OLL, &algs);
        if needs_pbl && !has(Set::PBL, &algs) {
            algs.extend(ours(pbls.to_vec()));
        }
        let (chosen, mut repertoire): (HashSet<Case>, _) = (chosen.iter().copied().collect(), Self::default());
        let twins: Vec<_> = pbls.iter().filter(|pbl| chosen.contains(pbl)).map(|&pbl| (class_of(pbl), pbl)).collect();
        for (case, alg) in
            algs.into_iter().filter(|(case, _)| chosen.contains(case) || (needs_pbl && case.set() == Set::PBL))
        {
            let (goal, class) = (Goal::of(case.set()), class_of(case));
            // `pbl` must find the two faces on top and underneath, which R, U and F make sure of.
            let is_tilted =
                goal == Goal::Oriented && alg.permutation().then(&alg.in_ruf().permutation().inverse()).0[0] % 12 >= 4;
            let alg = if is_tilted { alg.in_ruf() } else { alg };
            let Some(Finish { before, moves, .. }) = Finish::fitted(&alg, case.permutation(), goal) else { continue };
            let name = twins.iter().find(|twin| twin.0 == class).map_or(case, |twin| twin.1);
            repertoire.add(case, before);
            let (ruf, fixed_y) = (moves.moves().collect(), case.set().has_fixed_angle().then_some(before.y));
            repertoire.algs.push(Known { case: name, class, moves, ruf, fixed_y, is_chosen: chosen.contains(&case) });
        }
        repertoire
    }

    /// Files the next algorithm under each cube that it solves with no y.
    fn add(&mut self, case: Case, Angle { y, u: own }: Angle) {
        let index = self.algs.len() as u32;
        for (last, u) in with_each_last_turn(case.permutation()).iter().flat_map(|last| (0..4).map(move |u| (last, u)))
        {
            let cube = Angle { y, u: (4 + own - u) % 4 }.turned(last);
            let starts = match Goal::of(case.set()) {
                Goal::Oriented => self.by_shape.entry(shape(&cube)).or_default(),
                Goal::Solved => self.by_state.entry(state_of(&cube)).or_default(),
            };
            if !starts.contains(&(index, u)) {
                starts.push((index, u));
            }
        }
    }

    /// The cases that a first step may leave.
    pub(crate) fn cases(&self) -> Cases {
        let mut cases: Vec<Case> = self.algs.iter().filter(|alg| alg.is_chosen).map(|alg| alg.case).collect();
        cases.sort_unstable();
        cases.dedup();
        Cases(cases)
    }

    /// What solves a cube as it is held.
    pub(super) fn solving(&self, state: State) -> &[Start] {
        self.by_state.get(&state).map_or(&[], Vec::as_slice)
    }

    /// What makes the top face of a cube whose bottom face is made.
    pub(super) fn orienting(&self, cube: &Permutation) -> &[Start] {
        if self.by_shape.is_empty() { &[] } else { self.by_shape.get(&shape(cube)).map_or(&[], Vec::as_slice) }
    }
}

fn ours(cases: Vec<Case>) -> impl Iterator<Item = (Case, Alg)> {
    let lines: Vec<&str> = EASIEST.lines().collect();
    cases.into_iter().filter_map(move |case| Some((case, lines.get(case.index())?.split_once('\t')?.1.parse().ok()?)))
}

fn class_of(case: Case) -> Class {
    let own = state_of(case.permutation());
    let has_twins =
        case.set().has_fixed_angle() || case.set() == Set::PBL || (case.group() == "oriented" && case.set().has_face());
    let least = has_twins.then(|| same_case(case.permutation()).map(|(_, state)| state).min());
    (Goal::of(case.set()), least.flatten().unwrap_or(own))
}

/// A bit for each place that shows the bottom's colour or its opposite.
fn shape(cube: &Permutation) -> u32 {
    let axis = cube.0[4 * Face::D as usize] / 4 % 3;
    cube.0.iter().fold(0, |bits, home| bits << 1 | u32::from(home / 4 % 3 == axis))
}
