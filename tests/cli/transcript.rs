//! The `console` blocks of a Markdown page, run in a shell.

use std::path::Path;
use std::{env, fs, process::Command};

use crate::{FEWEST, Ran};

pub(crate) struct Example {
    pub(crate) command: String,
    pub(crate) shown: String,
    /// 0, unless `$ echo $?` follows and shows another.
    pub(crate) code: i32,
}

/// Runs a page's examples in one folder, each after `prelude`, and checks their exit codes.
pub(crate) fn replay(page: &Path, prelude: &str) -> Vec<(Example, Ran)> {
    let path = format!("{}:{}", Path::new(FEWEST).parent().unwrap().display(), env::var("PATH").unwrap());
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(fs::canonicalize("examples").unwrap(), folder.path().join("examples")).unwrap();
    let run = |example: Example| {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{prelude}{}", example.command)]).env("PATH", &path).current_dir(&folder);
        let ran = Ran::of(&mut shell, "");
        assert_eq!(ran.code, example.code, "{}: {}\n{ran:?}", page.display(), example.command);
        (example, ran)
    };
    examples(&fs::read_to_string(page).unwrap()).into_iter().map(run).collect()
}

fn examples(page: &str) -> Vec<Example> {
    let mut examples: Vec<Example> = Vec::new();
    for block in page.split("```console\n").skip(1) {
        let mut lines = block.lines().take_while(|line| *line != "```");
        while let Some(line) = lines.next() {
            match line.strip_prefix("$ ") {
                Some("echo $?") => examples.last_mut().unwrap().code = lines.next().unwrap().parse().unwrap(),
                Some(command) => examples.push(Example { command: command.to_owned(), shown: String::new(), code: 0 }),
                None => examples.last_mut().unwrap().shown += &format!("{line}\n"),
            }
        }
    }
    examples
}
