//! A judge's answers, and its verdict on a saved output.

use std::io::{self, Write};

use fewest::internal::{Compared, Judged, Verdict, counted};

use super::excerpt::section;
use super::screen::{BAD, GOOD, STRONG};
use super::{Screen, Stream, json, net};

pub(super) const WRONG_FORMAT: &str = "the answers are right, but their letter case, spacing or line breaks are not.";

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

pub(crate) fn compared(compared: &Compared, stream: Stream) -> String {
    let cases = counted(compared.cases, "case");
    let Some(output) = &compared.output else {
        return stream.labelled(GOOD, "passed", &format!("the output is right in {cases}."));
    };
    let headline = match (&compared.wrong, compared.verdict) {
        (Some(wrong), Verdict::WrongFormat) => format!("{WRONG_FORMAT} It starts at case {}.", wrong.case),
        (Some(wrong), _) if output.is_empty() => {
            format!("the output ends before case {} of {}.", wrong.case, compared.cases)
        }
        (Some(wrong), _) => format!("the output gets case {} of {} wrong.", wrong.case, compared.cases),
        (None, _) => format!("the output goes on after the answers to its {cases}."),
    };
    let (headline, output) =
        (stream.labelled(BAD, &compared.verdict.to_string(), &headline), section("Output", output, stream));
    let Some(wrong) = &compared.wrong else { return headline + &output };
    let (input, expected) = (section("Input", &wrong.input, stream), section("Expected", wrong.answer.text(), stream));
    let why = explained(&Judged { case: wrong.case, answer: &wrong.answer }, stream, true);
    format!("{headline}{input}{expected}{output}\n{}\n", why.trim_end_matches('\n'))
}
