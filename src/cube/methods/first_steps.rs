//! How far every state is from some cases, on any bottom and in any grip.

use crate::cube::algs::angle::{Angle, with_each_last_turn};
use crate::cube::algs::{Case, Cases, Set};
use crate::cube::engine::geometry::TURNS;
use crate::cube::engine::{Costs, DistanceTable, State, StateSet};
use crate::cube::{Cube, Face, GRIPS, Permutation, tables};

/// A bit for each colour, in the order of the faces that have them once R, U and F have solved the cube.
pub(crate) type Colors = u8;
pub(crate) const ANY_COLOR: Colors = 0b11_1111;

/// The cubes, with yellow underneath, that are these cases. An `oll` case is all those that it holds.
pub(super) fn cubes_of(cases: &Cases) -> impl Iterator<Item = (Case, Permutation)> {
    let held = |case: Case| -> Vec<Case> {
        let is_held =
            |other: &Case| other.set().has_face() && other.number().is_some() && other.group() == case.group();
        if case.set() == Set::OLL { Case::all().filter(is_held).collect() } else { vec![case] }
    };
    cases.0.iter().flat_map(move |&case| {
        let cubes = held(case).into_iter().flat_map(|own| with_each_last_turn(own.permutation()));
        cubes.flat_map(move |cube| (0..4).map(move |u| (case, Angle { y: 0, u }.turned(&cube))))
    })
}

/// The states in which a first step on one of these colours is done.
pub(crate) fn done(cases: &Cases, bottoms: Colors, with_skips: bool) -> StateSet {
    let skips = TURNS[Face::U as usize].into_iter().filter(|_| with_skips);
    let mut states = StateSet::empty();
    for cube in cubes_of(cases).map(|(_, cube)| cube).chain(skips) {
        for held in GRIPS.iter().map(|grip| Cube::from_permutation(&cube.then(grip))) {
            if (0..6).any(|face| bottoms >> face & 1 == 1 && held.colors[face] == Cube::SOLVED.colors[Face::D as usize])
            {
                states.insert(held.state);
            }
        }
    }
    states
}

pub(crate) struct FirstSteps {
    pub(super) distances: DistanceTable,
    /// For each length, the share of all states that need no longer a first step.
    luck: Vec<f64>,
}

impl FirstSteps {
    pub(crate) fn new(cases: &Cases, bottoms: Colors) -> Self {
        let (mut totals, mut total) = (Vec::new(), 0);
        let distances =
            DistanceTable::search(tables::move_table(), done(cases, bottoms, true), Costs::HTM, |_, level| {
                total += level.row_counts().sum::<u32>();
                totals.push(total);
            });
        Self { distances, luck: totals.iter().map(|&within| f64::from(within) / f64::from(total)).collect() }
    }

    /// The length of a state's shortest first step, and its luck.
    pub(crate) fn luck_of(&self, state: State) -> (u32, f64) {
        let first = self.distances.of(state);
        (first, self.luck.get(first as usize).copied().unwrap_or(1.0))
    }
}
