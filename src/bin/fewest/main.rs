//! The `fewest` command line: arguments in, the library's answers out.

mod arguments;
mod commands;
mod disk;
mod documents;
mod exit;
mod interrupt;
mod new_folder;
mod runner;
mod terminal;

use std::io::Write;
use std::{env, ffi::OsString, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand, ValueEnum};
use fewest::{Error, ErrorKind};

use commands::{cube, judge, numbers, stress, tests};
use exit::Exit;
use terminal::{Color, Screen, print, report};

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
    Tests(tests::Args),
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
    let parsed = Cli::try_parse_from(&words);
    let screen = Screen::new(parsed.as_ref().map_or_else(|_| color_among(&flags), |cli| cli.color), json);
    let result = parsed.map_or_else(|error| help_or_refuse(&error, screen), |cli| run(cli.command, screen));
    let exit = result.unwrap_or_else(|error| {
        report::error(&error, "", screen);
        Exit::from(&error)
    });
    ExitCode::from(exit as u8)
}

fn run(command: Command, screen: Screen) -> Result<Exit, Error> {
    match command {
        Command::Cube(command) => cube::run(command, screen),
        Command::Numbers(command) => numbers::run(command, screen),
        Command::Judge(args) => judge::run(&args, screen),
        Command::Stress(args) => stress::run(&args, screen),
        Command::Tests(args) => tests::run(&args, screen),
        Command::Completions { shell } => {
            // The generator panics on a failed write, so it gets a buffer.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "fewest", &mut script);
            print(|out| out.write_all(&script)).map(|()| Exit::Answered)
        }
    }
}

fn color_among(flags: &[&OsString]) -> Color {
    let mut words = flags.iter().filter_map(|flag| flag.to_str()).flat_map(|flag| flag.split('='));
    let value = words.find(|word| *word == "--color").and_then(|_| words.next());
    value.and_then(|value| Color::from_str(value, false).ok()).unwrap_or(Color::Auto)
}

fn help_or_refuse(error: &clap::Error, screen: Screen) -> Result<Exit, Error> {
    // A negative number is quoted without the space that protected it.
    let text = error.to_string().replace("value ' -", "value '-").replace("argument ' -", "argument '-");
    if !error.use_stderr() {
        return print(|out| out.write_all(text.as_bytes())).map(|()| Exit::Answered);
    }
    let (message, details) = match text.strip_prefix("error: ") {
        Some(text) => text.split_once("\n\n").unwrap_or((text, "")),
        None => ("a command is missing", text.as_str()),
    };
    let message = message.split_whitespace().collect::<Vec<&str>>().join(" ");
    report::error(&Error::new(ErrorKind::Usage, message), details, screen);
    Ok(Exit::Refused)
}
