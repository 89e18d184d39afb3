//! Lists of algorithms, each beside its case's picture.

use std::io::{self, Write};

use fewest::internal::{CaseAlgs, ListedAlg, counted, set_of};

use super::screen::{FAINT, STRONG};
use super::{Stream, net};

/// In a pipe, a line for each algorithm: its case, itself, its length and its effort, with tabs between.
pub(crate) fn write(out: &mut impl Write, answers: impl Iterator<Item = CaseAlgs>, stream: Stream) -> io::Result<()> {
    let mut last_set = None;
    for answer in answers {
        let name = answer.name();
        if !stream.is_terminal {
            answer
                .algs
                .iter()
                .try_for_each(|alg| writeln!(out, "{name}\t{}\t{}\t{:.2}", alg.whole(), alg.length, alg.effort))?;
            continue;
        }
        if let Some((set, bottom)) = answer.case.map(set_of).filter(|(set, _)| last_set != Some(*set)) {
            writeln!(out, "\n{}", stream.wrap(&format!("{set}: {bottom}"), 0))?;
            last_set = Some(set);
        }
        writeln!(out, "\n{}", stream.paint(STRONG, name))?;
        let (picture, width) =
            (net::top(&answer.picture(), stream), answer.algs.iter().map(|alg| alg.whole().len()).max());
        for row in 0..picture.len().max(answer.algs.len()) {
            let alg = answer.algs.get(row).map(|alg| line(alg, width.unwrap_or_default(), stream)).unwrap_or_default();
            writeln!(out, "{}", format!("{:14}   {alg}", picture.get(row).map_or("", String::as_str)).trim_end())?;
        }
    }
    Ok(())
}

pub(super) fn line(alg: &ListedAlg, width: usize, stream: Stream) -> String {
    let measures = format!("{:>8}, effort {:.2}", counted(alg.length, "move"), alg.effort);
    format!("{:width$}  {}", alg.whole(), stream.paint(FAINT, measures))
}
