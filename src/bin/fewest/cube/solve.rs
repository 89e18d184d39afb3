//! `fewest cube solve`, and its answer for one cube.

use std::io::Write;
use std::path::{Path, PathBuf};

use fewest::cube::{Cube, Goal, Solution};

use super::writer::{Writer, color_of};
use super::{Aim, batch};
use crate::failure::{Exit, Failure};
use crate::json::Object;
use crate::net;
use crate::screen::{self, Screen, Style, counted};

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
    /// Read 24 stickers in any six symbols, not a scramble
    #[arg(long)]
    stickers: bool,
    /// Solve each cube of a list, a CSV or TSV file, or a csTimer or WCA export
    #[arg(long, conflicts_with = "cube")]
    file: Option<PathBuf>,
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

pub(crate) fn run(args: &Args, screen: Screen) -> Result<Exit, Failure> {
    if let Some(extra @ 5..) = args.extra {
        return Err(Failure::new("limit", format!("--extra {extra} is past the limit of 4")));
    }
    let extra = args.extra.map(|extra| extra as u32).or(args.all.then_some(0));
    let writer = Writer::new(&args.aim, extra, args.steps, screen);
    if args.cube.is_empty() {
        return batch::run(args.file.as_deref(), args.stickers, &writer, screen);
    }
    let text = args.cube.join(" ");
    let cube = super::read_one(&text, args.stickers, screen).map_err(|failure| {
        if Path::new(&text).is_file() {
            Failure { hint: None, ..failure }.with_hint("to solve a file, give it with --file")
        } else {
            failure
        }
    })?;
    let solution = writer.solver.solve(&cube)?;
    let mut out = screen::output();
    if screen.json {
        let mut object = writer.describe(Object::new(), &cube, &solution);
        if let Some(bests) = best_by_color(&cube, &args.aim, screen) {
            let describe = |(color, writer, solution): &Best| match solution {
                Some(solution) => writer.describe(Object::new(), &cube, solution),
                None => Object::new().text("color", color).value("solution", "null"),
            };
            object = object.list("by_color", bests.iter().map(describe));
        }
        writer.json(&mut out, object, &cube, &solution)?;
    } else if screen.out.is_terminal {
        for_people(&mut out, args, &writer, &cube, &solution, screen)?;
    } else {
        writer.plain(&mut out, &cube, &solution, b'\n')?;
    }
    out.flush()?;
    Ok(Exit::Answered)
}

fn for_people(
    out: &mut impl Write,
    args: &Args,
    writer: &Writer,
    cube: &Cube,
    solution: &Solution,
    screen: Screen,
) -> Result<(), Failure> {
    let (stream, metric) = (screen.out, args.aim.metric);
    writeln!(out, "\n{}", net::draw(&cube.stickers(), &[], stream))?;
    let mut listed = 0_u64;
    if let Some(solutions) = writer.listing(cube)? {
        for listed_solution in solutions.filter(|solution| solution.length() > 0) {
            let length = stream.paint(Style::Faint, format!("({})", listed_solution.length()));
            writeln!(out, "{}  {length}", stream.paint(Style::Strong, listed_solution))?;
            listed += 1;
        }
    } else if solution.length() > 0 {
        writeln!(out, "{}", stream.paint(Style::Strong, solution))?;
    }
    let result = match (args.aim.goal(), writer.result_in_words(cube, solution)) {
        (_, Some(result)) => format!(": {result}"),
        (Goal::Solved, None) if solution.length() == 0 => ": it is solved already".to_owned(),
        _ => String::new(),
    };
    let with = args.aim.moves.map(|moves| format!(" with {moves}")).unwrap_or_default();
    let count = if listed > 0 { format!(" {} listed.", counted(listed, "solution")) } else { String::new() };
    let moves = counted(solution.length(), "move");
    writeln!(out, "{}", stream.wrap(&format!("{moves} ({metric}), the fewest possible{with}{result}.{count}"), 0))?;
    if let Some(bests) = best_by_color(cube, &args.aim, screen) {
        writeln!(out, "\nThe best for each colour:")?;
        for (color, writer, solution) in bests {
            let Some(solution) = solution else {
                writeln!(out, "  {color:6}  out of reach")?;
                continue;
            };
            let face = writer.locate(cube, &solution).map_or("", |(_, face)| face.in_words());
            let line =
                format!("  {color:6}  {:9} ends at the {face:6}  {solution}", counted(solution.length(), "move"));
            writeln!(out, "{}", line.trim_end())?;
        }
    }
    if args.steps {
        writer.write_steps(out, cube, solution)?;
    }
    Ok(())
}

/// A colour, a writer for the goal on that colour, and the solution if the moves allow one.
type Best = (String, Writer, Option<Solution>);

/// For a goal without a colour: the best on each of the six, shortest first.
fn best_by_color(cube: &Cube, aim: &Aim, screen: Screen) -> Option<Vec<Best>> {
    let on_color: fn(Option<char>) -> Goal = match aim.goal() {
        Goal::Face(None) => Goal::Face,
        Goal::Layer(None) => Goal::Layer,
        Goal::Oriented(None) => Goal::Oriented,
        _ => return None,
    };
    let mut symbols = cube.stickers().symbols().to_vec();
    symbols.sort_unstable();
    symbols.dedup();
    let best = |symbol: char| {
        let writer = Writer::new(&Aim { goal: Some(on_color(Some(symbol))), ..aim.clone() }, None, false, screen);
        let solution = writer.solver.solve(cube).ok();
        (color_of(cube, symbol), writer, solution)
    };
    let mut bests: Vec<Best> = symbols.into_iter().map(best).collect();
    bests.sort_by_key(|(_, _, solution)| solution.map_or(u32::MAX, |solution| solution.length()));
    Some(bests)
}
