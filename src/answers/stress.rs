//! What `stress` finds.

use std::{fmt::Display, time::Duration};

use serde::{Serialize, Serializer};
use serde_with::skip_serializing_none;

use super::fields::Text;
use super::{Fault, Verdict};
use crate::judge::TestFile;
use crate::{Error, limits};

/// In bytes. No right output is near this long.
const OUTPUT_IN_JSON: usize = 64 << 10;

/// Refuses a source file of too many bytes.
pub fn check_source_size(size: u64, name: impl Display) -> Result<(), Error> {
    limits::SOURCE.check(size, name)
}

/// The report on one program.
pub struct StressReport<'a> {
    /// Its source. A command has none.
    pub file: Option<String>,
    /// How it did.
    pub verdict: Verdict,
    /// Which cases were made.
    pub seed: u64,
    /// How many were tried.
    pub cases: usize,
    /// The most processor time that a run took.
    pub slowest: Duration,
    /// The file that shows a fault.
    pub test: Option<&'a TestFile>,
    /// On a fault, what the program or its compiler printed.
    pub output: Option<&'a [u8]>,
    /// A likely cause of the fault.
    pub hint: Option<&'a str>,
}

impl Serialize for StressReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[skip_serializing_none]
        #[derive(Serialize)]
        struct Fields<'a> {
            verdict: Text<Verdict>,
            seed: Text<u64>,
            cases: usize,
            input: Option<String>,
            expected: Option<String>,
            output: Option<String>,
            file: Option<&'a str>,
            seconds: f64,
            trap: Option<&'a str>,
            hint: Option<&'a str>,
        }
        let fields = Fields {
            verdict: Text(self.verdict),
            seed: Text(self.seed),
            cases: self.cases,
            input: self.test.map(TestFile::input),
            expected: self.test.map(TestFile::output),
            output: self.output.map(start_of),
            file: self.file.as_deref(),
            seconds: self.slowest.as_micros() as f64 / 1e6,
            trap: self.test.map(TestFile::trap),
            hint: self.hint,
        };
        fields.serialize(serializer)
    }
}

/// As much of an output as JSON shows.
pub(super) fn start_of(output: &[u8]) -> String {
    String::from_utf8_lossy(&output[..output.len().min(OUTPUT_IN_JSON)]).into_owned()
}

/// One of several programs, which could not be tried.
#[derive(Serialize)]
pub struct Unjudged<'a> {
    file: String,
    #[serde(flatten)]
    fault: Fault<'a>,
}

impl<'a> Unjudged<'a> {
    /// `file` is its source.
    pub fn new(file: String, error: &'a Error) -> Self {
        Self { file, fault: error.into() }
    }
}
