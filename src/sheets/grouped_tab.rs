//! One tab, once its groups and its sets are known.

use std::collections::BTreeSet;

use super::alternatives::readings;
use super::effect::{Key, made_by, solved_by};
use super::entries::{Entry, Tab};
use super::groups::{Member, Runs};
use super::sets;
use super::verdicts::{Checked, Hints, Judge, Soundness};
use crate::cube::State;
use crate::cube::algs::Set;

pub(super) struct GroupedTab {
    entries: Vec<Entry>,
    /// One for each entry.
    members: Vec<Member>,
    runs: Runs,
    pub(super) judge: Judge,
}

impl GroupedTab {
    /// The whole tab, or two parts if only some of it is said to be `oll`: a case of that set holds
    /// many of `cll`, so the two are grouped differently. `note` is told what was assumed.
    pub(super) fn parts(Tab { entries, mut named_sets, .. }: Tab, note: &mut impl FnMut(&str)) -> Vec<Self> {
        let is_oll =
            |entry: &Entry| entry.labels.iter().find_map(|label| sets::names_oll(label)).unwrap_or(entry.is_below_oll);
        let names_both = named_sets.contains(&Set::OLL) && named_sets.iter().any(|&set| sets::refines_oll(set));
        if !names_both || entries.iter().all(is_oll) || !entries.iter().any(is_oll) {
            return vec![Self::new(entries, &named_sets, note)];
        }
        let (oll, others) = entries.into_iter().partition(is_oll);
        let ortega = named_sets.iter().copied().filter(|&set| set == Set::OLL || set == Set::PBL).collect();
        named_sets.remove(&Set::OLL);
        vec![Self::new(oll, &ortega, note), Self::new(others, &named_sets, note)]
    }

    fn new(entries: Vec<Entry>, named_sets: &BTreeSet<Set>, note: &mut impl FnMut(&str)) -> Self {
        let states: Vec<Option<(State, State)>> = entries.iter().map(|entry| effects(entry, note)).collect();
        let algs = entries.iter().zip(&states).filter(|(entry, _)| !entry.is_set_up);
        let is_oll = sets::is_oll(algs.filter_map(|(_, states)| Some(states.as_ref()?.0)), named_sets);
        let member = |(entry, states): (&Entry, &Option<(State, State)>)| {
            let keys = states.map(|(own, inverse)| (Key::of(own, is_oll), Key::of(inverse, is_oll)));
            Member { keys, group: None, is_set_up: entry.is_set_up }
        };
        let mut members: Vec<Member> = entries.iter().zip(&states).map(member).collect();
        let is_expected = |key| matches!(key, Key::Named(case) if named_sets.contains(&case.set()));
        let runs = Runs::group(&entries, &mut members, is_expected);
        let judge = Judge::new(&entries, &members, &states, is_oll, named_sets);
        if let Some(Entry { place, .. }) = entries.first().filter(|_| judge.has_unnamed_set) {
            note(&format!(
                "from {place} on, there is a set that has no name here, so its algorithms were only compared \
                 with each other"
            ));
        }
        Self { entries, members, runs, judge }
    }

    /// For each entry that is an algorithm, and not a set-up or a remark.
    pub(super) fn verdicts(&self) -> impl Iterator<Item = Checked> {
        (0..self.entries.len()).filter(|&index| !self.members[index].is_set_up).filter_map(|index| {
            let (Entry { place, text, is_doubtful, .. }, group) = (&self.entries[index], self.members[index].group);
            let algs = readings(text, |_| ());
            let checked = self.judge.check(place.clone(), text.clone(), algs, group, || self.hints(index));
            let counts = match checked.verdict {
                Soundness::Ok => !is_doubtful || checked.case.is_some() || group.is_some(),
                _ => !is_doubtful && (group.is_some() || !self.undoes_a_neighbour(index)),
            };
            counts.then_some(checked)
        })
    }

    fn neighbours(&self, index: usize) -> impl Iterator<Item = &Member> {
        self.runs.neighbours(&self.entries, index).map(|other| &self.members[other])
    }

    /// In a sheet of one or two rows, this is all that shows a set-up.
    fn undoes_a_neighbour(&self, index: usize) -> bool {
        let Some((_, inverse)) = self.members[index].keys else { return false };
        self.neighbours(index).filter_map(|other| other.keys).any(|(own, _)| own == inverse)
    }

    /// Its neighbours' cases, if the tab lists a case's algorithms together, and then its labels'.
    fn hints(&self, index: usize) -> Hints {
        let case = |other: &Member| other.keys.map(|(own, inverse)| if other.is_set_up { inverse } else { own });
        let theirs: Vec<Key> = self.neighbours(index).filter_map(case).collect();
        let is_sure = self.runs.are_cases && !theirs.is_empty();
        let labelled = self.entries[index].labels.iter().map(|label| {
            sets::cases_of_label(label, &self.judge.sets).into_iter().map(|case| self.judge.key_of(case)).collect()
        });
        Hints { likely: is_sure.then_some(theirs).into_iter().chain(labelled).collect(), is_sure }
    }
}

/// What an entry solves, and what its inverse solves.
fn effects(entry: &Entry, note: &mut impl FnMut(&str)) -> Option<(State, State)> {
    let mut assumed = Vec::new();
    let algs = readings(&entry.text, |assumption| assumed.push(assumption)).ok()?;
    assumed.into_iter().filter(|_| !entry.is_doubtful).for_each(note);
    algs.first().map(|alg| (solved_by(alg), made_by(alg)))
}
