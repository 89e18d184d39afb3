//! Every `console` block of the README and the docs is run, and must print what it shows.

use std::path::{Path, PathBuf};
use std::{env, fs, process::Command};

use crate::{FEWEST, Ran};

/// A line of `…` stands for any lines. Line breaks in prose may be added for the page's width.
fn shows(shown: &str, printed: &str) -> bool {
    let words = |text: &str| text.split_whitespace().collect::<Vec<&str>>().join(" ");
    let (printed, mut parts) = (words(printed), shown.split("…\n").map(words));
    let mut rest = printed.strip_prefix(&parts.next().unwrap_or_default());
    for part in parts {
        rest = rest.and_then(|rest| if part.is_empty() { Some("") } else { Some(rest.split_once(&part)?.1) });
    }
    rest == Some("")
}

#[test]
fn the_examples_print_what_they_show() {
    let mut pages: Vec<PathBuf> = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path()).collect();
    pages.retain(|path| path.extension() == Some("md".as_ref()));
    let path = format!("{}:{}", Path::new(FEWEST).parent().unwrap().display(), env::var("PATH").unwrap());
    let mut count = 0;
    for page in pages.into_iter().chain(["README.md".into()]) {
        let folder = tempfile::tempdir().unwrap();
        std::os::unix::fs::symlink(fs::canonicalize("examples").unwrap(), folder.path().join("examples")).unwrap();
        for block in fs::read_to_string(&page).unwrap().split("```console").skip(1) {
            for example in block.split("```").next().unwrap().split("\n$ ").skip(1) {
                let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
                let mut shell = Command::new("sh");
                let ran = Ran::of(
                    shell.args(["-c", &format!("exec 2>&1; {line}")]).env("PATH", &path).current_dir(&folder),
                    "",
                );
                assert!(shows(&format!("{shown}\n"), &ran.out), "{}: {line}\n{}", page.display(), ran.out);
                count += 1;
            }
        }
    }
    assert!(count > 20);
}
