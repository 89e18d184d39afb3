//! Every `console` block of the README and the docs is run, and must print what it shows.

use std::{fs, path::PathBuf};

use crate::transcript::replay;

/// A line of `…` stands for any lines, and a long line may be broken at a space for the page's width.
fn shows(shown: &[&str], printed: &[&str]) -> bool {
    match (shown, printed) {
        (["…", rest @ ..], _) => (0..=printed.len()).any(|skipped| shows(rest, &printed[skipped..])),
        ([line, rest @ ..], [first, others @ ..]) => match first.strip_prefix(line) {
            Some("") => shows(rest, others),
            Some(more) if line.len() > 80 && more.starts_with(' ') => shows(rest, &[&[&more[1..]], others].concat()),
            _ => false,
        },
        _ => shown.is_empty() && printed.is_empty(),
    }
}

#[test]
fn the_examples_print_what_they_show() {
    let mut pages: Vec<PathBuf> = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path()).collect();
    pages.retain(|path| path.extension() == Some("md".as_ref()));
    let examples: Vec<_> =
        pages.into_iter().chain(["README.md".into()]).flat_map(|page| replay(&page, "exec 2>&1; ")).collect();
    assert!(examples.len() > 20);
    for (example, ran) in examples {
        let [shown, printed] = [&example.shown, &ran.out].map(|text| text.lines().collect::<Vec<&str>>());
        assert!(shows(&shown, &printed), "{}\n{}", example.command, ran.out);
    }
}
