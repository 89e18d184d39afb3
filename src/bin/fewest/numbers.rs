//! `fewest numbers solve` and `fewest numbers reach`

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};
use std::{num::NonZeroUsize, thread};

use fewest::Reason;
use fewest::numbers::{self, Board, Number, Outcome, Play, Reached};

use crate::failure::{Exit, Failure};
use crate::json::{self, Object, Quoted};
use crate::progress::Progress;
use crate::screen::{self, Screen, Style, counted};
use crate::{arguments, interrupt};

/// With longer numbers, the boards between the runs would outgrow the play by far.
const WIDEST_BOARD_SHOWN: usize = 125;

/// Play the number game: erase one of three numbers, write the sum of the others minus 1
#[derive(clap::Subcommand)]
#[command(after_help = "Examples:
  fewest numbers solve --from 3 3 3 --to 17 1967 1983
  fewest numbers reach 1983 --from 3 3 3")]
pub(crate) enum Command {
    /// Find the fewest moves from one board to another, or the reason why there are none
    #[command(after_help = r#"Examples:
  fewest numbers solve --from 3 3 3 --to 17 1967 1983
  fewest numbers solve --from 2,2,2 --to "(17, 1967, 1983)""#)]
    Solve {
        #[command(flatten)]
        common: Common,
        /// The board to end at
        #[arg(long, required = true, num_args = 1.., value_name = "X Y Z", display_order = 1)]
        to: Vec<String>,
    },
    /// Find the fewest moves that put a number on the board, or prove that it never appears
    #[command(
        override_usage = "fewest numbers reach <N> --from <A B C> [OPTIONS]",
        after_help = "Example:\n  fewest numbers reach 1983 --from 3 3 3"
    )]
    Reach {
        /// The number to write, up to 10^18
        #[arg(value_name = "N")]
        number: Option<String>,
        #[command(flatten)]
        common: Common,
        /// When to settle for the best play so far, marked as unproven
        #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = arguments::seconds)]
        time_limit: Duration,
    },
}

#[derive(clap::Args)]
pub(crate) struct Common {
    /// The board to start from: 3 3 3, 3,3,3 or "(3, 3, 3)"
    #[arg(long, required = true, num_args = 1.., value_name = "A B C", display_order = 0)]
    from: Vec<String>,
    /// Print every board, one a line
    #[arg(long)]
    steps: bool,
    /// Print the answer as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(command: Command, screen: Screen) -> Result<Exit, Failure> {
    match command {
        Command::Solve { common, to } => {
            let (from, to) = (board("--from", &common.from)?, board("--to", &to)?);
            let printer = Printer { screen, steps: common.steps };
            match numbers::solve(&from, &to) {
                Outcome::Reachable(play) => printer.shortest(&play, json_of(&play)),
                Outcome::Unreachable(reason) => printer.refusal("That board can't be reached.", &reason, Object::new()),
            }
        }
        Command::Reach { number, mut common, time_limit } => {
            // Written last, N is taken for one more word of --from.
            let trails = |words: &[String]| words.split_last().is_some_and(|(_, rest)| board("", rest).is_ok());
            let number = number.or_else(|| trails(&common.from).then(|| common.from.pop()).flatten());
            let number = number.ok_or_else(|| {
                Failure::new("usage", "the number to write is missing")
                    .with_hint("try: fewest numbers reach 1983 --from 3 3 3")
            })?;
            let number = number.trim();
            let number = number.parse().map_err(|error| Failure::about(number, &error))?;
            let outcome = search(&board("--from", &common.from)?, &number, time_limit, screen)?;
            Printer { screen, steps: common.steps }.reached(&outcome, &number)
        }
    }
}

fn board(flag: &str, words: &[String]) -> Result<Board, Failure> {
    let text = words.iter().map(|word| word.trim()).collect::<Vec<&str>>().join(" ");
    text.parse().map_err(|error| Failure::about(&text, &error).within(flag))
}

