//! A whole sheet, judged tab by tab.

use std::{collections::BTreeSet, mem};

use super::alternatives::readings;
use super::cells::{self, Content};
use super::effect::{Key, made_by, solved_by};
use super::entries::{Entry, Tab};
use super::groups::{Member, Runs};
use super::sets;
use super::verdicts::{Checked, Hints, Judge, Soundness};
use crate::cube::algs::{Set, cases};
use crate::cube::{Alg, Case, State};
use crate::files::Input;
use crate::text::{counted, list};
use crate::{Error, ErrorKind, limits};

#[derive(Default)]
pub(crate) struct Sheet {
    pub(crate) algs: Vec<Checked>,
    pub(crate) sets: BTreeSet<Set>,
    pub(crate) notes: BTreeSet<String>,
}

impl Sheet {
    pub(crate) fn read(mut input: Input) -> Result<Self, Error> {
        let (mut sheet, mut tab) = (Self::default(), Tab::default());
        cells::read(&mut input, &mut |content| {
            if let Content::Tab(_) = content {
                sheet.add(mem::take(&mut tab));
            }
            tab.add(content);
            limits::SHEET_ALGS.check(sheet.algs.len() + tab.entries.len(), "this sheet")
        })?;
        sheet.add(tab);
        sheet.notes.extend(input.take_note());
        if sheet.algs.is_empty() {
            return Err(Error::new(ErrorKind::BadExport, "this sheet has no algorithms")
                .with_hint("an algorithm is three or more moves in a row, and set-ups and scrambles don't count"));
        }
        Ok(sheet)
    }

    /// Each by itself: it is right if it solves any case that has a name.
    pub(crate) fn of_algs(texts: &[&str]) -> Self {
        let mut sheet = Self::default();
        let judge = Judge { sets: Set::all().skip(1).collect(), is_oll: false, has_unnamed_set: false };
        for (number, &text) in (1..).zip(texts) {
            let algs = readings(text, |note| sheet.notes.extend([note.to_owned()]));
            sheet.algs.push(judge.check(format!("algorithm {number}"), text.to_owned(), algs, None, Hints::default));
        }
        sheet
    }

    /// The cases of its sets for which it has no right algorithm.
    pub(crate) fn missing(&self) -> Vec<Case> {
        let right = self.algs.iter().filter(|alg| alg.verdict == Soundness::Ok).filter_map(|alg| alg.case);
        let right: BTreeSet<Case> = right.collect();
        // Sheets leave these to `pbl`.
        let is_pbl = |case: &Case| case.group() == "oriented" && case.set().has_face();
        self.sets
            .iter()
            .flat_map(|&set| cases::of_set(set))
            .copied()
            .filter(|case| !right.contains(case) && !is_pbl(case))
            .collect()
    }

    /// Each right algorithm with its case. `note` is told of the others.
    pub(crate) fn right_algs(&self, mut note: impl FnMut(&str)) -> Vec<(Case, Alg)> {
        let (right, others): (Vec<&Checked>, _) =
            self.algs.iter().partition(|alg| alg.fault.is_none() && alg.case.is_some());
        let (wrong, unnamed): (Vec<&Checked>, _) = others.into_iter().partition(|alg| alg.fault.is_some());
        for (algs, what) in [(wrong, "wrong algorithm"), (unnamed, "unnamed case's algorithm")] {
            let more = (algs.len() > 10).then_some("others");
            let places = list(algs.iter().take(10).map(|alg| alg.place.as_str()).chain(more), "and");
            if !algs.is_empty() {
                note(&format!("left out {} of the sheet, at {places}", counted(algs.len(), what)));
            }
        }
        let first_reading = |alg: &Checked| alg.case.zip(readings(&alg.text, |_| ()).ok()?.into_iter().next());
        right.into_iter().filter_map(first_reading).collect()
    }

    fn add(&mut self, Tab { entries, named_sets, .. }: Tab) {
        let mut note = |note: &str| self.notes.extend([note.to_owned()]);
        let mut effects = |entry: &Entry| {
            let alg = readings(&entry.text, |assumed| {
                if !entry.is_doubtful {
                    note(assumed)
                }
            })
            .ok()?
            .into_iter()
            .next()?;
            Some((solved_by(&alg), made_by(&alg)))
        };
        let states: Vec<Option<(State, State)>> = entries.iter().map(&mut effects).collect();
        let own = entries
            .iter()
            .zip(&states)
            .filter(|(entry, _)| !entry.is_set_up)
            .filter_map(|(_, states)| Some(states.as_ref()?.0));
        let is_oll = sets::is_oll(own, &named_sets);
        let member = |(entry, states): (&Entry, &Option<(State, State)>)| {
            let keys = states.map(|(own, inverse)| (Key::of(own, is_oll), Key::of(inverse, is_oll)));
            Member { keys, group: None, is_set_up: entry.is_set_up }
        };
        let mut members: Vec<Member> = entries.iter().zip(&states).map(member).collect();
        let runs = Runs::group(
            &entries,
            &mut members,
            |key| matches!(key, Key::Named(case) if named_sets.contains(&case.set())),
        );
        let judge = Judge::new(&entries, &members, &states, is_oll, &named_sets);
        for (index, (entry, member)) in
            entries.iter().zip(&members).enumerate().filter(|(_, (_, member))| !member.is_set_up)
        {
            let neighbours = || {
                runs.neighbours(&entries, index)
                    .filter_map(|other| Some((members[other].keys?, members[other].is_set_up)))
            };
            let hints = || {
                let mates: Vec<Key> =
                    neighbours().map(|((own, inverse), is_set_up)| if is_set_up { inverse } else { own }).collect();
                let is_sure = runs.are_cases && !mates.is_empty();
                let named = |label: &str| {
                    sets::cases_of_label(label, &judge.sets).into_iter().map(|case| judge.key_of(case)).collect()
                };
                let labels = entry.labels.iter().map(|label| named(label));
                Hints { likely: is_sure.then_some(mates).into_iter().chain(labels).collect(), is_sure }
            };
            let checked = judge.check(
                entry.place.clone(),
                entry.text.clone(),
                readings(&entry.text, |_| ()),
                member.group,
                hints,
            );
            let undoes_a_neighbour = || {
                member.group.is_none()
                    && member.keys.is_some_and(|(_, inverse)| neighbours().any(|((own, _), _)| own == inverse))
            };
            let is_vouched_for = checked.verdict == Soundness::Ok && (checked.case.is_some() || member.group.is_some());
            if is_vouched_for || !(entry.is_doubtful || (checked.verdict != Soundness::Ok && undoes_a_neighbour())) {
                self.algs.push(checked);
            }
        }
        if judge.has_unnamed_set {
            let place = entries.first().map_or("", |entry| &entry.place);
            note(&format!(
                "from {place} on, there is a set that has no name here, so its algorithms were only compared with each other"
            ));
        }
        self.sets.extend(judge.sets);
    }
}
