//! The table of several programs under `stress`. Each row is printed as soon as it is known.

use std::io::Write;
use std::path::{Path, PathBuf};

use anstyle::Style;
use fewest::Error;
use fewest::internal::{Verdict, counted};
use textwrap::core::display_width;

use super::screen::{BAD, GOOD, NOTICE, STRONG};
use super::{Stream, print, printable};
use crate::runner::Finding;

const VERDICT_WIDTH: usize = "runtime-error".len();

pub(crate) struct Standings {
    stream: Stream,
    name_width: usize,
    programs: usize,
    passed: usize,
    /// Hints and errors, to stand under the table.
    remarks: String,
}

impl Standings {
    pub(crate) fn start(sources: &[PathBuf], stream: Stream) -> Result<Self, Error> {
        let name_width = sources.iter().map(|source| display_width(&name(source))).fold("file".len(), usize::max);
        let titles = format!("{:name_width$}  {:VERDICT_WIDTH$}  slowest  trap", "file", "verdict");
        print(|out| writeln!(out, "{}", stream.paint(STRONG, titles)))?;
        Ok(Self { stream, name_width, programs: sources.len(), passed: 0, remarks: String::new() })
    }

    pub(crate) fn add(&mut self, source: &Path, finding: &Finding) -> Result<(), Error> {
        let has_passed = finding.verdict() == Verdict::Passed;
        self.passed += usize::from(has_passed);
        if let Some(hint) = finding.hint {
            self.remarks += &self.stream.labelled(NOTICE, "hint", &format!("{}: {hint}", source.display()));
        }
        let time = if finding.files > 0 { format!("{:5.2} s", finding.slowest.as_secs_f64()) } else { String::new() };
        let rest = format!("{time}  {}", finding.fault().map_or("", |fault| fault.test.trap()));
        self.row(source, if has_passed { GOOD } else { BAD }, &finding.verdict().to_string(), &rest)
    }

    pub(crate) fn add_error(&mut self, source: &Path, error: &Error) -> Result<(), Error> {
        let (name, message) = (source.display().to_string(), error.to_string());
        let message = if message.contains(&name) { message } else { format!("{name}: {message}") };
        self.remarks += &self.stream.labelled(BAD, "error", &message);
        self.row(source, BAD, "error", "")
    }

    pub(crate) fn finish(self) -> Result<(), Error> {
        let advice = if self.passed < self.programs { " Give one file alone to see why it fails." } else { "" };
        let summary = format!("{} of {} passed.{advice}", self.passed, counted(self.programs, "program"));
        print(|out| writeln!(out, "\n{}{summary}", self.remarks))
    }

    fn row(&self, source: &Path, style: Style, verdict: &str, rest: &str) -> Result<(), Error> {
        let name = name(source);
        let [after_name, after_verdict] =
            [self.name_width - display_width(&name), VERDICT_WIDTH - verdict.len()].map(|gap| " ".repeat(gap + 2));
        let row = format!("{name}{after_name}{}{after_verdict}{rest}", self.stream.paint(style, verdict));
        print(|out| writeln!(out, "{}", row.trim_end()))
    }
}

fn name(source: &Path) -> String {
    printable(&source.to_string_lossy())
}
