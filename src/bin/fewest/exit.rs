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

impl Exit {
    /// The highest code of a batch's rows.
    pub(crate) fn of_batch(refused: u64, impossible: u64) -> Self {
        match (refused, impossible) {
            (0, 0) => Self::Answered,
            (0, _) => Self::Impossible,
            _ => Self::Refused,
        }
    }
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