fn search(from: &Board, number: &Number, time_limit: Duration, screen: Screen) -> Result<Outcome<Reached>, Failure> {
    let _deferral = interrupt::defer();
    let (started, bar) = (Instant::now(), Progress::new(screen, time_limit.as_millis().try_into().ok()));
    let watch = |progress: numbers::Progress| {
        let elapsed = started.elapsed();
        let message = || format!("of the time limit; best {}, at least {}", progress.best, progress.lower_bound);
        bar.show(elapsed.as_millis() as u64, message);
        if elapsed >= time_limit || interrupt::is_requested() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let threads = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    Ok(numbers::reach_with(from, number.clone(), threads, watch)?)
}

fn json_of(play: &Play) -> Object {
    let runs = play.runs().iter().map(|run| Object::new().text("erase", run.erase()).text("times", run.times()));
    Object::new().value("reachable", true).text("moves", play.length()).list("play", runs)
}

fn json_of_board(board: &Board) -> String {
    json::list(board.numbers().iter().map(Quoted))
}

struct Printer {
    screen: Screen,
    steps: bool,
}

impl Printer {
    fn reached(&self, outcome: &Outcome<Reached>, number: &Number) -> Result<Exit, Failure> {
        let reached = match outcome {
            Outcome::Reachable(reached) => reached,
            Outcome::Unreachable(reason) => {
                return self.refusal(&format!("{number} never appears."), reason, Object::new().value("proven", true));
            }
        };
        let (play, bound) = (reached.play(), reached.lower_bound());
        let json = json_of(play)
            .value("board", json_of_board(play.end()))
            .value("proven", reached.is_proven())
            .text("lower_bound", bound);
        if reached.is_proven() {
            return self.shortest(play, json);
        }
        let moves = counted(play.length(), "move");
        let headline = format!("Unproven: {moves} is the best found so far, and any play takes at least {bound}.");
        self.play(play, &headline, json)?;
        if !self.screen.json {
            let caveat = if self.steps { format!("{headline} ") } else { String::new() };
            self.screen.note(&format!("{caveat}The search was stopped; a longer --time-limit may settle it."));
        }
        Ok(Exit::Unproven)
    }

    fn shortest(&self, play: &Play, json: Object) -> Result<Exit, Failure> {
        self.play(play, &format!("{}, the fewest possible.", counted(play.length(), "move")), json)?;
        Ok(Exit::Answered)
    }

    fn play(&self, play: &Play, headline: &str, json: Object) -> io::Result<()> {
        let mut out = screen::output();
        match (self.screen.json, self.steps) {
            (true, true) => {
                json.write_with_list(&mut out, "steps", play.boards().map(|board| json_of_board(&board)))?
            }
            (true, false) => writeln!(out, "{json}")?,
            (false, true) => play.boards().try_for_each(|board| writeln!(out, "{board}"))?,
            (false, false) => {
                writeln!(out, "{}\n", self.screen.out.paint(Style::Strong, headline))?;
                write_runs(&mut out, play)?;
            }
        }
        out.flush()
    }

    fn refusal(&self, headline: &str, reason: &Reason, json: Object) -> Result<Exit, Failure> {
        let stream = self.screen.out;
        let text = if self.screen.json {
            json.value("reachable", false).reason(reason).to_string()
        } else {
            format!("{}\n\n{}", stream.paint(Style::Strong, headline), stream.wrap(&reason.to_string(), 0))
        };
        writeln!(io::stdout(), "{text}")?;
        Ok(Exit::Impossible)
    }
}

fn write_runs(out: &mut impl Write, play: &Play) -> io::Result<()> {
    let runs = play.runs().iter().map(|run| match run.times().to_u64() {
        Some(1) => format!("erase the {}", run.erase()),
        _ => format!("erase the {}, {} times", run.erase(), run.times()),
    });
    let runs: Vec<String> = runs.collect();
    let (start, end) = (play.start().to_string(), play.end().to_string());
    if start.len().max(end.len()) > WIDEST_BOARD_SHOWN {
        return runs.iter().try_for_each(|run| writeln!(out, "  {run}"));
    }
    let width = runs.iter().map(String::len).fold("start".len(), usize::max);
    writeln!(out, "  {:width$}   {start}", "start")?;
    runs.iter().zip(play.boards_after_runs()).try_for_each(|(run, board)| writeln!(out, "  {run:width$}   {board}"))
}
