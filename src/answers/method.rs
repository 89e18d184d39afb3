//! Which cases a cuber knows, and what follows from that alone: drills, and counts of first steps.

use std::{ops::RangeInclusive, sync::OnceLock};

use serde::Serialize;

use super::analyzed::first_length;
use super::fields::optional_text;
use super::{Question, Scrambled, Stats};
use crate::cube::algs::Cases;
use crate::cube::methods::first_steps::{self, ANY_COLOR};
use crate::cube::methods::{Drill, Repertoire};
use crate::cube::{Alg, Case, Scrambler, TrainingSet};
use crate::{Error, ErrorKind};

/// Some cases, with our easiest algorithms or with a sheet's.
pub struct Method {
    cases: Cases,
    known: OnceLock<Repertoire>,
    /// The set whose seeded scrambles are promised, if it was asked for by that name alone.
    promised: Option<TrainingSet>,
}

/// A scramble for practice.
#[derive(Serialize)]
pub struct Drilled {
    /// The scramble.
    #[serde(flatten)]
    pub scrambled: Scrambled,
    /// What it leaves, after its first step if it has one.
    #[serde(serialize_with = "optional_text")]
    pub case: Option<Case>,
}

impl Method {
    /// The cases of a list with commas, or else the usual ones.
    pub fn new(cases: Option<&str>) -> Result<Self, Error> {
        let promised = cases.and_then(|name| name.parse().ok());
        Ok(Self { cases: cases.map_or(Ok(Cases::usual()), str::parse)?, known: OnceLock::new(), promised })
    }

    /// The right algorithms of a sheet, for all its cases or for those of a list. `note` is told what is left out.
    #[cfg(feature = "files")]
    pub fn of_sheet(sheet: &super::CheckedAlgs, cases: Option<&str>, note: impl FnMut(&str)) -> Result<Self, Error> {
        Self::of_algs(sheet.right_algs(note), cases)
    }

    /// As [`of_sheet`](Self::of_sheet), for algorithms that were checked before.
    pub fn of_algs(algs: Vec<(Case, Alg)>, cases: Option<&str>) -> Result<Self, Error> {
        let chosen: Cases = cases.unwrap_or("all").parse()?;
        let known = Repertoire::new(&chosen.with_skips().0, algs);
        let cases = Some(known.cases()).filter(|cases| cases.count() > 0).ok_or_else(|| {
            Error::new(ErrorKind::Usage, "the sheet has no right algorithm for any of these cases")
                .with_hint("`fewest cube check --file` says what it has")
        })?;
        Ok(Self { cases, known: known.into(), promised: None })
    }

    /// With these algorithms in place of ours for their cases.
    #[must_use]
    pub fn preferring(self, algs: Vec<(Case, Alg)>) -> Self {
        Self { known: Repertoire::ours(&self.cases, algs).into(), ..self }
    }

    pub(super) fn known(&self) -> &Repertoire {
        self.known.get_or_init(|| Repertoire::ours(&self.cases, Vec::new()))
    }

    /// Endless scrambles, each a first step of exactly `first` moves from one of the cases.
    pub fn drills(
        &self,
        seed: u64,
        distances: Option<RangeInclusive<u32>>,
        first: Option<u64>,
    ) -> Result<impl Iterator<Item = Drilled> + use<>, Error> {
        let (drill, distances) =
            (Drill::new(&self.cases, first_length(first.unwrap_or(0))?), distances.unwrap_or(1..=11));
        let scrambler = match self.promised.filter(|_| first.is_none()) {
            Some(set) => Scrambler::within(seed, distances, Some(set))?,
            None => drill.scrambler(seed, distances)?,
        };
        Ok(scrambler
            .map(move |scramble| Drilled { scrambled: scramble.into(), case: drill.case_of(scramble.cube().state) }))
    }

    /// How far the states are from the cases or a skip, in the question's moves and metric.
    pub fn stats(&self, question: &Question) -> Stats {
        Stats { counts: question.solver.counts_to(first_steps::done(&self.cases.with_skips(), ANY_COLOR, true)) }
    }
}
