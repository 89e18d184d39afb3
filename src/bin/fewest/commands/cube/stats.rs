//! `fewest cube stats`

use fewest::Error;

use super::flags::Aim;
use crate::exit::Exit;
use crate::terminal::{Screen, print, print_json, stats};

/// Count the states at each distance from a goal
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fewest cube stats
  fewest cube stats --goal face --moves R,U")]
pub(crate) struct Args {
    #[command(flatten)]
    aim: Aim,
    /// Print the counts as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args, screen: Screen) -> Result<Exit, Error> {
    let question = args.aim.question();
    let answer = question.stats()?;
    if args.json { print_json(&answer) } else { print(|out| stats::write(out, &answer, question.metric, screen.out)) }?;
    Ok(Exit::Answered)
}
