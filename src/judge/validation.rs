//! Checking a test file byte for byte, as a contest system's validator would.

use std::io::{BufRead, BufReader, Read};

use super::{Judge, Problem};
use crate::text::{counted, quote};
use crate::{Error, ErrorKind, limits};

/// Checks that an input keeps the statement's limits, with its numbers on the statement's lines: in plain
/// digits, one space apart, and with a line feed after each line. `name` is for messages.
pub fn validate(problem: Problem, input: impl Read, name: &str) -> Result<(), Error> {
    let spec = problem.spec();
    let (mut input, mut judge, mut line) = (BufReader::new(input), Judge::new(problem).strict(true), Vec::new());
    let lengths = spec.is_counted().then_some(&1).into_iter().chain(spec.lines.iter().cycle());
    for (number, &length) in (1..).zip(lengths) {
        line.clear();
        let read = input.by_ref().take(limits::LINE.most as u64 + 1).read_until(b'\n', &mut line);
        if read.map_err(|error| Error::new(ErrorKind::Io, format!("can't read {name}: {error}")))? == 0 {
            break;
        }
        limits::LINE.check(line.len(), "the line").map_err(|error| error.on_line(number, []))?;
        let text = String::from_utf8_lossy(&line);
        if let Some((at, error)) = first_flaw(&text, length) {
            return Err(error.on_line(number, [format!("column {}", at + 1)]));
        }
        judge.feed(&text, &mut Vec::new())?;
    }
    judge.finish(&mut Vec::new())
}

/// Where a line first departs from `length` numbers. All before that is ASCII, so bytes are columns.
fn first_flaw(line: &str, length: usize) -> Option<(usize, Error)> {
    let flaw = |at: usize, message: &str, hint: &str| {
        Some((at, Error::new(ErrorKind::OutsideStatement, message).with_hint(hint)))
    };
    let shape = format!("the statement has {} on this line", counted(length, "number"));
    let (mut numbers, mut start) = (0, 0);
    for (at, c) in line.char_indices() {
        let in_number = at > start;
        match c {
            '0'..='9' if in_number && line[start..].starts_with('0') => {
                return flaw(start, "a number starts with 0", "leave out leading zeros");
            }
            '0'..='9' if numbers == length => return flaw(at, "there are too many numbers", &shape),
            '0'..='9' => {}
            ' ' if in_number => (numbers, start) = (numbers + 1, at + 1),
            ' ' => return flaw(at, "there is a space too many", "put one between numbers, and none elsewhere"),
            '\n' if at == 0 => return flaw(at, "the line is empty", "take it out"),
            '\n' if !in_number => return flaw(at - 1, "the line ends in a space", "take it out"),
            '\n' if numbers + 1 == length => return None,
            '\n' => return flaw(at, &format!("the line ends after {}", counted(numbers + 1, "number")), &shape),
            '\r' => return flaw(at, "there is a carriage return", "save the file with Unix line breaks (LF)"),
            '\u{feff}' => {
                return flaw(at, "there is a byte-order mark", "save the file as ASCII, or as UTF-8 without one");
            }
            '\u{fffd}' | '\0' => return flaw(at, "this is not ASCII text", "save the file as ASCII or UTF-8"),
            _ => {
                let message = format!("{} is not a digit or a space", quote(&c.to_string()));
                return flaw(at, &message, "write numbers in the digits 0 to 9 alone, one space apart");
            }
        }
    }
    flaw(line.len(), "the last line has no line break", "end it with one")
}
