//! `fewest cube`, and the arguments that its commands share.

mod batch;
mod rows;
mod scramble;
mod show;
mod solve;
mod stats;
mod turnstile;
mod writer;

use fewest::cube::{Cube, Goal, Metric, MoveSet, Notation, Solver, Stickers};

use crate::failure::{Exit, Failure};
use crate::screen::Screen;

/// Solve, draw and scramble the pocket cube (2x2x2)
#[derive(clap::Subcommand)]
#[command(after_help = r#"Examples:
  fewest cube solve "R U2 F' R2 U"
  fewest cube scramble --count 5"#)]
pub(crate) enum Command {
    Solve(solve::Args),
    Show(show::Args),
    Scramble(scramble::Args),
    Stats(stats::Args),
}

pub(crate) fn run(command: Command, screen: Screen) -> Result<Exit, Failure> {
    match command {
        Command::Solve(args) => solve::run(&args, screen),
        Command::Show(args) => show::run(&args, screen),
        Command::Scramble(args) => scramble::run(&args, screen),
        Command::Stats(args) => stats::run(&args, screen),
    }
}

/// What to reach, with which moves, and how to count them.
#[derive(Clone, clap::Args)]
struct Aim {
    /// How to count: in htm any turn is 1 move, in qtm a half turn is 2
    #[arg(long, default_value = "htm", value_name = "htm|qtm")]
    metric: Metric,
    /// Stop at face, layer or oriented; on one colour with face:white or face:W
    #[arg(long)]
    goal: Option<Goal>,
    /// Stop at these 24 stickers, with ? for any colour
    #[arg(long, value_name = "STICKERS", conflicts_with = "goal")]
    pattern: Option<Stickers>,
    /// Use only these turns, such as R,U or R,U,F2
    #[arg(long, value_name = "LIST")]
    moves: Option<MoveSet>,
}

impl Aim {
    fn goal(&self) -> Goal {
        self.pattern.map(Goal::Pattern).or(self.goal).unwrap_or_default()
    }

    fn solver(&self) -> Solver {
        Solver::new(self.metric).with_goal(self.goal()).with_moves(self.moves.unwrap_or_default())
    }
}

const MIRRORED: &str = "the colours are arranged as in a mirror of the usual cube; \
                        if yours is a usual one, two faces were probably read in each other's place";

/// The cube in a text, or none if it has only blanks and comments. `note` is told what was assumed.
#[inline]
fn read(text: &str, stickers: bool, mut note: impl FnMut(&str)) -> Result<Option<Cube>, fewest::Error> {
    if !stickers {
        let notation = Notation::parse(text)?;
        notation.notes().for_each(note);
        return Ok((!notation.is_empty()).then(|| notation.cube()));
    }
    match Cube::from_stickers(text) {
        Ok(cube) => {
            if cube.has_mirrored_colors() {
                note(MIRRORED);
            }
            Ok(Some(cube))
        }
        Err(error) if error.span().is_some() && is_comment(text) => Ok(None),
        Err(error) => Err(error),
    }
}

/// Among stickers, a line with several `#` is more likely a mistyped cube with that symbol.
fn is_comment(text: &str) -> bool {
    text.matches('#').count() < 3 && Notation::parse(text).is_ok_and(|notation| notation.is_empty())
}

/// The one cube of a command. An empty scramble is the solved cube.
fn read_one(text: &str, stickers: bool, screen: Screen) -> Result<Cube, Failure> {
    let cube = match read(text, stickers, |note| screen.note(note)) {
        Ok(None) if stickers => Cube::from_stickers(text),
        other => other.map(|cube| cube.unwrap_or(Cube::SOLVED)),
    };
    cube.map_err(|error| Failure::about(text, &error))
}
