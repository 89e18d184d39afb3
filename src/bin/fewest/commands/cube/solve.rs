//! `fewest cube solve`

use std::io::Write;
use std::path::{Path, PathBuf};

use fewest::Error;
use fewest::internal::{Choice, FileOptions, Piece, Question, counted, solve_file};

use super::flags::{Aim, Writing};
use crate::exit::Exit;
use crate::terminal::{Progress, Screen, print, print_json, rows, solved};
use crate::{arguments, disk};

/// Find a shortest solution for a cube as it is held, or for each cube in a file
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  fewest cube solve "R U2 F' R2 U"
  fewest cube solve --stickers WWOY GBGR GRYR RWYB GYOB OOWB --steps
  fewest cube solve "F R2 U' F2 R U" --goal face
  fewest cube solve --file cstimer-export.txt

Stickers go face by face (top, right, front, bottom, left, back), row by row on the
net that `fewest cube show` draws."#)]
pub(crate) struct Args {
    /// A scramble, or stickers; without it, one cube a line from standard input
    cube: Vec<String>,
    #[command(flatten)]
    writing: Writing,
    /// Solve each cube of a list, a table, a workbook or a timer's export
    #[arg(long, conflicts_with = "cube", value_parser = arguments::path())]
    file: Option<PathBuf>,
    /// The file's column that holds the cubes, by name or counted from 1
    #[arg(long, value_name = "NAME|N", conflicts_with = "cube")]
    column: Option<Choice>,
    /// Only this session of an export or tab of a workbook, by name or number
    #[arg(long, value_name = "NAME|N", conflicts_with = "cube")]
    session: Option<Choice>,
    #[command(flatten)]
    decoding: arguments::Decoding,
    /// Give each move in words, with the cube after it
    #[arg(long, conflicts_with_all = ["all", "extra"])]
    steps: bool,
    /// List every shortest solution
    #[arg(long)]
    all: bool,
    /// As --all, then the solutions up to N moves longer (at most 4)
    #[arg(long, value_name = "N", value_parser = |text: &str| text.parse::<u64>().map_err(|_| "give a number from 0 to 4"))]
    extra: Option<u64>,
    #[command(flatten)]
    aim: Aim,
    /// Print one JSON object a cube
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args, screen: Screen) -> Result<Exit, Error> {
    let question = args.aim.question().with_listing(args.extra.or(args.all.then_some(0)))?.with_steps(args.steps);
    if args.cube.is_empty() {
        return batch(args, question, screen);
    }
    let text = args.cube.join(" ");
    let cube = args.writing.form().read_one(&text, |note| screen.note(note)).map_err(|error| {
        if Path::new(&text).is_file() { error.with_hint("to solve a file, give it with --file") } else { error }
    })?;
    let answer = question.solve(cube)?;
    if screen.json {
        print_json(&answer.with_each_color())?;
    } else if screen.out.is_terminal {
        print(|out| solved::for_people(out, &answer.with_each_color(), screen.out))?;
    } else {
        print(|out| solved::plain(out, &answer.solved(), b'\n', screen.out))?;
    }
    Ok(Exit::Answered)
}

fn batch(args: &Args, question: Question, screen: Screen) -> Result<Exit, Error> {
    let input = disk::open(args.file.as_deref(), args.decoding.encoding)?;
    if input.is_typed {
        screen.note("type one cube a line, and Ctrl-D to end");
    }
    let (progress, metric) = (Progress::beside_output(screen, input.size), question.metric);
    let options = FileOptions { form: args.writing.form(), column: args.column.clone(), session: args.session.clone() };
    let mut batch =
        solve_file(input, options, question, arguments::cores(), move |row, out| rows::write(out, row, screen))?;
    while let Some(piece) = batch.next() {
        match piece? {
            Piece::Output(bytes) => print(|out| out.write_all(&bytes))?,
            Piece::Note(note) => progress.aside(|| screen.note(&note)),
        }
        progress.show(batch.summary().bytes_read, || counted(batch.summary().rows(), "cube"));
    }
    let summary = batch.summary();
    if screen.out.is_terminal && !screen.json && summary.rows() > 0 {
        print(|out| writeln!(out, "\n{}", rows::summary(&summary, metric)))?;
    }
    Ok(match (summary.refused, summary.impossible) {
        (0, 0) => Exit::Answered,
        (0, _) => Exit::Impossible,
        _ => Exit::Refused,
    })
}
