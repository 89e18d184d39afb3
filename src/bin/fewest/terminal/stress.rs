//! The report of a stress run.

use std::{ffi::OsStr, time::Duration};

use fewest::internal::{Judged, Mismatch, Verdict, counted};
use fewest::judge::Judge;

use super::screen::{BAD, GOOD, STRONG};
use super::{Stream, judged, printable, printable_lines};
use crate::runner::{Ending, Fault, Finding, Trial};

const LINES_SHOWN: usize = 30;
const COLUMNS_SHOWN: usize = 200;

pub(crate) fn describe(finding: &Finding, trial: &Trial, stream: Stream) -> String {
    match finding {
        Finding::NotBuilt { messages } => {
            let headline = stream.labelled(BAD, "compile-error", "the source doesn't compile.");
            format!("{headline}\n{}\n", printable_lines(messages.trim_end()))
        }
        Finding::Passed { cases, files } => {
            let words = format!(
                "no fault in {} ({}, seed {}). That is evidence, not proof; another --seed tries other cases.",
                counted(cases, "case"),
                counted(files, "run"),
                trial.seed
            );
            stream.labelled(GOOD, "passed", &words)
        }
        Finding::Failed { fault, .. } => describe_fault(fault, trial, stream),
    }
}

fn describe_fault(fault: &Fault, trial: &Trial, stream: Stream) -> String {
    let (input, expected) = (fault.test.input(), fault.test.output());
    let output = String::from_utf8_lossy(&fault.run.output);
    let first_wrong = Mismatch::between(&output, &expected).and_then(|found| found.first_wrong);
    let headline = match (fault.verdict, fault.run.ending) {
        (Verdict::WrongFormat, _) => {
            "the answers are right, but their letter case, spacing or line breaks are not.".to_owned()
        }
        (Verdict::TimeLimit, _) => format!("the program ran for over {} s.", trial.time_limit.as_secs_f64()),
        (Verdict::OutputLimit, _) => "the program printed over 16 MiB.".to_owned(),
        (Verdict::RuntimeError, Ending::Exited(status)) => format!("the program ended with {status}."),
        _ => first_wrong.map_or("the program prints more than the answers.".to_owned(), |index| {
            format!("the program gets case {} wrong.", index + 1)
        }),
    };
    let section = |title: &str, text: &str| format!("\n{}\n{}", stream.paint(STRONG, title), excerpt(text));
    let mut report = stream.labelled(BAD, &fault.verdict.to_string(), &headline);
    report += &[section("Input", &input), section("Expected", &expected), section("Output", &output)].concat();
    if !fault.run.errors.is_empty() {
        report += &section("Standard error (not judged)", &String::from_utf8_lossy(&fault.run.errors));
    }
    let index = first_wrong.unwrap_or_default();
    if let Some(answer) = Judge::new(trial.problem).explain(true).answer_all(&input).unwrap_or_default().get(index) {
        let why = judged::explained(&Judged { case: index as u64 + 1, answer }, stream, true);
        report += &format!("\n{}\n", why.trim_end_matches('\n'));
    }
    format!("{report}\nTo repeat this run:\n  {}\n", printable(&repeat_command(trial)))
}

/// The start of a text, indented and printable.
fn excerpt(text: &str) -> String {
    let shorten = |line: &str| match line.char_indices().nth(COLUMNS_SHOWN) {
        Some((cut, _)) => format!("  {}…\n", printable(&line[..cut])),
        None => format!("  {}\n", printable_lines(line)),
    };
    let shown: String = text.lines().take(LINES_SHOWN).map(shorten).collect();
    match text.lines().count() {
        0 => "  (nothing)\n".to_owned(),
        1..=LINES_SHOWN => shown,
        lines => format!("{shown}  … and {} (--save writes them all)\n", counted(lines - LINES_SHOWN, "more line")),
    }
}

fn repeat_command(trial: &Trial) -> String {
    let mut words = vec![format!("fewest stress {} --seed {}", trial.problem, trial.seed)];
    if trial.time_limit != Duration::from_secs(1) {
        words.push(format!("--time-limit {}", trial.time_limit.as_secs_f64()));
    }
    match &trial.source {
        Some(source) => words.push(shell_word(source.as_ref())),
        None => words.extend(["--".to_owned()].into_iter().chain(trial.command.iter().map(|word| shell_word(word)))),
    }
    words.join(" ")
}

fn shell_word(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    shlex::try_quote(&word).map_or_else(|_| word.to_string(), String::from)
}
