//! Showing a failure: what is wrong, where, and what to try.

use std::io::{self, Write};
use std::ops::Range;

use console::measure_text_width;

use crate::failure::{Exhibit, Exit, Failure};
use crate::json::Object;
use crate::net;
use crate::screen::{Screen, Stream, Style, printable, printable_lines, tell};

/// How many characters of a long line are shown on each side of the fault.
const CONTEXT: usize = 36;

pub(crate) fn failure(failure: &Failure, screen: Screen) -> Exit {
    if failure.exit == Exit::Answered {
        return Exit::Answered;
    }
    // If standard output is what failed, the message still has to appear somewhere.
    if !screen.json || writeln!(io::stdout(), "{}", Object::new().value("error", json(failure))).is_err() {
        tell(&for_people(failure, screen.err));
    }
    failure.exit
}

pub(crate) fn json(failure: &Failure) -> Object {
    let object = Object::new().text("kind", failure.kind).text("message", failure);
    match failure.exhibit.as_deref() {
        Some(Exhibit::Net { suspects, .. }) => object.list("suspects", suspects),
        _ => object,
    }
}

fn for_people(failure: &Failure, stream: Stream) -> String {
    let mut text = stream.labelled(Style::Bad, "error", &failure.message);
    match failure.exhibit.as_deref() {
        Some(Exhibit::Place { text: source, span }) => text += &underlined(source, span, stream),
        Some(Exhibit::Net { stickers, suspects }) => text += &format!("\n{}\n", net::draw(stickers, suspects, stream)),
        Some(Exhibit::Details(details)) => text += &format!("\n{}\n", printable_lines(details.trim_end())),
        None => {}
    }
    text + &failure.hint.as_ref().map(|hint| stream.labelled(Style::Notice, "help", hint)).unwrap_or_default()
}

/// The line of `text` in which the span starts, with carets under the span.
fn underlined(text: &str, span: &Range<usize>, stream: Stream) -> String {
    let before = text[..span.start].rsplit('\n').next().unwrap_or_default();
    let line_end = text[span.start..].find('\n').map_or(text.len(), |offset| span.start + offset);
    let (fault, after) = text[span.start..line_end].split_at(span.end.min(line_end) - span.start);
    let head = |part: &str, most: usize| match part.char_indices().nth(most) {
        Some((cut, _)) => format!("{}…", &part[..cut]),
        None => part.to_owned(),
    };
    let before = match before.char_indices().nth_back(CONTEXT) {
        Some((cut, c)) => format!("…{}", &before[cut + c.len_utf8()..]),
        None => before.to_owned(),
    };
    let [before, fault, after] =
        [before, head(fault, 2 * CONTEXT), head(after, CONTEXT)].map(|part| printable(&part.replace('\t', " ")));
    if [&before, &fault, &after].iter().all(|part| part.trim().is_empty()) {
        return String::new();
    }
    let carets = stream.paint(Style::Bad, "^".repeat(measure_text_width(&fault).max(1)));
    format!("  | {before}{fault}{after}\n  | {}{carets}\n", " ".repeat(measure_text_width(&before)))
}
