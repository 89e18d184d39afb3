//! `fewest cube check`

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use fewest::internal::CheckedAlgs;
use fewest::{Error, ErrorKind};

use crate::exit::Exit;
use crate::terminal::{Screen, checked, json, print};
use crate::{arguments, disk, documents};

/// Say which case an algorithm solves, or find the wrong algorithms in a sheet
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  fewest cube check "R U R' U R U2 R'"
  fewest cube check --file my-algs.xlsx
  fewest cube check --file my-algs.xlsx --html > report.html"#)]
pub(crate) struct Args {
    /// Algorithms, each in quotes
    #[arg(value_name = "ALG", required_unless_present = "file")]
    algs: Vec<String>,
    /// A sheet as it is: xlsx, ods, CSV, JSON, Markdown or text
    #[arg(long, value_name = "SHEET", conflicts_with = "algs", value_parser = arguments::path())]
    file: Option<PathBuf>,
    #[command(flatten)]
    decoding: arguments::Decoding,
    /// Print one JSON object an algorithm, and for a sheet a summary
    #[arg(long)]
    json: bool,
    /// Print a report with pictures, for a browser or for paper
    #[arg(long, conflicts_with = "json")]
    html: bool,
}

pub(crate) fn run(args: &Args, screen: Screen) -> Result<Exit, Error> {
    let algs: Vec<&str> = args.algs.iter().map(String::as_str).collect();
    let answer = match (&args.file, &algs[..]) {
        (Some(path), _) => CheckedAlgs::of_sheet(disk::open(Some(path), args.decoding.encoding)?)?,
        (None, [path]) if path.contains('.') && Path::new(path).is_file() => {
            return Err(Error::new(ErrorKind::Usage, format!("{path} is a file"))
                .with_hint("to check a sheet, give it with --file"));
        }
        (None, algs) => CheckedAlgs::of_texts(algs),
    };
    answer.notes().for_each(|note| screen.note(note));
    let whole = answer.summary();
    let summary = args.file.as_ref().map(|_| &whole);
    print(|out| {
        if args.json {
            answer.algs().try_for_each(|alg| json::write_line(out, &alg))?;
            summary.map_or(Ok(()), |summary| json::write_line(out, &BTreeMap::from([("summary", summary)])))
        } else if args.html {
            let name = args
                .file
                .as_ref()
                .and_then(|path| path.file_name())
                .map_or("algorithms".into(), |name| name.to_string_lossy());
            documents::checked_html(out, &format!("A check of {name}"), &answer, summary)
        } else {
            checked::write(out, &answer, summary, screen.out)
        }
    })?;
    Ok(if whole.faults > 0 { Exit::Impossible } else { Exit::Answered })
}
