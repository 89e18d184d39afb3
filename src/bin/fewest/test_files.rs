//! `fewest tests`

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fs, fs::File};

use fewest::judge::Problem;

use crate::arguments;
use crate::failure::{Exit, Failure};
use crate::screen::{counted, printable};

/// Write a problem's test files, as ICPC contest systems expect them
#[derive(clap::Args)]
#[command(after_help = "Example:\n  fewest tests number-game data")]
pub(crate) struct Args {
    /// The problem; hdu5983, zoj3180 and zoj3736 are aliases
    #[arg(value_parser = arguments::problem(), ignore_case = true)]
    problem: Problem,
    /// A new or empty folder, to hold sample/ and secret/
    dir: PathBuf,
    /// Which random cases to make
    #[arg(long, value_name = "S", default_value = "1", value_parser = arguments::whole_number)]
    seed: u64,
}

pub(crate) fn run(args: &Args) -> Result<Exit, Failure> {
    let dir = &args.dir;
    make_folder(dir)?;
    if fs::read_dir(dir).map_err(|error| Failure::file("read", dir, &error))?.next().is_some() {
        let message = format!("the folder {} is not empty", dir.display());
        return Err(Failure::new("folder-not-empty", message).with_hint("name a new folder"));
    }
    let (mut files, mut cases) = (0, 0);
    for test in args.problem.tests(args.seed) {
        (files, cases) = (files + 1, cases + test.case_count());
        let folder = dir.join(if test.trap() == "sample" { "sample" } else { "secret" });
        make_folder(&folder)?;
        // The number keeps the order from small to large when the names are sorted.
        let name = folder.join(format!("{files:03}-{}", test.trap()));
        write_new(&name.with_extension("in"), test.input().as_bytes())?;
        write_new(&name.with_extension("ans"), test.output().as_bytes())?;
    }
    let place = printable(&dir.display().to_string());
    writeln!(
        io::stdout(),
        "Wrote {} in {} of .in and .ans files to {place}.",
        counted(cases, "case"),
        counted(files, "pair")
    )?;
    Ok(Exit::Answered)
}

pub(crate) fn make_folder(dir: &Path) -> Result<(), Failure> {
    fs::create_dir_all(dir).map_err(|error| Failure::file("make the folder", dir, &error))
}

/// Writes a file that must not exist yet.
pub(crate) fn write_new(path: &Path, contents: &[u8]) -> Result<(), Failure> {
    File::create_new(path)
        .and_then(|mut file| file.write_all(contents))
        .map_err(|error| Failure::file("write", path, &error))
}
