//! A cube's solution.

use std::io::{self, Write};

use fewest::cube::{Face, Goal, Move};
use fewest::internal::{ColorBest, Made, Solved, SolvedAlone, Step, counted, spell_moves};

use super::screen::{FAINT, STRONG};
use super::{Stream, net};

/// The solution and a line break, or every solution with `separator` between them.
pub(crate) fn plain(out: &mut impl Write, solved: &Solved<'_>, separator: u8, stream: Stream) -> io::Result<()> {
    let mut line = [0; _];
    let mut write = |moves: &[Move], end: u8| {
        let length = spell_moves(&mut line, moves, end);
        out.write_all(&line[..length])
    };
    let Some(mut listing) = solved.listing().map(Iterator::peekable) else {
        write(solved.solution.moves(), b'\n')?;
        return steps_from_start(out, solved, stream);
    };
    while let Some(next) = listing.next() {
        write(next.moves(), if listing.peek().is_some() { separator } else { b'\n' })?;
    }
    Ok(())
}

pub(crate) fn for_people(out: &mut impl Write, answer: &SolvedAlone<'_>, stream: Stream) -> io::Result<()> {
    let Solved { question, cube, solution, .. } = answer.solved();
    writeln!(out, "\n{}", net::draw(&cube.stickers(), &[], stream))?;
    let mut listed = 0_u64;
    if let Some(listing) = answer.solved().listing() {
        for solution in listing.filter(|solution| solution.length() > 0) {
            writeln!(
                out,
                "{}  {}",
                stream.paint(STRONG, solution),
                stream.paint(FAINT, format!("({})", solution.length()))
            )?;
            listed += 1;
        }
    } else if solution.length() > 0 {
        writeln!(out, "{}", stream.paint(STRONG, solution))?;
    }
    let result = match answer.solved().made() {
        Some(made) => format!(": {}", in_words(&made, question.goal)),
        None if question.goal == Goal::Solved && solution.length() == 0 => ": it is solved already".to_owned(),
        None => String::new(),
    };
    let with = if question.moves == Default::default() { String::new() } else { format!(" with {}", question.moves) };
    let count = if listed > 0 { format!(" {} listed.", counted(listed, "solution")) } else { String::new() };
    let (moves, metric) = (counted(solution.length(), "move"), question.metric);
    writeln!(out, "{}", stream.wrap(&format!("{moves} ({metric}), the fewest possible{with}{result}.{count}"), 0))?;
    if let Some(bests) = &answer.by_color {
        writeln!(out, "\nThe best for each colour:")?;
        for ColorBest { color, solution, face, .. } in bests {
            let best = solution.zip(*face).map_or("out of reach".to_owned(), |(solution, face)| {
                format!("{:9} ends at the {:6}  {solution}", counted(solution.length(), "move"), face.in_words())
            });
            writeln!(out, "  {color:6}  {}", best.trim_end())?;
        }
    }
    write_steps(out, &answer.solved().steps().unwrap_or_default(), stream)
}

/// "the white face ends up at the bottom"
fn in_words(Made { color, face }: &Made, goal: Goal) -> String {
    let (opposite, face) = (Face::ALL[(*face as usize + 3) % 6].in_words(), face.in_words());
    match goal {
        Goal::Oriented(_) => format!("{color} and its opposite end up at the {face} and {opposite}"),
        Goal::Layer(_) => format!("the {color} layer ends up at the {face}"),
        _ => format!("the {color} face ends up at the {face}"),
    }
}

/// If steps were asked for: the cube, and then each of them.
pub(super) fn steps_from_start(out: &mut impl Write, solved: &Solved<'_>, stream: Stream) -> io::Result<()> {
    let Some(steps) = solved.steps() else { return Ok(()) };
    write!(out, "\n{}", net::draw(&solved.cube.stickers(), &[], stream))?;
    write_steps(out, &steps, stream)
}

fn write_steps(out: &mut impl Write, steps: &[Step], stream: Stream) -> io::Result<()> {
    const HOLD: &str = "Keep holding the cube as drawn, with the face in the middle of the cross towards you. \
                        Clockwise is as seen looking straight at the face that turns.";
    if !steps.is_empty() {
        writeln!(out, "\n{}", stream.wrap(HOLD, 0))?;
    }
    (1..).zip(steps).try_for_each(|(number, Step { turn, words, stickers })| {
        let name = stream.paint(STRONG, format!("{number}. {turn}"));
        write!(out, "\n{name}: {words}\n\n{}", net::draw(stickers, &[], stream))
    })
}
