//! The runs of cells that agree on a case, and the set-ups among them.

use std::collections::HashMap;

use super::effect::Key;
use super::entries::{DIRECTIONS, Entry};

/// A pattern that shows this often is no accident.
const PATTERN: usize = 3;

/// What an entry does, and what its neighbours make of it.
pub(super) struct Member {
    /// What it solves, and what its inverse solves. None if it can't be read.
    pub(super) keys: Option<(Key, Key)>,
    /// What most of its group solve.
    pub(super) group: Option<Key>,
    pub(super) is_set_up: bool,
}

/// A run most of whose members, set-ups apart, solve one case.
struct Agreement<'a> {
    run: &'a [usize],
    key: Key,
    solvers: usize,
    set_ups: usize,
}

pub(super) struct Runs {
    /// For each direction, the entries in the order of their runs.
    orders: [Vec<usize>; DIRECTIONS],
    /// The direction in which the tab lists a case's algorithms.
    main: usize,
    /// Whether it does so often enough to trust.
    pub(super) are_cases: bool,
}

impl Runs {
    /// Gives the members their groups. Of a pair that undo each other, the algorithm is the one
    /// whose case `is_expected`, or else the second.
    pub(super) fn group(entries: &[Entry], members: &mut [Member], is_expected: impl Fn(Key) -> bool) -> Self {
        let orders: [Vec<usize>; DIRECTIONS] = std::array::from_fn(|direction| {
            let mut order: Vec<usize> = (0..entries.len()).collect();
            order.sort_by_key(|&index| entries[index].runs[direction]);
            order
        });
        let agreements: [Vec<Agreement<'_>>; DIRECTIONS] = std::array::from_fn(|direction| {
            let runs = orders[direction].chunk_by(|&a, &b| entries[a].runs[direction] == entries[b].runs[direction]);
            runs.filter(|run| run.len() > 1).filter_map(|run| agreement(run, entries, members, &is_expected)).collect()
        });
        let links =
            |direction: usize| agreements[direction].iter().map(|run| run.solvers + run.set_ups - 1).sum::<usize>();
        let main = (0..DIRECTIONS).rev().max_by_key(|&direction| links(direction)).unwrap_or_default();
        let are_cases = links(main) >= PATTERN;
        for direction in [0, main].into_iter().chain(1..DIRECTIONS) {
            let has_pairs = direction == main && are_cases;
            for &Agreement { run, key, .. } in agreements[direction].iter().filter(|run| run.solvers > 1 || has_pairs) {
                // Across the main direction, a run of several cases has a majority only by chance.
                if run.iter().all(|&index| members[index].group.is_none_or(|group| group == key && direction == main)) {
                    for &index in run {
                        let member = &mut members[index];
                        member.group = Some(key);
                        member.is_set_up |= member.keys.is_some_and(|(own, inverse)| own != key && inverse == key);
                    }
                }
            }
        }
        complete_columns_of_set_ups(entries, members);
        Self { orders, main, are_cases }
    }

    /// The few entries nearest to this one in its run.
    pub(super) fn neighbours<'a>(&'a self, entries: &'a [Entry], index: usize) -> impl Iterator<Item = usize> {
        let (order, run) = (&self.orders[self.main], move |index: usize| entries[index].runs[self.main]);
        let at = order.partition_point(|&other| (run(other), other) < (run(index), index));
        let near = order[at.saturating_sub(2)..].iter().copied().take(5);
        near.filter(move |&other| other != index && run(other) == run(index))
    }
}

fn agreement<'a>(
    run: &'a [usize],
    entries: &[Entry],
    members: &[Member],
    is_expected: impl Fn(Key) -> bool,
) -> Option<Agreement<'a>> {
    let voters = run.iter().filter(|&&index| !members[index].is_set_up && !entries[index].is_doubtful);
    let keys: Vec<(Key, Key)> = voters.filter_map(|&index| members[index].keys).collect();
    let mut counts: HashMap<Key, (usize, usize)> = HashMap::new();
    for &(own, inverse) in &keys {
        counts.entry(own).or_default().0 += 1;
        counts.entry(inverse).or_default().1 += usize::from(inverse != own);
    }
    let key = keys.iter().map(|&(own, _)| own).max_by_key(|own| (counts[own].0, counts[own].1, is_expected(*own)))?;
    let (solvers, set_ups) = counts[&key];
    (2 * solvers > keys.len() - set_ups && solvers + set_ups > 1).then_some(Agreement { run, key, solvers, set_ups })
}

/// The set-up beside a wrong algorithm has nothing to agree with, but its column shows what it is.
fn complete_columns_of_set_ups(entries: &[Entry], members: &mut [Member]) {
    let mut columns: HashMap<usize, (usize, usize)> = HashMap::new();
    for (entry, member) in entries.iter().zip(&*members).filter(|(entry, _)| !entry.is_set_up) {
        let (set_ups, all) = columns.entry(entry.column).or_default();
        (*set_ups, *all) = (*set_ups + usize::from(member.is_set_up), *all + 1);
    }
    for (entry, member) in entries.iter().zip(members) {
        let (set_ups, all) = columns.get(&entry.column).copied().unwrap_or_default();
        member.is_set_up |= set_ups >= PATTERN && 5 * set_ups > 3 * all;
    }
}
