//! Counts of states, with a bar chart for people.

use std::io::{self, Write};

use fewest::cube::Metric;
use fewest::internal::Stats;

use super::Stream;
use super::screen::{NOTICE, STRONG};

const LONGEST_BAR: u32 = 40;

pub(crate) fn write(out: &mut impl Write, stats: &Stats, metric: Metric, stream: Stream) -> io::Result<()> {
    let (total, most) = (stats.total(), stats.counts.iter().copied().fold(1, u32::max));
    writeln!(out, "{}", stream.paint(STRONG, "moves   states"))?;
    for (distance, &count) in stats.counts.iter().enumerate() {
        let share = 100.0 * f64::from(count) / f64::from(total);
        let chart = stream.is_terminal.then(|| format!("  {share:5.1}%  {}", stream.paint(NOTICE, bar(count, most))));
        writeln!(out, "{distance:5} {count:8}{}", chart.unwrap_or_default())?;
    }
    if stream.is_terminal {
        writeln!(out, "\n{total} states, at a mean of {:.3} moves ({metric}).", stats.mean())?;
    }
    Ok(())
}

/// In eighths of a character, rounded up so that a rare distance still shows.
fn bar(count: u32, most: u32) -> String {
    let eighths = (8 * LONGEST_BAR * count).div_ceil(most) as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}
