//! One cube, and its shortest solution.

use fewest::cube::{self, Goal};
use fewest::internal::{Form, Question};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};

use crate::job::json;
use crate::messages::{Blame, argument, optional, raised, warn};

/// A pocket cube as it is held, in its own colours. It draws itself in a notebook.
///
/// `text` is a scramble or, with `stickers=True`, 24 stickers in any six symbols.
/// Two cubes are equal when all their stickers are.
#[pyclass(module = "fewest", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct Cube(pub(crate) cube::Cube);

#[pymethods]
impl Cube {
    #[new]
    #[pyo3(signature = (text = "", stickers = false))]
    fn new(py: Python<'_>, text: &str, stickers: bool) -> PyResult<Self> {
        read(py, text, stickers, Blame::Caller).map(Self)
    }

    /// The 24 symbols: the faces U R F D L B, each row by row.
    #[getter]
    fn stickers(&self) -> String {
        self.0.stickers().to_string()
    }

    fn _repr_svg_(&self) -> String {
        self.0.stickers().to_svg()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("Cube({}, stickers=True)", PyString::new(py, &self.stickers()).repr()?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String, bool)) {
        (py.get_type::<Self>(), (self.stickers(), true))
    }
}

fn read(py: Python<'_>, text: &str, stickers: bool, blame: Blame) -> PyResult<cube::Cube> {
    let (form, mut notes) = (if stickers { Form::Stickers } else { Form::Scramble }, Vec::new());
    let cube = form.read_one(text, |note| notes.push(note.to_owned())).map_err(raised)?;
    warn(py, &notes, blame).map(|()| cube)
}

/// A `Cube`, or the text of one.
pub(crate) fn given(cube: &Bound<'_, PyAny>, stickers: bool) -> PyResult<cube::Cube> {
    match (cube.cast::<Cube>(), cube.cast::<PyString>()) {
        (Ok(cube), _) => Ok(cube.get().0),
        (_, Ok(text)) => read(cube.py(), text.to_str()?, stickers, Blame::WrappersCaller),
        _ => Err(PyTypeError::new_err(format!("a cube is a str or a fewest.Cube, not {}", cube.get_type().name()?))),
    }
}

/// It keeps its tables. A solve takes milliseconds at most, so it needs no job.
#[pyclass(module = "fewest._native", frozen)]
pub(crate) struct Solver(Question);

#[pymethods]
impl Solver {
    #[new]
    fn new(metric: &str, goal: Option<&str>, pattern: Option<&str>, moves: Option<&str>) -> PyResult<Self> {
        let goal = optional("pattern", pattern)?.map(Goal::Pattern).or(optional("goal", goal)?).unwrap_or_default();
        Ok(Self(Question::new(argument("metric", metric)?, goal, optional("moves", moves)?.unwrap_or_default())))
    }

    fn solve(&self, py: Python<'_>, cube: &Bound<'_, PyAny>, stickers: bool) -> PyResult<(Cube, String)> {
        let cube = given(cube, stickers)?;
        Ok((Cube(cube), py.detach(|| json(&self.0.solve(cube)?)).map_err(raised)?))
    }

    fn by_color(&self, py: Python<'_>, cube: &Cube) -> PyResult<String> {
        py.detach(|| json(&self.0.solve(cube.0)?.with_each_color().by_color)).map_err(raised)
    }
}
