//! `fewest judge`

use std::io::{self, Write};
use std::path::PathBuf;

use fewest::ErrorKind;
use fewest::judge::{Answer, Judge, Problem};

use crate::failure::{Exit, Failure};
use crate::input::Text;
use crate::json::Object;
use crate::screen::{self, Screen, Stream};
use crate::{arguments, net};

/// Answer a contest problem's input exactly as its judge expects
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  fewest judge pocket-cube input.txt
  echo "1  17 1967 1983  2 2 2" | fewest judge number-game --explain"#)]
pub(crate) struct Args {
    /// The problem; hdu5983, zoj3180 and zoj3736 are aliases
    #[arg(value_parser = arguments::problem(), ignore_case = true)]
    problem: Problem,
    /// The input; without it, or as -, standard input
    file: Option<PathBuf>,
    /// Give each case's witness or reason
    #[arg(long, conflicts_with = "json")]
    explain: bool,
    /// Print one JSON object a case, with its witness or reason
    #[arg(long)]
    json: bool,
    /// Refuse input outside the statement's limits
    #[arg(long)]
    strict: bool,
    /// Don't require a cube to have six labels with four stickers each
    #[arg(long)]
    any_colors: bool,
}

pub(crate) fn run(args: &Args, screen: Screen) -> Result<Exit, Failure> {
    if args.any_colors && !args.problem.has_color_rule() {
        let message = format!("{} has no colour rule to drop", args.problem);
        return Err(Failure::new("usage", message).with_hint("leave out --any-colors"));
    }
    let mut judge =
        Judge::new(args.problem).strict(args.strict).any_colors(args.any_colors).explain(args.explain || args.json);
    let mut input = Text::open(args.file.as_deref())?;
    let (mut out, mut case, mut noted) = (screen::output(), 0, false);
    // The answers before an error stand, so they are printed before it is.
    let mut print = |answers: &mut Vec<Answer>, result: Result<(), fewest::Error>| {
        for answer in answers.drain(..) {
            case += 1;
            write_answer(&mut out, case, &answer, screen)?;
            if answer.is_decided_by_color_rule() && !noted {
                noted = true;
                screen.note(&format!(
                    "case {case} is NO only because it lacks six labels with four stickers each; \
                     --any-colors drops that rule"
                ));
            }
        }
        out.flush()?;
        result.map_err(|error| refusal(error, args.problem))
    };
    let (mut text, mut answers) = (String::new(), Vec::new());
    while input.read_more(&mut text)? {
        let result = judge.feed(&text, &mut answers);
        print(&mut answers, result)?;
        text.clear();
    }
    let result = judge.finish(&mut answers);
    print(&mut answers, result).map(|()| Exit::Answered)
}

/// For a judge even an impossible cube is bad input, and some refusals have a flag that lifts them.
fn refusal(error: fewest::Error, problem: Problem) -> Failure {
    let (kind, failure) = (error.kind(), Failure { exit: Exit::Refused, ..error.into() });
    match kind {
        ErrorKind::OutsideStatement => failure.with_hint("leave out --strict to answer it anyway"),
        ErrorKind::ColorCount if problem.has_color_rule() => failure.with_hint("give --any-colors to answer it anyway"),
        _ => failure,
    }
}

fn write_answer(out: &mut impl Write, case: u64, answer: &Answer, screen: Screen) -> io::Result<()> {
    if screen.json {
        writeln!(out, "{}", json(case, answer))
    } else if answer.explanation().is_some() {
        out.write_all(explained(case, answer, screen.out, screen.out.is_terminal).as_bytes())
    } else {
        out.write_all(answer.text().as_bytes())?;
        out.write_all(b"\n")
    }
}

/// "case 2: No. Why not.", and under it a cube's net if that is wanted.
pub(crate) fn explained(case: u64, answer: &Answer, stream: Stream, with_net: bool) -> String {
    let words = format!("{}. {}", answer.text(), answer.explanation().unwrap_or_default());
    let net =
        answer.stickers().filter(|_| with_net).map(|stickers| format!("\n{}\n", net::draw(&stickers, &[], stream)));
    stream.labelled(screen::Style::Strong, &format!("case {case}"), &words) + &net.unwrap_or_default()
}

fn json(case: u64, answer: &Answer) -> Object {
    let mut object = Object::new().value("case", case).text("answer", answer.text());
    if let Some(turns) = answer.moves() {
        object = object.text("turn", turns.iter().map(ToString::to_string).collect::<Vec<String>>().join(" "));
    }
    if let Some(moves) = answer.length() {
        object = object.text("moves", moves);
    }
    match answer.reason() {
        Some(reason) => object.reason(reason),
        None => object,
    }
}
