//! The report of a stress run, and the files that `--save` writes.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use fewest::judge::Judge;

use super::process::Ending;
use super::verdict::{self, Verdict};
use super::{Args, Fault, Finding};
use crate::failure::{Exit, Failure};
use crate::json::Object;
use crate::screen::{Screen, Stream, Style, counted, printable, printable_lines};
use crate::{judge, test_files};

const LINES_SHOWN: usize = 30;
const COLUMNS_SHOWN: usize = 200;
/// In bytes. No right output is near this long.
const OUTPUT_IN_JSON: usize = 64 << 10;

pub(super) fn print(finding: &Finding, args: &Args, screen: Screen) -> Result<Exit, Failure> {
    let stream = screen.out;
    let json = |verdict: &str, cases: usize| {
        Object::new().text("verdict", verdict).text("seed", args.seed).value("cases", cases)
    };
    let (json, text, exit) = match finding {
        Finding::NotBuilt { messages } => {
            let headline = stream.labelled(Style::Bad, "compile-error", "the source doesn't compile.");
            let text = format!("{headline}\n{}\n", printable_lines(messages.trim_end()));
            (json("compile-error", 0).text("output", messages), text, Exit::Refused)
        }
        Finding::Passed { cases, files } => {
            let words = format!(
                "no fault in {} ({}, seed {}). That is evidence, not proof; another --seed tries other cases.",
                counted(cases, "case"),
                counted(files, "run"),
                args.seed
            );
            (json("passed", *cases), stream.labelled(Style::Good, "passed", &words), Exit::Answered)
        }
        Finding::Failed { cases, fault } => {
            let output = &fault.run.output[..fault.run.output.len().min(OUTPUT_IN_JSON)];
            let json = json(fault.verdict.name(), *cases)
                .text("input", fault.test.input())
                .text("expected", fault.test.output())
                .text("output", String::from_utf8_lossy(output));
            (json, describe(fault, args, stream), Exit::Impossible)
        }
    };
    // Saving comes first, so that a closed pipe doesn't lose it; its failure comes last.
    let saved = match (finding, &args.save) {
        (Finding::Failed { fault, .. }, Some(dir)) => Some(save(fault, dir)),
        _ => None,
    };
    io::stdout().write_all(if args.json { format!("{json}\n") } else { text }.as_bytes())?;
    if let Some(name) = saved.transpose()? {
        screen.note(&format!("saved the input, output and answer as {}.in, .out and .ans", name.display()));
    }
    Ok(exit)
}

fn describe(fault: &Fault, args: &Args, stream: Stream) -> String {
    let (input, expected) = (fault.test.input(), fault.test.output());
    let output = String::from_utf8_lossy(&fault.run.output);
    let mut printed = verdict::lines(&output);
    let first_wrong = verdict::lines(&expected)
        .position(|line| !printed.next().is_some_and(|other| other.eq_ignore_ascii_case(line)));
    let headline = match (fault.verdict, fault.run.ending) {
        (Verdict::WrongFormat, _) => {
            "the answers are right, but their letter case, spacing or line breaks are not.".to_owned()
        }
        (Verdict::TimeLimit, _) => format!("the program ran for over {} s.", args.time_limit.as_secs_f64()),
        (Verdict::OutputLimit, _) => "the program printed over 16 MiB.".to_owned(),
        (Verdict::RuntimeError, Ending::Exited(status)) => format!("the program ended with {status}."),
        _ => first_wrong.map_or("the program prints more than the answers.".to_owned(), |index| {
            format!("the program gets case {} wrong.", index + 1)
        }),
    };
    let section = |title: &str, text: &str| format!("\n{}\n{}", stream.paint(Style::Strong, title), excerpt(text));
    let mut report = stream.labelled(Style::Bad, fault.verdict.name(), &headline);
    report += &[section("Input", &input), section("Expected", &expected), section("Output", &output)].concat();
    if !fault.run.errors.is_empty() {
        report += &section("Standard error (not judged)", &String::from_utf8_lossy(&fault.run.errors));
    }
    let index = first_wrong.unwrap_or_default();
    if let Some(answer) = Judge::new(args.problem).explain(true).answer_all(&input).unwrap_or_default().get(index) {
        let why = judge::explained(index as u64 + 1, answer, stream, true);
        report += &format!("\n{}\n", why.trim_end_matches('\n'));
    }
    format!("{report}\nTo repeat this run:\n  {}\n", printable(&repeat_command(args)))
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

fn repeat_command(args: &Args) -> String {
    let mut words = vec![format!("fewest stress {} --seed {}", args.problem, args.seed)];
    if args.time_limit != Duration::from_secs(1) {
        words.push(format!("--time-limit {}", args.time_limit.as_secs_f64()));
    }
    match &args.source {
        Some(source) => words.push(shell_word(source.as_ref())),
        None => words.extend(["--".to_owned()].into_iter().chain(args.command.iter().map(|word| shell_word(word)))),
    }
    words.join(" ")
}

fn shell_word(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    let is_plain = !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "_-+./:=@,".contains(c));
    if is_plain { word.into_owned() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}

/// Writes three files under the first name that is free for all of them, and returns that name.
fn save(fault: &Fault, dir: &Path) -> Result<PathBuf, Failure> {
    test_files::make_folder(dir)?;
    let (input, answer) = (fault.test.input(), fault.test.output());
    let files = [("in", input.as_bytes()), ("out", &fault.run.output), ("ans", answer.as_bytes())];
    let mut name = dir.join("failure");
    let mut number = 1;
    while files.iter().any(|(extension, _)| name.with_extension(extension).symlink_metadata().is_ok()) {
        number += 1;
        name = dir.join(format!("failure-{number}"));
    }
    files
        .iter()
        .try_for_each(|(extension, contents)| test_files::write_new(&name.with_extension(extension), contents))?;
    Ok(name)
}
