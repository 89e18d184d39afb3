//! The oracle over flat pieces of arrays. Each function fills `out` without the GIL. Those that
//! return a bool say whether every input was in range; Python then finds and names the one that wasn't.

use fewest::cube::Move;
use fewest::internal::{self, Distances, StateIndex, Stepper};
use numpy::{Element, PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;

use crate::cube::{Cube, given};
use crate::messages::{Blame, argument, raised, warn};

type In<'py> = PyReadonlyArray1<'py, i64>;
type Out<'py, T> = PyReadwriteArray1<'py, T>;

#[pyfunction]
pub(crate) fn move_names() -> [String; 9] {
    Move::ALL.map(|turn| turn.to_string())
}

#[inline]
fn fill<T>(out: &mut [T], answers: impl Iterator<Item = Option<T>>) -> bool {
    out.iter_mut().zip(answers).all(|(slot, answer)| answer.map(|answer| *slot = answer).is_some())
}

/// `table` may have to search, so it too runs without the GIL.
fn look_up<T: Element, F: Fn(StateIndex) -> T>(
    indices: &In<'_>,
    out: &mut Out<'_, T>,
    table: impl FnOnce() -> F + Send,
) -> PyResult<bool> {
    let (py, indices, out) = (indices.py(), indices.as_slice()?, out.as_slice_mut()?);
    Ok(py.detach(|| {
        let answer = table();
        fill(out, indices.iter().map(|&index| StateIndex::new(index).map(&answer)))
    }))
}

#[pyfunction]
pub(crate) fn distance(metric: &str, indices: In<'_>, mut out: Out<'_, u8>) -> PyResult<bool> {
    let distances = Distances::shared(argument("metric", metric)?);
    look_up(&indices, &mut out, || distances.distance())
}

#[pyfunction]
pub(crate) fn best_moves(metric: &str, indices: In<'_>, mut out: Out<'_, u16>) -> PyResult<bool> {
    let distances = Distances::shared(argument("metric", metric)?);
    look_up(&indices, &mut out, || distances.best_moves())
}

#[pyfunction]
pub(crate) fn step(py: Python<'_>, indices: In<'_>, moves: In<'_>, mut out: Out<'_, u32>) -> PyResult<bool> {
    let (indices, moves, out) = (indices.as_slice()?, moves.as_slice()?, out.as_slice_mut()?);
    Ok(py.detach(|| {
        let stepper = Stepper::shared();
        let after = |(&index, &turn)| Some(stepper.after(StateIndex::new(index)?, turn)?.get());
        fill(out, indices.iter().zip(moves).map(after))
    }))
}

#[pyfunction]
pub(crate) fn stickers(py: Python<'_>, indices: In<'_>, mut out: Out<'_, u8>) -> PyResult<bool> {
    let (indices, out) = (indices.as_slice()?, out.as_slice_mut()?.as_chunks_mut().0);
    Ok(py.detach(|| fill(out, indices.iter().map(|&index| StateIndex::new(index).map(StateIndex::stickers)))))
}

/// `first_row` is the place of this piece in the whole, for messages. Only a piece's first note is given.
#[pyfunction]
pub(crate) fn from_stickers(py: Python<'_>, colors: In<'_>, first_row: usize, mut out: Out<'_, u32>) -> PyResult<()> {
    let (rows, out, mut notes) = (colors.as_slice()?.as_chunks().0, out.as_slice_mut()?, Vec::new());
    let read = |(row, (colors, slot)): (usize, (&[i64; 24], &mut u32))| {
        let note = |note: &str| notes.extend(notes.is_empty().then(|| format!("row {row}: {note}")));
        *slot = StateIndex::from_stickers(colors, note).map_err(|error| error.within(&format!("row {row}")))?.get();
        Ok(())
    };
    py.detach(|| (first_row..).zip(rows.iter().zip(out)).try_for_each(read)).map_err(raised)?;
    warn(py, &notes, Blame::WrappersCaller)
}

#[pyfunction]
pub(crate) fn cube_at(index: i64) -> Option<Cube> {
    StateIndex::new(index).map(|state| Cube(state.cube()))
}

#[pyfunction]
pub(crate) fn index_of(cube: &Bound<'_, PyAny>) -> PyResult<u32> {
    given(cube, false).map(|cube| StateIndex::of(&cube).get())
}

#[pyclass(module = "fewest._native")]
pub(crate) struct Sampler(internal::Sampler);

#[pymethods]
impl Sampler {
    #[new]
    fn new(py: Python<'_>, metric: &str, distance: Option<u64>, seed: u64) -> PyResult<Self> {
        let distances = Distances::shared(argument("metric", metric)?);
        py.detach(|| distances.sampler(distance, seed)).map(Self).map_err(raised)
    }

    fn fill(&mut self, py: Python<'_>, mut out: Out<'_, u32>) -> PyResult<()> {
        let out = out.as_slice_mut()?;
        py.detach(|| self.0.fill(out));
        Ok(())
    }
}
