//! The library's errors as `fewest.Error`, and its notes as warnings.

use std::str::FromStr;

use pyo3::prelude::*;

pyo3::import_exception!(fewest._errors, Error);
pyo3::import_exception!(fewest._errors, Note);

/// The library's advice names the command line's flags.
const FLAGS: [(&str, &str); 6] = [
    (" --stickers", " stickers=True"),
    (" --longest", " longest="),
    (" --first", " first="),
    ("`fewest cube check --file`", "fewest.check_sheet"),
    (" --any-colors", " any_colors=True"),
    (" --encoding", " the command line's --encoding"),
];

fn in_python_terms(advice: &str) -> String {
    FLAGS.iter().fold(advice.to_owned(), |advice, (flag, argument)| advice.replace(flag, argument))
}

pub(crate) fn raised(error: fewest::Error) -> PyErr {
    let before = error.subject().zip(error.span()).and_then(|(text, span)| text.get(..span.start));
    let place = before.map(|before| format!(" (at character {})", before.chars().count() + 1)).unwrap_or_default();
    let hint = error.hint().map(|hint| in_python_terms(&format!("; {hint}"))).unwrap_or_default();
    let message = format!("{}{place}{hint}", error.message());
    Error::new_err((message, error.kind().name(), error.suspects().to_vec(), error.line(), error.case()))
}

/// `name` is that of the Python argument.
pub(crate) fn argument<T: FromStr<Err = fewest::Error>>(name: &str, text: &str) -> PyResult<T> {
    text.parse().map_err(|error: fewest::Error| raised(error.within(name)))
}

pub(crate) fn optional<T: FromStr<Err = fewest::Error>>(name: &str, text: Option<&str>) -> PyResult<Option<T>> {
    text.map(|text| argument(name, text)).transpose()
}

/// Whose line a warning points at.
#[derive(Clone, Copy)]
pub(crate) enum Blame {
    /// The user called this module.
    Caller = 1,
    /// The user called a Python function, which called this module directly.
    WrappersCaller = 2,
}

pub(crate) fn warn(py: Python<'_>, notes: &[String], blame: Blame) -> PyResult<()> {
    notes.iter().try_for_each(|note| {
        let arguments = (in_python_terms(note), py.get_type::<Note>(), blame as u8);
        py.import("warnings")?.call_method1("warn", arguments).map(drop)
    })
}
