//! A judge's answers.

use std::io::{self, Write};

use fewest::internal::Judged;

use super::screen::STRONG;
use super::{Screen, Stream, json, net};

pub(crate) fn write(out: &mut impl Write, case: &Judged<'_>, screen: Screen) -> io::Result<()> {
    if screen.json {
        json::write_line(out, case)
    } else if case.answer.explanation().is_some() {
        out.write_all(explained(case, screen.out, screen.out.is_terminal).as_bytes())
    } else {
        out.write_all(case.answer.text().as_bytes())?;
        out.write_all(b"\n")
    }
}

/// "case 2: No. Why not.", and under it a cube's net if that is wanted.
pub(super) fn explained(Judged { case, answer }: &Judged<'_>, stream: Stream, with_net: bool) -> String {
    let words = format!("{}. {}", answer.text(), answer.explanation().unwrap_or_default());
    let net =
        answer.stickers().filter(|_| with_net).map(|stickers| format!("\n{}\n", net::draw(&stickers, &[], stream)));
    stream.labelled(STRONG, &format!("case {case}"), &words) + &net.unwrap_or_default()
}
