//! The 758 named cases, and knowing them by their state.

use std::{fmt, sync::LazyLock};

use rustc_hash::FxHashMap;

#[cfg(feature = "answers")]
use super::angle::Angle;
use super::angle::{same_case, state_of};
use super::names::{GROUPS, PBL};
use super::set::Set;
use crate::cube::Cube;
use crate::cube::engine::State;
use crate::cube::engine::geometry::Permutation;

/// What is left after a first step, whatever its colours, the turns of its top and the side that
/// faces you. It parses from and displays as a name such as `eg1/sune/3` or `pbl/adj-diag`.
///
/// ```
/// use fewest::cube::{Alg, Case, Cube};
///
/// let sune: Alg = "R U R' U R U2 R'".parse()?;
/// let case = Case::of(&sune.inverse().apply(&Cube::SOLVED));
/// assert_eq!(case, Some("CLL Sune 1".parse()?));
/// assert_eq!(Case::all().count(), 758);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Case(u16);

struct Entry {
    set: Set,
    group: &'static str,
    /// None in a set whose groups are one case each.
    number: Option<usize>,
    /// As it is held.
    cube: Permutation,
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let mut entries = Vec::new();
    for (set, groups) in Set::all().skip(2).zip(GROUPS) {
        for group in groups.split(", ") {
            let mut words = group.split(' ');
            let [group, twists, letters] = [(); 3].map(|()| words.next().unwrap_or_default());
            for (number, letter) in (1..).zip(letters.bytes()) {
                entries.push(Entry {
                    set,
                    group,
                    number: Some(number),
                    cube: set.filled(twists, (letter - b'a').into()),
                });
            }
        }
    }
    let firsts = entries.iter().filter(|entry| entry.number == Some(1)).take(7);
    let oll = firsts.map(|entry| Entry { set: Set::OLL, number: None, ..*entry });
    let oriented = entries.iter().filter(|entry| entry.group == "oriented");
    let pbl = PBL.iter().filter_map(|&(group, twin)| {
        let cube = oriented.clone().find(|entry| entry.to_string() == twin)?.cube;
        Some(Entry { set: Set::PBL, group, number: None, cube })
    });
    let ortega: Vec<Entry> = oll.chain(pbl).collect();
    ortega.into_iter().chain(entries).collect()
});

struct Index {
    /// The first case, `oll` apart, that each state is.
    by_state: FxHashMap<State, Case>,
    /// For each such case, all the cases that have its states.
    twins: Vec<Vec<Case>>,
}

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    let mut by_state = FxHashMap::with_capacity_and_hasher(64 * ENTRIES.len(), Default::default());
    let mut twins = vec![Vec::new(); ENTRIES.len()];
    for case in Case::all().filter(|case| case.set() != Set::OLL) {
        let first: Case = by_state.get(&state_of(case.permutation())).copied().unwrap_or(case);
        by_state.extend(same_case(case.permutation()).map(|(_, state)| (state, first)));
        twins[first.index()].push(case);
    }
    Index { by_state, twins }
});

impl Case {
    /// Set by set: `oll`, `pbl`, `cll`, `eg1`, `leg1`, `eg2`, `tcll+`, `tcll-` and `ls1` to `ls9`.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..ENTRIES.len() as u16).map(Self)
    }

    /// The case of a cube that is held with its first step underneath, in constant time.
    ///
    /// Where a state has several names, this is the one in `pbl`, or else `leg1` if the matching pair
    /// is on the left and `eg1` if it isn't. It is never in `oll`, whose cases each hold many others.
    pub fn of(cube: &Cube) -> Option<Self> {
        Self::names_of(cube.state).iter().copied().find(|case| case.suits_angle(cube.state))
    }

    /// A cube that is this case, as sheets draw it, with yellow underneath.
    pub fn cube(self) -> Cube {
        Cube::from_permutation(self.permutation())
    }

    /// Every case, `oll` apart, that this state is. The first is the same for all of a case's states.
    pub(crate) fn names_of(state: State) -> &'static [Self] {
        INDEX.by_state.get(&state).map_or(&[], |first| &INDEX.twins[first.index()])
    }

    /// Whether this name, of the two that a state may have in `eg1` and `leg1`, goes with how it is held.
    pub(crate) fn suits_angle(self, state: State) -> bool {
        // Each side's two bottom stickers come last, and the left's are 18 and 19.
        let is_on_left = || matches!(state.permutation().0, [.., a, b, _, _, _, _] if a / 4 == b / 4);
        !self.set().has_fixed_angle() || is_on_left() == (self.set() == Set::LEG1)
    }

    /// The angles from which its set is solved.
    #[cfg(feature = "answers")]
    pub(crate) fn angles(self) -> impl Iterator<Item = Angle> {
        Angle::all().filter(move |angle| angle.y == 0 || !self.set().has_fixed_angle())
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn set(self) -> Set {
        ENTRIES[self.index()].set
    }

    pub(crate) fn group(self) -> &'static str {
        ENTRIES[self.index()].group
    }

    pub(crate) fn number(self) -> Option<usize> {
        ENTRIES[self.index()].number
    }

    pub(crate) fn permutation(self) -> &'static Permutation {
        &ENTRIES[self.index()].cube
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.number.map(|number| format!("/{number}")).unwrap_or_default();
        f.pad(&format!("{}/{}{number}", self.set, self.group))
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ENTRIES[self.index()].fmt(f)
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Case({self})")
    }
}
