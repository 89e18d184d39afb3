//! The rows of a batch, and its summary.

use std::io::{self, Write};

use fewest::internal::{RowAnswer, Spool, Summary, counted, spell_moves};
use textwrap::core::display_width;

use super::screen::{BAD, FAINT, STRONG};
use super::{Screen, Stream, json, printable, solved};

/// The width of a competition's longest scramble, and so of most solutions.
const COLUMN: usize = 32;

#[inline(always)]
pub(crate) fn write(out: &mut Spool, row: &RowAnswer<'_>, screen: Screen) -> io::Result<()> {
    match row.result {
        Ok(answer) if !(screen.json || screen.out.is_terminal || answer.question.asks_for_more()) => {
            out.append(|line| spell_moves(line, answer.solution.moves(), b'\n'));
            Ok(())
        }
        _ => write_more(out, row, screen),
    }
}

/// Apart, so that the plain line's few instructions can be inlined into the batch's loop.
#[inline(never)]
fn write_more(out: &mut Spool, row: &RowAnswer<'_>, screen: Screen) -> io::Result<()> {
    match row.result {
        _ if screen.json => json::write_line(out, row),
        _ if screen.out.is_terminal => for_people(out, row, screen.out),
        Ok(answer) => solved::plain(out, &answer, b'\t', screen.out),
        Err(error) => writeln!(out, "error: {}", printable(&error.to_string())),
    }
}

/// The scramble, with each solution and its length beside it.
#[cold]
fn for_people(out: &mut impl Write, row: &RowAnswer<'_>, stream: Stream) -> io::Result<()> {
    let answer = match row.result {
        Ok(answer) => answer,
        Err(error) => return write!(out, "{}", stream.labelled(BAD, "error", &error.to_string())),
    };
    let words: Vec<&str> = row.text().split_whitespace().take(200).collect();
    let mut cube = printable(&words.join(" "));
    if display_width(&cube) > COLUMN {
        writeln!(out, "{}", stream.wrap(&std::mem::take(&mut cube), 0))?;
    }
    let made =
        answer.made().map(|made| format!(", {} at the {}", made.color, made.face.in_words())).unwrap_or_default();
    let listing = answer.listing();
    let (alone, made) = if listing.is_some() { (None, "") } else { (Some(*answer.solution), made.as_str()) };
    for solution in listing.into_iter().flatten().chain(alone) {
        let moves = stream.paint(STRONG, format!("{solution:COLUMN$}"));
        let length = stream.paint(FAINT, format!("({}{made})", solution.length()));
        writeln!(out, "{cube}{:1$}  {moves}  {length}", "", COLUMN - display_width(&cube))?;
        cube.clear();
    }
    solved::steps_from_start(out, &answer, stream)
}

/// "3 cubes solved, in 8.33 moves (htm) on average; 1 error."
pub(crate) fn summary(summary: &Summary, metric: impl std::fmt::Display) -> String {
    let errors = summary.rows() - summary.solved;
    let mean = summary.moves as f64 / summary.solved as f64;
    format!(
        "{} solved{}{}.",
        counted(summary.solved, "cube"),
        if summary.solved > 1 { format!(", in {mean:.2} moves ({metric}) on average") } else { String::new() },
        if errors > 0 { format!("; {}", counted(errors, "error")) } else { String::new() }
    )
}
