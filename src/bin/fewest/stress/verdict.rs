//! Judging one run.

use super::process::{Ending, Run};

/// The ways in which a run can fail.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    WrongAnswer,
    WrongFormat,
    TimeLimit,
    RuntimeError,
    OutputLimit,
}

impl Verdict {
    /// None if the run passes. Standard error is never judged.
    pub(super) fn of(run: &Run, expected: &str) -> Option<Self> {
        match run.ending {
            Ending::Flooded => return Some(Self::OutputLimit),
            Ending::TimedOut => return Some(Self::TimeLimit),
            Ending::Exited(status) if !status.success() => return Some(Self::RuntimeError),
            Ending::Exited(_) => {}
        }
        let output = String::from_utf8_lossy(&run.output);
        if lines(&output).eq(lines(expected)) {
            None
        } else if letters(&output).eq(letters(expected)) {
            Some(Self::WrongFormat)
        } else {
            Some(Self::WrongAnswer)
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::WrongAnswer => "wrong-answer",
            Self::WrongFormat => "wrong-format",
            Self::TimeLimit => "time-limit",
            Self::RuntimeError => "runtime-error",
            Self::OutputLimit => "output-limit",
        }
    }
}

/// The lines without what judges forgive: CRLF, trailing spaces and blank lines at the end.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_ascii_end().lines().map(str::trim_ascii_end)
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| !c.is_whitespace() && c != '\u{feff}').map(|c| c.to_ascii_lowercase())
}
