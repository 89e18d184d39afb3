//! Verdicts, and comparing an output with the right one.

/// How a program did. It displays as its name in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every output matched.
    Passed,
    /// An output differs in more than its form.
    WrongAnswer,
    /// An output differs only in letter case, or in the spaces and line breaks between answers.
    WrongFormat,
    /// A run took too long.
    TimeLimit,
    /// A run took too much memory.
    MemoryLimit,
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
            Self::MemoryLimit => "memory-limit",
            Self::RuntimeError => "runtime-error",
            Self::OutputLimit => "output-limit",
            Self::CompileError => "compile-error",
        })
    }
}

/// How an output differs from the right one, which has one word on each line.
pub struct Mismatch {
    /// A wrong answer, or a wrong format.
    pub verdict: Verdict,
    /// The index of the first answer that is at fault. None if only what follows the answers is.
    pub first_wrong: Option<usize>,
}

impl Mismatch {
    /// None if they differ only by what judges forgive: CRLF, trailing spaces and blank lines at the end.
    pub fn between(output: &str, expected: &str) -> Option<Self> {
        if lines(output).eq(lines(expected)) {
            return None;
        }
        let verdict = if has_the_answers(output, expected) { Verdict::WrongFormat } else { Verdict::WrongAnswer };
        let mut printed = answers(output, verdict);
        let is_right = |line: &str, answer: &str| match verdict {
            Verdict::WrongFormat => line == answer,
            _ => line.trim_matches(is_space).eq_ignore_ascii_case(answer),
        };
        let first_wrong = lines(expected).position(|answer| !printed.next().is_some_and(|line| is_right(line, answer)));
        Some(Self { verdict, first_wrong })
    }
}

/// The lines of an output that count as its answers. Blank ones do only where the format is the fault.
pub(super) fn answers(output: &str, verdict: Verdict) -> impl Iterator<Item = &str> {
    lines(output).filter(move |line| verdict == Verdict::WrongFormat || !line.chars().all(is_space))
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_ascii_end().lines().map(str::trim_ascii_end)
}

fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

/// Whether the output is the answers in any letter case. They may be run together, but none may be split.
fn has_the_answers(output: &str, expected: &str) -> bool {
    let rest = lines(expected).try_fold(output, |rest, answer| {
        let (word, rest) = rest.trim_start_matches(is_space).split_at_checked(answer.len())?;
        word.eq_ignore_ascii_case(answer).then_some(rest)
    });
    rest.is_some_and(|rest| rest.chars().all(is_space))
}
