//! Random cubes that are chosen cases, or a first step away from them.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::bottoms::{self, HOLDS};
use super::first_steps::{self, ANY_COLOR};
use crate::cube::algs::angle::{Angle, state_of};
use crate::cube::algs::{Case, Cases, Set};
use crate::cube::engine::{Costs, DistanceTable, State, StateSet, for_each_level};
use crate::cube::{Scrambler, tables};
use crate::text::counted;
use crate::{Error, ErrorKind};

pub(crate) struct Drill {
    /// The states that are the cases as they are held, each with its name.
    names: FxHashMap<State, Case>,
    /// With a first step: its length, and every state's distance from the cases.
    first: Option<(u32, DistanceTable)>,
    /// The states that qualify.
    states: StateSet,
}

impl Drill {
    pub(crate) fn new(cases: &Cases, first: u32) -> Self {
        let mut names = FxHashMap::default();
        for (case, cube) in first_steps::cubes_of(cases) {
            // With its pair anywhere but on the left, a cube is called `eg1`.
            for angle in Angle::all().filter(|angle| angle.u == 0 && (angle.y == 0 || case.set() != Set::LEG1)) {
                let state = state_of(&angle.turned(&cube));
                let order = |case: &Case| (case.set() == Set::OLL, case.set() != Set::PBL, !case.suits_angle(state));
                names
                    .entry(state)
                    .and_modify(|name: &mut Case| *name = std::cmp::min_by_key(*name, case, order))
                    .or_insert(case);
            }
        }
        let mut states = StateSet::empty();
        if first == 0 {
            names.keys().for_each(|&state| states.insert(state));
            return Self { names, first: None, states };
        }
        let [without_skips, with_skips] = [false, true].map(|skips| first_steps::done(cases, ANY_COLOR, skips));
        let distances = DistanceTable::search(tables::move_table(), without_skips, Costs::HTM, |distance, level| {
            if distance == first {
                states.add_all(level);
            }
        });
        // A cube that is nearer to a skip than to its case would be no practice.
        let mut distance = 0;
        for_each_level(tables::move_table(), with_skips, Costs::HTM, |level| {
            if distance < first {
                states.remove_all(level);
            }
            distance += 1;
        });
        Self { names, first: Some((first, distances)), states }
    }

    pub(crate) fn scrambler(&self, seed: u64, distances: RangeInclusive<u32>) -> Result<Scrambler, Error> {
        if let Some((first, _)) = self.first.as_ref().filter(|_| self.states.is_empty()) {
            let message = format!("no cube needs a first step of {} to reach these cases", counted(first, "move"));
            return Err(Error::new(ErrorKind::NoSuchState, message).with_hint("give a smaller --first, or fewer cases"));
        }
        Scrambler::among(seed, distances, &self.states)
    }

    /// What a shortest first step leaves.
    pub(crate) fn case_of(&self, mut state: State) -> Option<Case> {
        let Some((first, distances)) = &self.first else { return self.names.get(&state).copied() };
        for distance in (0..*first).rev() {
            state = (0..9)
                .map(|code| tables::move_table().after(state, code))
                .find(|&next| distances.of(next) == distance)?;
        }
        let cube = state.permutation();
        let holds = bottoms::nearly_made(&cube).flat_map(|(face, _)| &HOLDS[face]);
        holds.filter_map(|(_, rotation)| self.names.get(&state_of(&cube.then(rotation)))).min().copied()
    }
}
