//! `fewest stress`, beside running the same program on the same files one after another.

#[allow(dead_code, reason = "this benchmark has no sections")]
mod timing;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use fewest::judge::Problem;

use timing::{medians, report};

const FOLDER: &str = env!("CARGO_TARGET_TMPDIR");

fn main() {
    for &problem in Problem::ALL {
        let name = match problem {
            Problem::NumberGame => "number_game.rs",
            Problem::Cf134b => "cf134b.rs",
            _ => "cubes.rs",
        };
        let (source, built) = (format!("tests/programs/{name}"), Path::new(FOLDER).join("contestant"));
        let mut compile =
            || assert!(Command::new("rustc").args(["-O", &source, "-o"]).arg(&built).status().unwrap().success());
        let files = files(problem);
        let [compiling, whole, plain] = medians(
            5,
            [&mut compile, &mut || stress(problem, &source, "passed"), &mut || one_by_one(&files, &[&built])],
        );
        report(&format!("{problem}: {name} passes"), whole, &format!("of which about {compiling:.2} s is compiling"));
        report(&format!("baseline: its {} files one by one, once built", files.len()), plain, "");
    }

    let (python, files) = ("tests/programs/number_game.py", files(Problem::NumberGame));
    // The interpreter itself, not a launcher in front of it.
    let found = Command::new("python3").args(["-c", "import sys; print(sys.executable, end='')"]).output().unwrap();
    let interpreter = PathBuf::from(String::from_utf8(found.stdout).unwrap());
    let mut plain = || one_by_one(&files, &[&interpreter, python.as_ref()]);
    let [whole, plain] = medians(5, [&mut || stress(Problem::NumberGame, python, "passed"), &mut plain]);
    report("number-game: number_game.py passes", whole, "");
    report(&format!("baseline: its {} files one by one", files.len()), plain, "");

    let [caught] = medians(5, [&mut || stress(Problem::NumberGame, "examples/wrong_solution.rs", "wrong-answer")]);
    report("examples/wrong_solution.rs is compiled, caught and shrunk", caught, "");
}

fn stress(problem: Problem, source: &str, verdict: &str) {
    let ran = Command::new(env!("CARGO_BIN_EXE_fewest")).args(["stress", &problem.to_string(), source]).output();
    assert!(ran.unwrap().stdout.starts_with(verdict.as_bytes()));
}

/// Each input on disk, with its right output.
fn files(problem: Problem) -> Vec<(PathBuf, String)> {
    let write = |(index, test): (usize, fewest::judge::TestFile)| {
        let path = Path::new(FOLDER).join(format!("{problem}-{index}.in"));
        fs::write(&path, test.input()).unwrap();
        (path, test.output())
    };
    problem.tests(1).enumerate().map(write).collect()
}

fn one_by_one(files: &[(PathBuf, String)], words: &[&Path]) {
    for (input, expected) in files {
        let ran = Command::new(words[0]).args(&words[1..]).stdin(File::open(input).unwrap()).output().unwrap();
        assert_eq!(ran.stdout, expected.as_bytes());
    }
}
