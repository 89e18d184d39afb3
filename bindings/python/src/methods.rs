//! Scrambles, algorithms, sheets and analysis.

use std::num::NonZeroUsize;
use std::sync::{Arc, OnceLock};

use fewest::Error;
use fewest::internal::{self, AlgsQuestion, Bottoms, CaseAlgs, Cases, CheckedAlgs, Method, Rank};
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::job::{self, CORES, Job, Source};
use crate::messages::{argument, optional};

type Pieces<'py> = PyResult<Bound<'py, PyList>>;

fn method(case: Option<&str>, sheet: Option<Source>, mut note: impl FnMut(&str)) -> Result<Method, Error> {
    let Some(sheet) = sheet else { return Method::new(case) };
    let sheet = CheckedAlgs::of_sheet(job::input(sheet, "the sheet")?).map_err(|error| error.within("sheet"))?;
    sheet.notes().for_each(&mut note);
    Method::of_sheet(&sheet, case, note)
}

#[pyfunction]
pub(crate) fn scramble(
    py: Python<'_>,
    count: usize,
    seed: u64,
    distance: Option<(u32, u32)>,
    case: Option<String>,
    sheet: Option<Source>,
    first: Option<u64>,
) -> Pieces<'_> {
    let distances = distance.map(|(low, high)| low..=high);
    job::run(py, move |job| {
        if case.is_none() && sheet.is_none() && first.is_none() {
            return job.send_lists(internal::scrambles(seed, distances)?.take(count));
        }
        let method = method(case.as_deref(), sheet, |note| job.note(note))?;
        job.send_lists(method.drills(seed, distances, first)?.take(count))
    })
}

/// How many, how long, in which moves, and ranked how.
type Listing = (u64, u64, Option<String>, String);

fn question((top, longest, moves, rank): Listing) -> PyResult<AlgsQuestion> {
    let moves = optional("moves", moves.as_deref())?.unwrap_or_default();
    AlgsQuestion::new(argument("rank", &rank)?, moves, top, longest).map_err(crate::messages::raised)
}

fn send_algs(job: &Job, question: &AlgsQuestion, answers: impl Iterator<Item = CaseAlgs>) -> Result<(), Error> {
    let mut unanswered = 0;
    for answer in answers {
        unanswered += usize::from(answer.algs.is_empty());
        job.send(&answer)?;
    }
    if unanswered > 0 {
        job.note(&question.why_none(unanswered));
    }
    Ok(())
}

#[pyfunction]
pub(crate) fn algs<'py>(py: Python<'py>, cases: &str, listing: Listing) -> Pieces<'py> {
    let (cases, question): (Cases, _) = (argument("cases", cases)?, question(listing)?);
    // Enough cases at a time to keep every core busy, and few enough to stop soon.
    let at_once = CORES.saturating_mul(const { NonZeroUsize::new(2).unwrap() });
    job::run(py, move |job| {
        let answers = cases.in_parts(at_once).flat_map(|part| Vec::from_iter(question.for_cases(&part, *CORES)));
        send_algs(job, &question, answers)
    })
}

#[pyfunction]
pub(crate) fn algs_like(py: Python<'_>, alg: String, listing: Listing) -> Pieces<'_> {
    let question = question(listing)?;
    job::run(py, move |job| send_algs(job, &question, [question.like(&alg, |note| job.note(note))?].into_iter()))
}

fn send_checked(job: &Job, checked: &CheckedAlgs) -> Result<(), Error> {
    checked.notes().for_each(|note| job.note(note));
    job.send_lists(checked.algs())
}

#[pyfunction]
pub(crate) fn check(py: Python<'_>, alg: String) -> Pieces<'_> {
    job::run(py, move |job| send_checked(job, &CheckedAlgs::of_texts(&[&alg])))
}

/// The last piece is the summary.
#[pyfunction]
pub(crate) fn check_sheet(py: Python<'_>, sheet: Source) -> Pieces<'_> {
    job::run(py, move |job| {
        let checked = CheckedAlgs::of_sheet(job::input(sheet, "the sheet")?)?;
        send_checked(job, &checked)?;
        job.send(&checked.summary())
    })
}

struct Analysis {
    case: Option<String>,
    sheet: Option<Source>,
    bottoms: Bottoms,
    first: Option<u64>,
    top: u64,
    rank: Rank,
    /// With the notes on the sheet. It is made by the first job, since reading a sheet may take long.
    analyzer: OnceLock<Result<(internal::Analyzer, Vec<String>), Error>>,
}

impl Analysis {
    fn prepare(&self) -> Result<(internal::Analyzer, Vec<String>), Error> {
        let mut notes = Vec::new();
        let method = method(self.case.as_deref(), self.sheet.clone(), |note| notes.push(note.to_owned()))?;
        Ok((internal::Analyzer::new(method, self.bottoms.clone(), self.first, self.top, self.rank)?, notes))
    }
}

/// It keeps its sheet and its tables.
#[pyclass(module = "fewest._native", frozen)]
pub(crate) struct Analyzer(Arc<Analysis>);

#[pymethods]
impl Analyzer {
    #[new]
    fn new(
        case: Option<String>,
        sheet: Option<Source>,
        bottom: Option<&str>,
        first: Option<u64>,
        top: u64,
        rank: &str,
    ) -> PyResult<Self> {
        let (bottoms, rank) = (optional("bottom", bottom)?.unwrap_or_default(), argument("rank", rank)?);
        Ok(Self(Arc::new(Analysis { case, sheet, bottoms, first, top, rank, analyzer: OnceLock::new() })))
    }

    fn analyze<'py>(&self, py: Python<'py>, cube: &Bound<'_, PyAny>, stickers: bool) -> Pieces<'py> {
        let (cube, analysis) = (crate::cube::given(cube, stickers)?, Arc::clone(&self.0));
        job::run(py, move |job| {
            let (analyzer, notes) =
                analysis.analyzer.get_or_init(|| analysis.prepare()).as_ref().map_err(Error::clone)?;
            notes.iter().for_each(|note| job.note(note));
            let answer = analyzer.analyze(&cube)?;
            if answer.solutions.is_empty() {
                job.note(&analyzer.why_none());
            }
            job.send(&answer)
        })
    }
}
