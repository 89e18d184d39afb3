//! What an algorithm solves, in a form that is the same from every angle.

use crate::cube::algs::angle::{same_case, state_of};
use crate::cube::algs::{Set, cases};
use crate::cube::{Alg, Case, Face, GRIPS, Permutation, State};

/// Two algorithms solve one case if they have the same key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Key {
    /// The first of the case's names.
    Named(Case),
    /// The least of the case's states.
    Unnamed(State),
}

/// The cube that an algorithm solves, done as it is written.
pub(super) fn solved_by(alg: &Alg) -> State {
    state_of(&alg.permutation().inverse())
}

/// The cube that the inverse of such an algorithm solves.
pub(super) fn made_by(alg: &Alg) -> State {
    state_of(&alg.permutation())
}

impl Key {
    /// With `is_oll`, cubes that only need their tops made alike are one case.
    pub(super) fn of(state: State, is_oll: bool) -> Self {
        let unnamed = || same_case(&bottom_down(state)).map(|(_, state)| state).min().unwrap_or(state);
        Self::named(state, is_oll).unwrap_or_else(|| Self::Unnamed(unnamed()))
    }

    pub(super) fn named(state: State, is_oll: bool) -> Option<Self> {
        let case = *Case::names_of(state).first()?;
        Some(Self::Named(oll_of(case).filter(|_| is_oll).unwrap_or(case)))
    }
}

/// The `oll` case that holds this one.
pub(super) fn oll_of(case: Case) -> Option<Case> {
    let olls = cases::of_set(Set::OLL).iter().copied();
    olls.filter(|_| case.set().has_face()).find(|oll| oll.group() == case.group())
}

/// In the colours that put the most of the bottom's own pieces and stickers underneath.
fn bottom_down(state: State) -> Permutation {
    let is_bottom = |place: usize| place / 4 == Face::D as usize;
    let is_low = |place: usize| is_bottom(place) || (place / 4 != Face::U as usize && place % 4 >= 2);
    let staying = |cube: &Permutation, is_in: &dyn Fn(usize) -> bool| {
        (0..24).filter(|&place| is_in(place) && is_in(cube.0[place].into())).count()
    };
    let cube = state.permutation();
    let recolored = GRIPS.iter().map(|grip| grip.then(&cube));
    recolored.max_by_key(|cube| (staying(cube, &is_low), staying(cube, &is_bottom))).unwrap_or(cube)
}
