//! `fewest cube stats`

use std::io::Write;

use super::Aim;
use crate::failure::{Exit, Failure};
use crate::json::Object;
use crate::screen::{self, Screen, Style};

const LONGEST_BAR: u64 = 40;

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

pub(crate) fn run(args: &Args, screen: Screen) -> Result<Exit, Failure> {
    let counts: Vec<u64> = args.aim.solver().distance_counts()?.into_iter().map(u64::from).collect();
    let mut out = screen::output();
    if args.json {
        writeln!(out, "{}", Object::new().list("counts", &counts))?;
    } else {
        let (total, most) = (counts.iter().sum::<u64>(), counts.iter().copied().fold(1, u64::max));
        writeln!(out, "{}", screen.out.paint(Style::Strong, "moves   states"))?;
        for (distance, &count) in counts.iter().enumerate() {
            let chart = screen.out.is_terminal.then(|| {
                let share = 100.0 * count as f64 / total as f64;
                format!("  {share:5.1}%  {}", screen.out.paint(Style::Notice, bar(count, most)))
            });
            writeln!(out, "{distance:5} {count:8}{}", chart.unwrap_or_default())?;
        }
        if screen.out.is_terminal {
            let mean = (0..).zip(&counts).map(|(distance, count)| distance * count).sum::<u64>() as f64 / total as f64;
            writeln!(out, "\n{total} states, at a mean of {mean:.3} moves ({}).", args.aim.metric)?;
        }
    }
    out.flush()?;
    Ok(Exit::Answered)
}

/// In eighths of a character, rounded up so that a rare distance still shows.
fn bar(count: u64, most: u64) -> String {
    let eighths = (8 * LONGEST_BAR * count).div_ceil(most) as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}
