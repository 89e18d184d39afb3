//! A cube's solutions, step by step, as cubers write a reconstruction.

use std::io::{self, Write};

use fewest::cube::{Alg, Cube};
use fewest::internal::{Analyzed, HumanSolution, counted};

use super::screen::{FAINT, GOOD, STRONG};
use super::{Stream, printable};

pub(crate) fn write(out: &mut impl Write, cube: &Cube, answer: &Analyzed, stream: Stream) -> io::Result<()> {
    for (number, solution) in (1..).zip(&answer.solutions) {
        let title = stream
            .paint(if solution.algs.is_empty() { GOOD } else { STRONG }, format!("{number}. {}", title(solution)));
        let (gap, moves) = (if number > 1 { "\n" } else { "" }, counted(solution.length, "move"));
        writeln!(out, "{gap}{title}: {moves}, effort {:.1}", solution.effort)?;
        let steps = steps(cube, solution);
        let width = steps.iter().map(|(moves, _)| moves.len()).max().unwrap_or_default();
        for (moves, remark) in steps {
            writeln!(out, "   {moves:width$}  {}", stream.paint(FAINT, format!("// {remark}")))?;
        }
        let saved = Some(solution.cancelled())
            .filter(|&saved| saved > 0)
            .map(|saved| format!("  // saves {}", counted(saved, "move")));
        writeln!(out, "   = {}{}", solution.solution, stream.paint(FAINT, saved.unwrap_or_default()))?;
    }
    Ok(())
}

/// "cll/sune/3 on white"
pub(super) fn title(solution: &HumanSolution) -> String {
    let mut cases: Vec<String> = solution.algs.iter().map(|alg| alg.case.to_string()).collect();
    match &cases[..] {
        [] => cases.push("a skip".to_owned()),
        [oll] if oll.starts_with("oll") => cases.push("a skip".to_owned()),
        _ => {}
    }
    format!("{} on {}", cases.join(" and "), printable(&solution.bottom))
}

fn steps(cube: &Cube, solution: &HumanSolution) -> Vec<(String, String)> {
    let held = solution.hold.apply(cube).stickers().symbols();
    let color = |place: usize| cube.color_name(held[place]).map_or(printable(&held[place].to_string()), str::to_owned);
    let grip = format!("near right corner: {} up, {} in front", color(3), color(9));
    let first = [(&solution.hold, grip), (&solution.first, "first step".to_owned())];
    let first = first
        .into_iter()
        .filter(|(moves, _)| **moves != Alg::default())
        .map(|(moves, remark)| (moves.to_string(), remark));
    first.chain(solution.algs.iter().map(|alg| (alg.alg.whole(), alg.case.to_string()))).collect()
}
