//! `fewest tests`

use std::io::Write;
use std::{fs, path::PathBuf};

use fewest::internal::counted;
use fewest::judge::Problem;
use fewest::{Error, ErrorKind};

use crate::arguments;
use crate::disk::{self, make_folder, write_new};
use crate::exit::Exit;
use crate::terminal::{print, printable};

/// Write a problem's test files, as ICPC contest systems expect them
#[derive(clap::Args)]
#[command(after_help = "Example:\n  fewest tests number-game data")]
pub(crate) struct Args {
    /// The problem; hdu5983, zoj3180 and zoj3736 are aliases
    #[arg(value_parser = arguments::problem(), ignore_case = true)]
    problem: Problem,
    /// A new or empty folder, to hold sample/ and secret/
    #[arg(value_parser = arguments::path())]
    dir: PathBuf,
    /// Which random cases to make
    #[arg(long, value_name = "S", default_value = "1", value_parser = arguments::whole_number)]
    seed: u64,
}

pub(crate) fn run(args: &Args) -> Result<Exit, Error> {
    let dir = &args.dir;
    make_folder(dir)?;
    if fs::read_dir(dir).map_err(disk::failure("read", dir))?.next().is_some() {
        let message = format!("the folder {} is not empty", dir.display());
        return Err(Error::new(ErrorKind::FolderNotEmpty, message).with_hint("name a new folder"));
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
    let (cases, files) = (counted(cases, "case"), counted(files, "pair"));
    print(|out| writeln!(out, "Wrote {cases} in {files} of .in and .ans files to {place}."))?;
    Ok(Exit::Answered)
}
