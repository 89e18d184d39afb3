//! The report on one program under `stress`.

use std::{ffi::OsStr, time::Duration};

use fewest::internal::{Judged, Mismatch, Verdict, counted};
use fewest::judge::Judge;

use super::excerpt::section;
use super::screen::{BAD, GOOD, NOTICE};
use super::{Stream, judged, printable, printable_lines};
use crate::runner::{Contestant, DEFAULT_MEMORY_LIMIT, Ending, Fault, Finding, Outcome, Trial};

pub(crate) fn describe(finding: &Finding, trial: &Trial, stream: Stream) -> String {
    let hint = finding.hint.map(|hint| stream.labelled(NOTICE, "hint", hint)).unwrap_or_default();
    match &finding.outcome {
        Outcome::NotBuilt(messages) => {
            let headline = stream.labelled(BAD, "compile-error", "the source doesn't compile.");
            format!("{headline}{hint}\n{}\n", printable_lines(messages.trim_end()))
        }
        Outcome::Passed => {
            let words = format!(
                "no fault in {} ({}, seed {}). The slowest run took {} of the {} s allowed. That is evidence, not \
                 proof; another --seed tries other cases.",
                counted(finding.cases, "case"),
                counted(finding.files, "run"),
                trial.seed,
                measured(finding.slowest),
                trial.time_limit().as_secs_f64()
            );
            stream.labelled(GOOD, "passed", &words)
        }
        Outcome::Failed(fault) => describe_fault(fault, &hint, trial, stream),
    }
}

fn describe_fault(fault: &Fault, hint: &str, trial: &Trial, stream: Stream) -> String {
    let (input, expected) = (fault.test.input(), fault.test.output());
    let output = String::from_utf8_lossy(&fault.run.output);
    let first_wrong = Mismatch::between(&output, &expected).and_then(|found| found.first_wrong);
    let first_wrong = first_wrong.filter(|_| fault.verdict == Verdict::WrongAnswer);
    let mut report = stream.labelled(BAD, &fault.verdict.to_string(), &headline(fault, first_wrong, trial)) + hint;
    for (title, text) in [("Input", input.as_str()), ("Expected", &expected), ("Output", &output)] {
        report += &section(title, text, stream);
    }
    if !fault.run.errors.is_empty() {
        report += &section("Standard error (not judged)", &String::from_utf8_lossy(&fault.run.errors), stream);
    }
    let answers = Judge::new(trial.problem).explain(true).answer_all(&input).unwrap_or_default();
    if let Some(index) = first_wrong.or((answers.len() == 1).then_some(0)) {
        let why = judged::explained(&Judged { case: index as u64 + 1, answer: &answers[index] }, stream, true);
        report += &format!("\n{}\n", why.trim_end_matches('\n'));
    }
    format!("{report}\nTo repeat this run:\n  {}\n", printable(&repeat_command(trial)))
}

fn headline(fault: &Fault, first_wrong: Option<usize>, trial: &Trial) -> String {
    let (time, limit) = (measured(fault.run.time), trial.time_limit().as_secs_f64());
    match (fault.verdict, fault.run.ending) {
        (Verdict::WrongFormat, _) => judged::WRONG_FORMAT.to_owned(),
        (Verdict::TimeLimit, Ending::Asleep) => {
            format!("the program slept or waited for {} s, and was stopped.", trial.sleep_limit().as_secs_f64())
        }
        (Verdict::TimeLimit, Ending::OutOfTime) => {
            format!("the program was stopped after {time} of processor time; the limit is {limit} s.")
        }
        (Verdict::TimeLimit, _) => format!("the program took {time} of processor time; the limit is {limit} s."),
        (Verdict::MemoryLimit, Ending::OutOfMemory) => format!("the program used over {} MiB.", trial.memory_limit),
        (Verdict::MemoryLimit, _) => format!("the program ran out of memory; the limit is {} MiB.", trial.memory_limit),
        (Verdict::OutputLimit, _) => "the program printed over 16 MiB.".to_owned(),
        (Verdict::RuntimeError, Ending::Exited(status)) => format!("the program ended with {status}."),
        _ => first_wrong.map_or("the program prints more than the answers.".to_owned(), |index| {
            format!("the program gets case {} wrong.", index + 1)
        }),
    }
}

fn measured(time: Duration) -> String {
    format!("{:.3} s", time.as_secs_f64())
}

fn repeat_command(trial: &Trial) -> String {
    let mut words = vec![format!("fewest stress {} --seed {}", trial.problem, trial.seed)];
    words.extend(trial.chosen_time_limit.map(|limit| format!("--time-limit {}", limit.as_secs_f64())));
    if trial.memory_limit != DEFAULT_MEMORY_LIMIT {
        words.push(format!("--memory-limit {}", trial.memory_limit));
    }
    match &trial.contestant {
        Contestant::Source(source) => words.push(shell_word(source.as_ref())),
        Contestant::Command(command) => {
            words.push("--".to_owned());
            words.extend(command.iter().map(|word| shell_word(word)));
        }
    }
    words.join(" ")
}

fn shell_word(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    shlex::try_quote(&word).map_or_else(|_| word.to_string(), String::from)
}
