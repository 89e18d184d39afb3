//! The contest problems.

use fewest::internal::{Judged, judge_file};
use fewest::judge::Judge;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::job::{self, Source};
use crate::messages::argument;

/// The pieces are the output's text.
#[pyfunction]
pub(crate) fn judge<'py>(
    py: Python<'py>,
    problem: &str,
    input: Source,
    strict: bool,
    any_colors: bool,
) -> PyResult<Bound<'py, PyList>> {
    let judge = Judge::new(argument("problem", problem)?).strict(strict).any_colors(any_colors);
    job::run(py, move |job| {
        let send =
            |cases: &[Judged<'_>]| job.send_text(cases.iter().flat_map(|case| [case.answer.text(), "\n"]).collect());
        judge_file(judge, job::input(input, "the input")?, |note| job.note(note), send)
    })
}
