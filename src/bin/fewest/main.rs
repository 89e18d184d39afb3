//! The `fewest` command line: arguments in, the library's answers out.

mod arguments;
mod cube;
mod failure;
mod input;
mod interrupt;
mod json;
mod judge;
mod net;
mod numbers;
mod progress;
mod report;
mod screen;
mod stress;
mod test_files;

use std::io::{self, Write};
use std::{env, ffi::OsString, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand, ValueEnum};

use failure::{Exit, Failure};
use screen::{Color, Screen};

/// Can I get there, in how few moves, and how, or why not?
/// Exact answers for the pocket cube (2x2x2) and the number game.
#[derive(Parser)]
#[command(
    version,
    verbatim_doc_comment,
    after_help = r#"Examples:
  fewest cube solve "R U2 F' R2 U"
  fewest numbers solve --from 3 3 3 --to 17 1967 1983
  fewest stress number-game solution.cpp

Exit codes: 0 answered, 1 can't be done or fault found, 2 bad usage or input, 3 unproven"#
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// When to use colour and progress bars
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", display_order = 100)]
    color: Color,
}

#[derive(Subcommand)]
enum Command {
    #[command(subcommand)]
    Cube(cube::Command),
    #[command(subcommand)]
    Numbers(numbers::Command),
    Judge(judge::Args),
    Stress(stress::Args),
    Tests(test_files::Args),
    /// Print a script that completes commands in your shell
    #[command(after_help = "Example:\n  source <(fewest completions bash)")]
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    let words = arguments::protect_negative_numbers(env::args_os());
    // A usage error leaves nothing parsed, and must follow these two flags all the same.
    let flags: Vec<&OsString> = words.iter().take_while(|word| *word != "--").collect();
    let json = flags.iter().any(|flag| *flag == "--json");
    let (screen, result) = match Cli::try_parse_from(&words) {
        Ok(cli) => {
            let screen = Screen::new(cli.color, json);
            (screen, run(cli.command, screen))
        }
        Err(error) => (Screen::new(color_among(&flags), json), help_or_refuse(&error)),
    };
    ExitCode::from(result.unwrap_or_else(|failure| report::failure(&failure, screen)) as u8)
}

fn run(command: Command, screen: Screen) -> Result<Exit, Failure> {
    match command {
        Command::Cube(command) => cube::run(command, screen),
        Command::Numbers(command) => numbers::run(command, screen),
        Command::Judge(args) => judge::run(&args, screen),
        Command::Stress(args) => stress::run(&args, screen),
        Command::Tests(args) => test_files::run(&args),
        Command::Completions { shell } => {
            // The generator panics on a failed write, so it gets a buffer.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "fewest", &mut script);
            io::stdout().write_all(&script)?;
            Ok(Exit::Answered)
        }
    }
}

fn color_among(flags: &[&OsString]) -> Color {
    let mut words = flags.iter().filter_map(|flag| flag.to_str()).flat_map(|flag| flag.split('='));
    let value = words.find(|word| *word == "--color").and_then(|_| words.next());
    value.and_then(|value| Color::from_str(value, false).ok()).unwrap_or(Color::Auto)
}

fn help_or_refuse(error: &clap::Error) -> Result<Exit, Failure> {
    // A negative number is quoted without the space that protected it.
    let text = error.to_string().replace("value ' -", "value '-").replace("argument ' -", "argument '-");
    if !error.use_stderr() {
        io::stdout().write_all(text.as_bytes())?;
        return Ok(Exit::Answered);
    }
    Err(match text.strip_prefix("error: ") {
        Some(text) => {
            let (message, rest) = text.split_once("\n\n").unwrap_or((text, ""));
            Failure::new("usage", message.split_whitespace().collect::<Vec<&str>>().join(" ")).with_details(rest)
        }
        None => Failure::new("usage", "a command is missing").with_details(&text),
    })
}
