//! The one error type.

use std::{fmt, ops::Range};

use crate::ErrorKind;

/// Why an input was refused: what is wrong, where, and what to try.
///
/// It displays as one line, with no control characters. Programs should rely on
/// [`kind`](Self::kind), since the words may change.
///
/// ```
/// use fewest::{ErrorKind, cube::Cube};
///
/// let error = Cube::from_scramble("R M U").unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::MiddleLayer);
/// assert_eq!(error.span(), Some(2..3));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    hint: Option<String>,
    span: Option<Range<usize>>,
    suspects: Vec<usize>,
    line: Option<u64>,
    case: Option<u64>,
    /// The text that the span is in, or the stickers that the suspects are among.
    subject: Option<String>,
}

impl Error {
    #[doc(hidden)]
    #[cold]
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let (hint, span, suspects, line, case, subject) = Default::default();
        Self(Box::new(Details { kind, message: message.into(), hint, span, suspects, line, case, subject }))
    }

    #[doc(hidden)]
    pub fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    /// Puts this advice before any that it has.
    #[doc(hidden)]
    pub fn with_first_hint(self, hint: &str) -> Self {
        let hint = self.hint().map_or(hint.to_owned(), |other| format!("{hint}, or {other}"));
        self.with_hint(hint)
    }

    /// Keeps the text that the error is about, so that a front end can draw the place.
    #[doc(hidden)]
    pub fn about(mut self, text: &str) -> Self {
        self.0.subject = Some(text.to_owned());
        self
    }

    #[doc(hidden)]
    pub fn subject(&self) -> Option<&str> {
        self.0.subject.as_deref()
    }

    /// Puts a place such as "--from" before the message.
    #[doc(hidden)]
    pub fn within(mut self, place: &str) -> Self {
        self.0.message = format!("{place}: {}", self.0.message);
        self
    }

    pub(crate) fn at(mut self, span: Range<usize>) -> Self {
        self.0.span = Some(span);
        self
    }

    pub(crate) fn with_suspects(mut self, suspects: impl IntoIterator<Item = usize>) -> Self {
        self.0.suspects = suspects.into_iter().collect();
        self.0.suspects.sort_unstable();
        self.0.suspects.dedup();
        self
    }

    /// Names a line, and any places within it, instead of a span.
    pub(crate) fn on_line(mut self, line: u64, places: impl IntoIterator<Item = String>) -> Self {
        if self.0.span.take().is_some() {
            self.0.subject = None;
        }
        self.0.line = Some(line);
        self.within(&places.into_iter().fold(format!("line {line}"), |before, place| format!("{before}, {place}")))
    }

    pub(crate) fn in_case(mut self, line: u64, case: u64) -> Self {
        self.0.case = Some(case);
        self.on_line(line, [format!("case {case}")])
    }

    /// The cause, for programs.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What is wrong, for people.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What to try.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }

    /// The bytes of the parsed text that are at fault. A judge gives the [`line`](Self::line) instead.
    pub fn span(&self) -> Option<Range<usize>> {
        self.0.span.clone()
    }

    /// The line of a judge's input or of a file that is at fault, from 1. The message names it too.
    pub fn line(&self) -> Option<u64> {
        self.0.line
    }

    /// The case of a judge's input that is at fault, from 1. The message names it too.
    pub fn case(&self) -> Option<u64> {
        self.0.case
    }

    /// For an impossible cube, the places (0 to 23, ascending) of the stickers to check.
    pub fn suspects(&self) -> &[usize] {
        &self.0.suspects
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())?;
        self.hint().map_or(Ok(()), |hint| write!(f, "; {hint}"))
    }
}

impl std::error::Error for Error {}
