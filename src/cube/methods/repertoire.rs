//! The algorithms that a cuber knows, by the cubes that they start from.

use std::hash::Hash;

use rustc_hash::{FxHashMap, FxHashSet};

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

pub(crate) struct Repertoire {
    pub(super) algs: Vec<Known>,
    by_state: Filed<State>,
    /// For `oll`, by where the top's colour is.
    by_shape: Filed<u32>,
}

/// The starts lie in one list, since a list for each key would take longer to make than an analysis does.
struct Filed<K> {
    starts: Vec<Start>,
    ranges: FxHashMap<K, (u32, u32)>,
}

impl<K: Copy + Ord + Hash> Filed<K> {
    fn new(mut keyed: Vec<(K, Start)>) -> Self {
        keyed.sort_unstable();
        keyed.dedup();
        let (mut ranges, mut end) = (FxHashMap::with_capacity_and_hasher(keyed.len(), Default::default()), 0);
        for same in keyed.chunk_by(|a, b| a.0 == b.0) {
            ranges.insert(same[0].0, (end, end + same.len() as u32));
            end += same.len() as u32;
        }
        Self { starts: keyed.into_iter().map(|(_, start)| start).collect(), ranges }
    }

    fn get(&self, key: K) -> &[Start] {
        self.ranges.get(&key).map_or(&[], |&(start, end)| &self.starts[start as usize..end as usize])
    }
}

impl Repertoire {
    /// Our easiest algorithm for each case that has none among the cuber's `own`.
    pub(crate) fn ours(cases: &Cases, mut own: Vec<(Case, Alg)>) -> Self {
        let (cases, known): (_, FxHashSet<Case>) = (cases.with_skips(), own.iter().map(|&(case, _)| case).collect());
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
        let chosen: FxHashSet<Case> = chosen.iter().copied().collect();
        let (mut known, mut by_state, mut by_shape) = (Vec::new(), Vec::with_capacity(16 * algs.len()), Vec::new());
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
            let starts = cubes_solved(case, before).map(|(cube, u)| (cube, (known.len() as u32, u)));
            match goal {
                Goal::Oriented => by_shape.extend(starts.map(|(cube, start)| (shape(&cube), start))),
                Goal::Solved => by_state.extend(starts.map(|(cube, start)| (state_of(&cube), start))),
            }
            let (ruf, fixed_y) = (moves.moves().collect(), case.set().has_fixed_angle().then_some(before.y));
            known.push(Known { case: name, class, moves, ruf, fixed_y, is_chosen: chosen.contains(&case) });
        }
        Self { algs: known, by_state: Filed::new(by_state), by_shape: Filed::new(by_shape) }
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
        self.by_state.get(state)
    }

    /// What makes the top face of a cube whose bottom face is made.
    pub(super) fn orienting(&self, cube: &Permutation) -> &[Start] {
        if self.by_shape.starts.is_empty() { &[] } else { self.by_shape.get(shape(cube)) }
    }
}

/// Each cube that an algorithm for this case from this angle solves with no y, and the quarters of U that go first.
fn cubes_solved(case: Case, Angle { y, u: own }: Angle) -> impl Iterator<Item = (Permutation, u8)> {
    let turned = move |last: Permutation| (0..4).map(move |u| (Angle { y, u: (4 + own - u) % 4 }.turned(&last), u));
    with_each_last_turn(case.permutation()).into_iter().flat_map(turned)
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
