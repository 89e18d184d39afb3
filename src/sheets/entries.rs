//! The algorithms of one tab, with the runs of cells that each stands in.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use super::cells::Content;
use super::finding::{self, Found};
use super::sets::{names_oll, sets_in_heading};
use crate::cube::algs::Set;
use crate::text::is_all_blank;

/// In a grid: its cell, its column as far as the label stays the same, its column, the cells side
/// by side, and its row. In JSON: its string, and the containers round that.
pub(super) const DIRECTIONS: usize = 5;
/// A longer text is a note.
const LONGEST_LABEL: usize = 40;

pub(super) struct Entry {
    pub(super) place: String,
    pub(super) text: String,
    /// The texts before it, beside it and above it that may name its case, the nearest first.
    pub(super) labels: [Rc<str>; 3],
    /// Entries with the same number in a direction are one run.
    pub(super) runs: [u32; DIRECTIONS],
    /// Or its index in a JSON container.
    pub(super) column: usize,
    pub(super) is_doubtful: bool,
    pub(super) is_set_up: bool,
    /// Whether the last heading above it that names a set names `oll`.
    pub(super) is_below_oll: bool,
}

/// What has been read of a column.
#[derive(Default)]
struct Column {
    heading: Rc<str>,
    holds_set_ups: bool,
    /// Of its last algorithm.
    row: u64,
    label: Rc<str>,
    runs: [u32; 2],
}

#[derive(Default)]
pub(super) struct Tab {
    pub(super) entries: Vec<Entry>,
    /// The sets that its name and its headings name.
    pub(super) named_sets: BTreeSet<Set>,
    columns: HashMap<usize, Column>,
    /// The last heading with a row to itself. In JSON, the last two short texts.
    headings: [Rc<str>; 2],
    is_below_oll: bool,
    last_label: Rc<str>,
    last_run: u32,
}

impl Tab {
    pub(super) fn add(&mut self, content: Content<'_>) {
        match content {
            Content::Tab(name) => drop(self.label(name)),
            Content::Row { row, cells, place } => self.add_row(row, cells, place),
            Content::Json { text, pointer, containers, index } => {
                let found = finding::find(text, "");
                if found.is_empty()
                    && let Some(label) = self.label(text)
                {
                    self.headings[1] = self.headings[0].clone();
                    self.set_heading(label);
                }
                let mut runs = [self.new_run(); DIRECTIONS];
                (runs[1..].iter_mut().zip(containers.iter().rev())).for_each(|(run, &container)| *run = !container);
                let is_set_up = pointer.rsplit('/').take(2).any(means_set_up);
                for found in found {
                    self.add_entry(found, pointer.to_owned(), self.headings.clone(), runs, index, is_set_up);
                }
            }
        }
    }

    fn add_row(&mut self, row: u64, cells: &[&str], place: &dyn Fn(usize) -> String) {
        let found: Vec<Vec<Found<'_>>> = cells.iter().map(|cell| finding::find(cell, &self.last_label)).collect();
        let (is_heading, texts) =
            (found.iter().all(Vec::is_empty), cells.iter().filter(|cell| !is_all_blank(cell)).count());
        let (whole_row, mut side_by_side, mut beside) = (self.new_run(), self.new_run(), Rc::<str>::default());
        for (index, (cell, found)) in cells.iter().zip(found).enumerate() {
            let Some(first) = found.first() else {
                side_by_side = self.new_run();
                match self.label(cell) {
                    Some(label) if is_heading && texts == 1 => self.set_heading(label),
                    Some(label) if is_heading => {
                        let column = self.columns.entry(index).or_default();
                        (column.holds_set_ups, column.heading) = (means_set_up(&label), label);
                    }
                    Some(label) => beside = label,
                    None => {}
                }
                continue;
            };
            let [cell, labelled, down] = [(); 3].map(|()| self.new_run());
            let label =
                if first.label.is_empty() { beside.clone() } else { self.label(first.label).unwrap_or_default() };
            let column = self.columns.entry(index).or_default();
            if column.row + 1 != row || column.row == 0 {
                column.runs = [labelled, down];
            } else if !label.is_empty() && label != column.label {
                column.runs[0] = labelled;
            }
            column.row = row;
            if !label.is_empty() {
                column.label = label;
            }
            let runs = [cell, column.runs[0], column.runs[1], side_by_side, whole_row];
            let above = if texts > 1 && beside.is_empty() && !column.heading.is_empty() {
                &column.heading
            } else {
                &self.headings[0]
            };
            let (labels, is_set_up) = ([beside.clone(), above.clone()], column.holds_set_ups || means_set_up(&beside));
            for found in found {
                self.add_entry(found, place(index), labels.clone(), runs, index, is_set_up);
            }
        }
    }

    fn add_entry(
        &mut self,
        found: Found<'_>,
        place: String,
        [beside, above]: [Rc<str>; 2],
        runs: [u32; DIRECTIONS],
        column: usize,
        is_set_up: bool,
    ) {
        let Found { text, label, is_doubtful } = found;
        let label = self.label(label).unwrap_or_default();
        if !label.is_empty() {
            self.last_label = label.clone();
        }
        let is_set_up = is_set_up || means_set_up(&label);
        self.entries.push(Entry {
            place,
            text: text.to_owned(),
            labels: [label, beside, above],
            runs,
            column,
            is_doubtful,
            is_set_up,
            is_below_oll: self.is_below_oll,
        });
    }

    fn set_heading(&mut self, heading: Rc<str>) {
        self.is_below_oll = names_oll(&heading).unwrap_or(self.is_below_oll);
        self.headings[0] = heading;
    }

    /// A short text with a word in it. Any set that it names is noted.
    fn label(&mut self, text: &str) -> Option<Rc<str>> {
        let text =
            Some(text.trim()).filter(|text| text.len() <= LONGEST_LABEL && text.contains(char::is_alphanumeric))?;
        self.named_sets.extend(sets_in_heading(text));
        Some(text.into())
    }

    fn new_run(&mut self) -> u32 {
        self.last_run += 1;
        self.last_run
    }
}

fn means_set_up(label: &str) -> bool {
    let letters: String =
        label.chars().take(LONGEST_LABEL).filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect();
    let rest = ["setup", "scramble"].iter().find_map(|word| letters.trim_start_matches("case").strip_prefix(word));
    rest.is_some_and(|rest| ["", "s", "moves", "alg", "algs", "algorithm"].contains(&rest))
}
