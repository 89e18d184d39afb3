//! A play of the number game, or the reason why there is none.

use std::io::{self, Write};

use fewest::internal::{History, Played, counted};
use fewest::numbers::{Outcome, Play};

use super::Screen;
use super::screen::STRONG;

/// With longer numbers, the boards between the runs would outgrow the play by far.
const WIDEST_BOARD_SHOWN: usize = 125;

/// `if_not` is the headline above a reason.
pub(crate) fn write(out: &mut impl Write, answer: &Played, if_not: &str, screen: Screen) -> io::Result<()> {
    let stream = screen.out;
    let play = match &answer.outcome {
        Outcome::Reachable(play) => play,
        Outcome::Unreachable(why) => {
            return writeln!(out, "{}\n\n{}", stream.paint(STRONG, if_not), stream.wrap(&why.to_string(), 0));
        }
    };
    let moves = counted(play.length(), "move");
    let headline = match answer.lower_bound {
        Some(bound) => format!("Unproven: {moves} is the best found so far, and any play takes at least {bound}."),
        None => format!("{moves}, the fewest possible."),
    };
    if answer.steps {
        play.boards().try_for_each(|board| writeln!(out, "{board}"))?;
    } else {
        writeln!(out, "{}\n", stream.paint(STRONG, &headline))?;
        write_runs(out, play, "start")?;
    }
    if answer.lower_bound.is_some() {
        out.flush()?;
        let caveat = if answer.steps { format!("{headline} ") } else { String::new() };
        screen.note(&format!("{caveat}The search was stopped; a longer --time-limit may settle it."));
    }
    Ok(())
}

pub(crate) fn write_history(out: &mut impl Write, history: &History, screen: Screen) -> io::Result<()> {
    let (stream, play) = (screen.out, &history.play);
    if play.runs().is_empty() {
        writeln!(out, "{}", stream.paint(STRONG, "That board is the earliest of its history."))?;
    } else {
        let headline = format!("Its one history goes back {}, to {}.", counted(play.length(), "move"), play.start());
        writeln!(out, "{}\n", stream.paint(STRONG, headline))?;
        write_runs(out, play, "earliest")?;
    }
    writeln!(out, "\n{}", stream.wrap(&history.starts(), 0))
}

/// `first` is the label of the first board.
fn write_runs(out: &mut impl Write, play: &Play, first: &str) -> io::Result<()> {
    let runs = play.runs().iter().map(|run| match run.times().to_u64() {
        Some(1) => format!("erase the {}", run.erase()),
        _ => format!("erase the {}, {} times", run.erase(), run.times()),
    });
    let runs: Vec<String> = runs.collect();
    let (start, end) = (play.start().to_string(), play.end().to_string());
    if start.len().max(end.len()) > WIDEST_BOARD_SHOWN {
        return runs.iter().try_for_each(|run| writeln!(out, "  {run}"));
    }
    let width = runs.iter().map(String::len).fold(first.len(), usize::max);
    writeln!(out, "  {first:width$}   {start}")?;
    runs.iter().zip(play.boards_after_runs()).try_for_each(|(run, board)| writeln!(out, "  {run:width$}   {board}"))
}
