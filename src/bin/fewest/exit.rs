//! The exit codes.

use fewest::{Error, ErrorKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Answered = 0,
    Impossible = 1,
    Refused = 2,
    Unproven = 3,
    Interrupted = 130,
}

impl From<&Error> for Exit {
    fn from(error: &Error) -> Self {
        match error.kind() {
            ErrorKind::Interrupted => Self::Interrupted,
            kind if kind.is_impossibility() => Self::Impossible,
            _ => Self::Refused,
        }
    }
}
