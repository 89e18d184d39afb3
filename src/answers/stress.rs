//! What `stress` finds.

use serde::Serialize;
use serde_with::skip_serializing_none;

use super::fields::Text;
use crate::judge::TestFile;

/// In bytes. No right output is near this long.
const OUTPUT_IN_JSON: usize = 64 << 10;

/// How a program did. It displays as its name in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every output matched.
    Passed,
    /// An output differs in more than its form.
    WrongAnswer,
    /// An output differs only in letter case, spaces or line breaks.
    WrongFormat,
    /// A run took too long.
    TimeLimit,
    /// A run crashed, or its exit code was not 0.
    RuntimeError,
    /// A run printed too much.
    OutputLimit,
    /// The source doesn't compile.
    CompileError,
}

impl std::fmt::Display for Verdict {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(match self {
            Self::Passed => "passed",
            Self::WrongAnswer => "wrong-answer",
            Self::WrongFormat => "wrong-format",
            Self::TimeLimit => "time-limit",
            Self::RuntimeError => "runtime-error",
            Self::OutputLimit => "output-limit",
            Self::CompileError => "compile-error",
        })
    }
}

/// How an output differs from the right one.
pub struct Mismatch {
    /// A wrong answer, or a wrong format.
    pub verdict: Verdict,
    /// The index of the first line that is wrong in more than its letter case.
    pub first_wrong: Option<usize>,
}

impl Mismatch {
    /// None if they differ only by what judges forgive: CRLF, trailing spaces and blank lines at the end.
    pub fn between(output: &str, expected: &str) -> Option<Self> {
        let mut printed = lines(output);
        let first_wrong =
            lines(expected).position(|line| !printed.next().is_some_and(|other| other.eq_ignore_ascii_case(line)));
        let verdict = if letters(output).eq(letters(expected)) { Verdict::WrongFormat } else { Verdict::WrongAnswer };
        lines(output).ne(lines(expected)).then_some(Self { verdict, first_wrong })
    }
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_ascii_end().lines().map(str::trim_ascii_end)
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| !c.is_whitespace() && c != '\u{feff}').map(|c| c.to_ascii_lowercase())
}

/// The report on one program.
#[skip_serializing_none]
#[derive(Serialize)]
pub struct StressReport {
    verdict: Text<Verdict>,
    seed: Text<u64>,
    cases: usize,
    input: Option<String>,
    expected: Option<String>,
    output: Option<String>,
}

impl StressReport {
    /// `cases` were tried. A fault has the file that shows it, and what the program or its compiler printed.
    pub fn new(verdict: Verdict, seed: u64, cases: usize, test: Option<&TestFile>, output: Option<&[u8]>) -> Self {
        let output =
            output.map(|output| String::from_utf8_lossy(&output[..output.len().min(OUTPUT_IN_JSON)]).into_owned());
        let (input, expected) = (test.map(TestFile::input), test.map(TestFile::output));
        Self { verdict: Text(verdict), seed: Text(seed), cases, input, expected, output }
    }
}
