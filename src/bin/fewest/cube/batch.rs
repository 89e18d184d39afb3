//! Solving a file on every core, in order and in flat memory.
//!
//! Each thread takes the next chunk with a ticket, reads and solves it, and prints it in its turn.

use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::{path::Path, process, thread};

use fewest::cube::Cube;

use super::rows::Rows;
use super::turnstile::{Turn, Turnstile};
use super::writer::Writer;
use crate::failure::{Exit, Failure};
use crate::input::{Source, Text};
use crate::json::Object;
use crate::progress::Progress;
use crate::report;
use crate::screen::{Screen, counted, printable};

/// Past this, reading the file is what takes the time, and more threads only take memory.
const MOST_THREADS: usize = 16;
/// A thread with more output than this waits for its turn and prints as it goes.
const MOST_BUFFERED: usize = 1 << 20;

struct Batch<'a> {
    /// The source until it ends, and the next ticket.
    source: Mutex<(Option<&'a mut Source>, u64)>,
    stickers: bool,
    writer: &'a Writer,
    screen: Screen,
    rows_read: Turnstile<u64>,
    printed: Turnstile<Printed>,
    bytes_read: Arc<AtomicU64>,
    progress: Progress,
}

/// What the chunks printed so far have come to.
struct Printed {
    exit: Exit,
    notes: Vec<String>,
}

pub(super) fn run(file: Option<&Path>, stickers: bool, writer: &Writer, screen: Screen) -> Result<Exit, Failure> {
    let text = Text::open(file)?;
    if text.is_typed {
        screen.note("type one cube a line, and Ctrl-D to end");
    }
    let (bytes_read, progress) = (Arc::clone(&text.bytes_read), Progress::beside_output(screen, text.size));
    let mut source = Source::new(text, stickers)?;
    source.note().inspect(|note| screen.note(note));
    let batch = Batch {
        source: Mutex::new((Some(&mut source), 0)),
        stickers,
        writer,
        screen,
        rows_read: Turnstile::new(0),
        printed: Turnstile::new(Printed { exit: Exit::Answered, notes: Vec::new() }),
        bytes_read,
        progress,
    };
    thread::scope(|scope| {
        for _ in 1..thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS) {
            // A thread that can't be started only leaves more for the others.
            let _ = thread::Builder::new().spawn_scoped(scope, || batch.work());
        }
        batch.work();
    });
    batch.progress.clear();
    let (rows, exit) = (batch.rows_read.into_inner(), batch.printed.into_inner().exit);
    match source.left_out() {
        0 if rows == 0 => screen.note("the input has no cubes"),
        0 => {}
        left_out => screen.note(&format!("left out {} of other puzzles", counted(left_out, "row"))),
    }
    Ok(exit)
}

impl Batch<'_> {
    fn work(&self) {
        let (mut rows, mut buffer) = (Rows::default(), Vec::new());
        loop {
            let (chunk, ticket) = {
                let (source, next_ticket) = &mut *self.source.lock().unwrap_or_else(PoisonError::into_inner);
                let Some(chunk) = source.as_mut().and_then(|source| source.next_chunk().transpose()) else { return };
                source.take_if(|_| chunk.is_err());
                *next_ticket += 1;
                (chunk, *next_ticket - 1)
            };
            let mut output = Output { printed: &self.printed, ticket, turn: None, buffer: &mut buffer };
            let result = chunk.and_then(|chunk| {
                rows.read(chunk, self.stickers);
                self.answer(&mut rows, &mut output)
            });
            // Another thread may be waiting for input that never comes, so this can't return.
            if let Err(failure) = result {
                output.turn();
                self.progress.clear();
                process::exit(report::failure(&failure, self.screen) as i32);
            }
        }
    }

    fn answer(&self, rows: &mut Rows, output: &mut Output<'_>) -> Result<(), Failure> {
        let mut number = {
            let mut turn = self.rows_read.enter(output.ticket);
            *turn.value() += rows.lines.len() as u64;
            *turn.value() - rows.lines.len() as u64
        };
        let mut solved = rows.cubes.iter().zip(self.writer.solver.solve_each(&rows.cubes));
        rows.failures.reverse();
        let mut exit = Exit::Answered;
        for (index, &line) in rows.lines.iter().enumerate() {
            number += 1;
            let row = || Object::new().value("row", number).value("line", line);
            let failure = if let Some((_, failure)) = rows.failures.pop_if(|(failed, _)| *failed == index) {
                failure
            } else {
                match solved.next() {
                    Some((cube, Ok(ref solution))) => {
                        self.write_solution(output, cube, solution, row)?;
                        continue;
                    }
                    Some((_, Err(error))) => Failure::from(error).within(&format!("line {line}")),
                    None => break,
                }
            };
            exit = exit.max(failure.exit);
            if self.screen.json {
                writeln!(output, "{}", row().value("error", report::json(&failure)))?;
            } else {
                writeln!(output, "error: {}", printable(&failure.to_string()))?;
            }
        }
        output.flush()?;
        let printed = output.turn();
        printed.exit = printed.exit.max(exit);
        for (note, line) in &rows.notes {
            if !printed.notes.contains(note) {
                printed.notes.push(note.clone());
                self.progress.aside(|| self.screen.note(&format!("line {line}, and any like it: {note}")));
            }
        }
        self.progress.show(self.bytes_read.load(Relaxed), || counted(number, "cube"));
        Ok(())
    }

    #[inline]
    fn write_solution(
        &self,
        output: &mut Output<'_>,
        cube: &Cube,
        solution: &fewest::cube::Solution,
        row: impl FnOnce() -> Object,
    ) -> Result<(), Failure> {
        if self.screen.json {
            self.writer.json(output, self.writer.describe(row(), cube, solution), cube, solution)
        } else {
            self.writer.plain(output, cube, solution, b'\t')
        }
    }
}

/// One chunk's way to standard output.
struct Output<'a> {
    printed: &'a Turnstile<Printed>,
    ticket: u64,
    turn: Option<Turn<'a, Printed>>,
    buffer: &'a mut Vec<u8>,
}

impl Output<'_> {
    fn turn(&mut self) -> &mut Printed {
        self.turn.get_or_insert_with(|| self.printed.enter(self.ticket)).value()
    }
}

impl Write for Output<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.buffer.extend_from_slice(bytes);
        if self.buffer.len() > MOST_BUFFERED { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.turn();
        io::stdout().write_all(self.buffer)?;
        self.buffer.clear();
        Ok(())
    }
}
