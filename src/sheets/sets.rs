//! Which sets a tab holds.

use std::collections::{BTreeMap, BTreeSet};

use super::effect::oll_of;
use crate::cube::algs::{Set, cases};
use crate::cube::{Case, State};

/// The sets named in a short text, as in `EG-1`, `2x2 CLL algs` or `Ortega`.
pub(super) fn sets_in_heading(text: &str) -> Vec<Set> {
    let words: Vec<&str> = text.split(|c: char| c.is_whitespace() || "/_,:()".contains(c)).collect();
    let phrases = words.iter().map(|&word| word.to_owned()).chain(words.windows(2).map(<[&str]>::concat));
    let sets = |phrase: String| match cases::named(&phrase) {
        Some(cases) if cases == cases::of_set(cases[0].set()) => vec![cases[0].set()],
        _ if phrase.eq_ignore_ascii_case("ortega") => vec![Set::OLL, Set::PBL],
        _ => Vec::new(),
    };
    phrases.flat_map(sets).collect()
}

/// None if the text names no set at all.
pub(super) fn names_oll(text: &str) -> Option<bool> {
    Some(sets_in_heading(text)).filter(|sets| !sets.is_empty()).map(|sets| sets.contains(&Set::OLL))
}

/// Whether each of its algorithms also solves a case of `oll`.
pub(super) fn refines_oll(set: Set) -> bool {
    set.has_face() && set != Set::OLL && set != Set::PBL
}

/// The cases that a label may name in these sets, as `CLL AS 1`, `Sune` and `U3` do.
pub(super) fn cases_of_label(label: &str, sets: &BTreeSet<Set>) -> Vec<Case> {
    let key = cases::key(label);
    let in_set = |set: &Set| {
        let name = key.strip_prefix(&cases::key(set.name())).unwrap_or(&key);
        let (group, number) = name.split_at(name.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let group =
            [("s", "sune"), ("as", "antisune")].iter().find(|short| short.0 == group).map_or(group, |short| short.1);
        cases::named(&format!("{set}/{group}{number}")).filter(|_| !group.is_empty())
    };
    sets.iter().filter_map(in_set).flatten().copied().collect()
}

/// Every algorithm of `cll` or `eg1` also orients its case. A tab is `oll` if it has few cases for
/// each shape of the top, and either says so or has all the shapes and names no other such set.
pub(super) fn is_oll(states: impl Iterator<Item = State>, named: &BTreeSet<Set>) -> bool {
    let cases = states.filter_map(|state| Case::names_of(state).first().copied());
    let cases: BTreeMap<Case, Case> = cases.filter_map(|case| Some((case, oll_of(case)?))).collect();
    let shapes = cases.values().collect::<BTreeSet<&Case>>().len();
    let names_another = named.iter().any(|&set| refines_oll(set));
    let (is_said, is_whole) = (named.contains(&Set::OLL), shapes == cases::of_set(Set::OLL).len());
    match (is_said, names_another) {
        (true, false) => true,
        (true, true) => cases.len() <= 2 * shapes,
        (false, false) => is_whole && cases.len() <= 2 * shapes,
        (false, true) => false,
    }
}

/// The names of a state, with the one that its angle suggests first.
pub(super) fn names(state: State, is_oll: bool) -> Vec<Case> {
    let mut names = Case::names_of(state).to_vec();
    names.sort_by_key(|case| case.set() != Set::PBL && !case.suits_angle(state));
    names.first().and_then(|&case| oll_of(case)).filter(|_| is_oll).map_or(names, |oll| vec![oll])
}

/// The set that most of these states are in, then the set that most of the rest are in, and so on.
/// Wrong algorithms land in other sets by chance, so a further set needs several cases or a heading.
pub(super) fn choose(states: &[State], is_oll: bool, named: &BTreeSet<Set>, mut takes_any: bool) -> BTreeSet<Set> {
    let suited = |&state: &State| names(state, is_oll).into_iter().filter(|case| case.suits_angle(state)).collect();
    let (mut rest, mut sets): (Vec<Vec<Case>>, _) = (states.iter().map(suited).collect(), BTreeSet::new());
    loop {
        let mut votes: BTreeMap<Set, (usize, BTreeSet<Case>)> = BTreeMap::new();
        for &case in rest.iter().flatten() {
            let (count, cases) = votes.entry(case.set()).or_default();
            *count += 1;
            cases.insert(case);
        }
        let is_real = |set: Set, cases: usize| {
            takes_any || named.contains(&set) || cases >= (cases::of_set(set).len() / 10).max(3)
        };
        let real = votes.iter().rev().filter(|&(&set, (_, cases))| is_real(set, cases.len()));
        let Some((&set, _)) = real.max_by_key(|&(set, (count, _))| (count, named.contains(set))) else { return sets };
        sets.insert(set);
        rest.retain(|names| names.iter().all(|case| case.set() != set));
        takes_any = false;
    }
}
