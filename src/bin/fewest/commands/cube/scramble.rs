//! `fewest cube scramble`

use std::io::Write;
use std::ops::RangeInclusive;

use fewest::cube::TrainingSet;
use fewest::internal::{counted, scrambles};
use fewest::{Error, ErrorKind};

use crate::arguments::whole_number;
use crate::exit::Exit;
use crate::terminal::{Progress, Screen, json, print};

/// Print fair scrambles: eleven moves that make a uniformly random state
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fewest cube scramble --count 5
  fewest cube scramble --case cll --distance 7..9

Official competitions must use the WCA's own program.")]
pub(crate) struct Args {
    /// How many to print
    #[arg(long, value_name = "N", default_value = "1", value_parser = whole_number)]
    count: u64,
    /// Get the same scrambles every time; without it, the system chooses
    #[arg(long, value_name = "S", value_parser = whole_number)]
    seed: Option<u64>,
    /// Only states that need this many moves (htm), from 1 to 11; usually 4..11
    #[arg(long, value_name = "D|A..B", value_parser = distances)]
    distance: Option<RangeInclusive<u32>>,
    /// Only states of a training set: cll, eg1, eg2 or pbl
    #[arg(long)]
    case: Option<TrainingSet>,
    /// Print one JSON object a scramble, with its distance
    #[arg(long)]
    json: bool,
}

fn distances(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (low, high) = text.split_once("..=").or(text.split_once("..")).unwrap_or((text, text));
    let number = |text: &str| text.trim().parse().map_err(|_| "give a distance such as 7, or a range such as 4..6");
    Ok(number(low)?..=number(high)?)
}

pub(crate) fn run(args: &Args, screen: Screen) -> Result<Exit, Error> {
    let seed = args.seed.map_or_else(getrandom::u64, Ok).map_err(|error| {
        Error::new(ErrorKind::Io, format!("the system has no random numbers: {error}")).with_hint("give a --seed")
    })?;
    let scrambles = scrambles(seed, args.distance.clone(), args.case)?;
    let progress = Progress::beside_output(screen, Some(args.count));
    print(|out| {
        (0..args.count).zip(scrambles).try_for_each(|(done, answer)| {
            if done % 4096 == 0 {
                progress.show(done, || counted(done, "scramble"));
            }
            if args.json { json::write_line(out, &answer) } else { writeln!(out, "{}", answer.scramble) }
        })
    })?;
    Ok(Exit::Answered)
}
