//! `fewest judge`

use std::path::PathBuf;

use fewest::internal::judge_file;
use fewest::judge::{Judge, Problem};
use fewest::{Error, ErrorKind};

use crate::exit::Exit;
use crate::terminal::{Screen, judged, print, report};
use crate::{arguments, disk};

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
    #[arg(value_parser = arguments::path())]
    file: Option<PathBuf>,
    #[command(flatten)]
    decoding: arguments::Decoding,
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

pub(crate) fn run(args: &Args, screen: Screen) -> Result<Exit, Error> {
    if args.any_colors && !args.problem.has_color_rule() {
        let message = format!("{} has no colour rule to drop", args.problem);
        return Err(Error::new(ErrorKind::Usage, message).with_hint("leave out --any-colors"));
    }
    let judge =
        Judge::new(args.problem).strict(args.strict).any_colors(args.any_colors).explain(args.explain || args.json);
    let input = disk::open(args.file.as_deref(), args.decoding.encoding)?;
    let result = judge_file(
        judge,
        input,
        |note| screen.note(note),
        |cases| print(|out| cases.iter().try_for_each(|case| judged::write(out, case, screen))),
    );
    // For a judge even an impossible cube is bad input.
    Ok(result.map_or_else(
        |error| {
            report::error(&with_remedy(error, args.problem), "", screen);
            Exit::Refused
        },
        |()| Exit::Answered,
    ))
}

fn with_remedy(error: Error, problem: Problem) -> Error {
    match error.kind() {
        ErrorKind::OutsideStatement => error.with_first_hint("leave out --strict to answer it anyway"),
        ErrorKind::ColorCount if problem.has_color_rule() => {
            error.with_first_hint("give --any-colors to answer it anyway")
        }
        _ => error,
    }
}
