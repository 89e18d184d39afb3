//! `fewest tests`

use std::io::Write;
use std::path::{Path, PathBuf};

use fewest::Error;
use fewest::internal::{Folder, PackageFormat, counted};
use fewest::judge::Problem;

use crate::exit::Exit;
use crate::terminal::{Screen, print, printable};
use crate::{arguments, new_folder};

/// Write a problem's test files, or a whole ICPC problem package
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fewest tests number-game data
  fewest tests pocket-cube pocketcube --package 2025-09")]
pub(crate) struct Args {
    /// The problem; hdu5983, zoj3180 and zoj3736 are aliases
    #[arg(value_parser = arguments::problem(), ignore_case = true)]
    problem: Problem,
    /// A new or empty folder, to hold sample/ and secret/ or the package
    #[arg(value_parser = arguments::path())]
    dir: PathBuf,
    /// Which random cases to make
    #[arg(long, value_name = "S", default_value = "1", value_parser = arguments::whole_number)]
    seed: u64,
    /// Add a statement, validators and solutions, in the format legacy or 2025-09
    #[arg(long, value_name = "FORMAT")]
    package: Option<PackageFormat>,
}

pub(crate) fn run(args: &Args, screen: Screen) -> Result<Exit, Error> {
    let folder = Folder::of(args.problem, args.seed, args.package);
    new_folder::write(&args.dir, &folder.files)?;
    let place = printable(&args.dir.display().to_string());
    let (cases, pairs) = (counted(folder.cases, "case"), counted(folder.inputs, "pair"));
    let what = if args.package.is_some() { "a problem package with " } else { "" };
    print(|out| writeln!(out, "Wrote {what}{cases} in {pairs} of .in and .ans files to {place}."))?;
    if args.package.is_some() && !is_short_name(&args.dir) {
        screen.note("contest systems want a package's folder named with only a to z and 0 to 9, so rename it");
    }
    Ok(Exit::Answered)
}

fn is_short_name(dir: &Path) -> bool {
    let whole = dir.canonicalize().unwrap_or_default();
    whole
        .file_name()
        .unwrap_or_default()
        .as_encoded_bytes()
        .iter()
        .all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'))
}
