//! How a command ends: an exit code, or a failure to report.

use std::{fmt, io, ops::Range, path::Path};

use fewest::{
    Error, ErrorKind,
    cube::{Notation, Stickers},
};

/// In rising order, because a batch ends with the highest of its rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Exit {
    Answered = 0,
    Impossible = 1,
    Refused = 2,
    Unproven = 3,
    Interrupted = 130,
}

#[derive(Debug)]
pub(crate) struct Failure {
    /// The name in JSON.
    pub(crate) kind: &'static str,
    pub(crate) message: String,
    pub(crate) hint: Option<String>,
    /// `Answered` is a closed pipe, about which nothing is said.
    pub(crate) exit: Exit,
    pub(crate) exhibit: Option<Box<Exhibit>>,
}

/// What to show under a message.
#[derive(Debug)]
pub(crate) enum Exhibit {
    Place { text: String, span: Range<usize> },
    Net { stickers: Stickers, suspects: Vec<usize> },
    Details(String),
}

impl Failure {
    pub(crate) fn new(kind: &'static str, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), hint: None, exit: Exit::Refused, exhibit: None }
    }

    /// The library's error about a text, with the place or the net to show.
    pub(crate) fn about(text: &str, error: &Error) -> Self {
        let exhibit = match error.span() {
            Some(span) => Some(Exhibit::Place { text: text.to_owned(), span }),
            None => text.parse().ok().map(|stickers| Exhibit::Net { stickers, suspects: error.suspects().to_vec() }),
        };
        let failure = Self { exhibit: exhibit.map(Box::new), ..error.clone().into() };
        let is_scramble = || Notation::parse(text).is_ok_and(|notation| !notation.is_empty());
        match error.kind() {
            ErrorKind::LooksLikeStickers => failure.with_hint("read it with --stickers"),
            ErrorKind::StickerCount if is_scramble() => failure.with_hint("leave out --stickers if it is a scramble"),
            _ => failure,
        }
    }

    /// A file that can't be read or written: "can't `verb` `path`: why".
    pub(crate) fn file(verb: &str, path: &Path, error: &io::Error) -> Self {
        Self::new("io", format!("can't {verb} {}: {error}", path.display()))
    }

    /// Puts this advice before any that it has.
    pub(crate) fn with_hint(self, hint: impl Into<String>) -> Self {
        let others = self.hint.map(|other| format!(", or {other}")).unwrap_or_default();
        Self { hint: Some(hint.into() + &others), ..self }
    }

    pub(crate) fn with_details(self, details: &str) -> Self {
        Self { exhibit: Some(Box::new(Exhibit::Details(details.to_owned()))), ..self }
    }

    pub(crate) fn within(self, place: &str) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        use ErrorKind::*;
        let exit = match error.kind() {
            ColorCount | ImpossiblePiece | DuplicatePiece | MirroredPiece | TwistedCorner | ImpossiblePattern
            | OutOfReach => Exit::Impossible,
            _ => Exit::Refused,
        };
        Self { hint: error.hint().map(str::to_owned), exit, ..Self::new(error.kind().name(), error.message()) }
    }
}

/// For writes to standard output. Any other file goes through [`Failure::file`].
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        let exit = if error.kind() == io::ErrorKind::BrokenPipe { Exit::Answered } else { Exit::Refused };
        Self { exit, ..Self::new("io", format!("can't write the output: {error}")) }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        self.hint.as_ref().map_or(Ok(()), |hint| write!(f, "; {hint}"))
    }
}
