//! The number game. Numbers cross as decimal strings.

use std::ops::ControlFlow::{Break, Continue};
use std::time::Instant;

use fewest::internal::Played;
use fewest::numbers::{self, Board, Number};
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::job::{self, CORES};
use crate::messages::{argument, raised};

/// Even at the limit of digits this takes a fraction of a second, so it needs no job.
#[pyfunction]
pub(crate) fn solve_board(py: Python<'_>, start: &str, target: &str) -> PyResult<String> {
    let (start, target) = (argument("start", start)?, argument("target", target)?);
    py.detach(|| job::json(&Played::to_board(numbers::solve(&start, &target), false))).map_err(raised)
}

#[pyfunction]
pub(crate) fn reach_number<'py>(
    py: Python<'py>,
    start: &str,
    number: &str,
    seconds: f64,
) -> PyResult<Bound<'py, PyList>> {
    let (start, number): (Board, Number) = (argument("start", start)?, argument("number", number)?);
    job::run(py, move |job| {
        let started = Instant::now();
        let watch =
            |_| if job.is_abandoned() || started.elapsed().as_secs_f64() >= seconds { Break(()) } else { Continue(()) };
        let answer = Played::to_number(numbers::reach_with(&start, number, *CORES, watch)?, false);
        if answer.lower_bound.is_some() {
            job.note("the search stopped at its time_limit, so a shorter play may exist");
        }
        job.send(&answer)
    })
}
