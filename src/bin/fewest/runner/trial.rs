//! Whose program is tried, and on what terms.

use std::path::{Path, PathBuf};
use std::{ffi::OsString, time::Duration};

use fewest::judge::Problem;

use super::source::Language;

/// In MiB.
pub(crate) const DEFAULT_MEMORY_LIMIT: u32 = 1024;

pub(crate) enum Contestant {
    Source(PathBuf),
    /// The program's name, then its arguments. Never empty.
    Command(Vec<OsString>),
}

pub(crate) struct Trial {
    pub(crate) problem: Problem,
    pub(crate) seed: u64,
    /// None for the problem's own.
    pub(crate) chosen_time_limit: Option<Duration>,
    /// In MiB.
    pub(crate) memory_limit: u32,
    /// Whether anyone will see the failing input, so that it is worth making small.
    pub(crate) shrinks: bool,
    pub(crate) contestant: Contestant,
}

impl Trial {
    pub(crate) fn source(&self) -> Option<&Path> {
        match &self.contestant {
            Contestant::Source(path) => Some(path),
            Contestant::Command(_) => None,
        }
    }

    /// The processor time that a run may take. Judges give Java twice as much.
    pub(crate) fn time_limit(&self) -> Duration {
        let is_java = match &self.contestant {
            Contestant::Source(path) => Language::of(path) == Some(Language::Java),
            Contestant::Command(words) => Path::new(&words[0]).file_stem() == Some("java".as_ref()),
        };
        self.chosen_time_limit.unwrap_or(self.problem.time_limit() * if is_java { 2 } else { 1 })
    }

    /// The time on the clock for which a run may do nothing.
    pub(crate) fn sleep_limit(&self) -> Duration {
        self.time_limit().saturating_mul(2).saturating_add(Duration::from_secs(1))
    }
}
