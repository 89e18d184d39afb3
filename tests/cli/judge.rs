use std::fs;

use serde_json::json;

use crate::{Ran, as_saved, command, feed};

const NUMBERS: &str = "2\n6 10 15 7 13 26\n17 1967 1983 3 3 3\n";

fn cubes(cases: &[&str]) -> String {
    let line = |face: &str| face.chars().map(String::from).collect::<Vec<String>>().join(" ") + "\n";
    format!("{}\n{}", cases.len(), cases.iter().flat_map(|case| case.split(' ')).map(line).collect::<String>())
}

#[test]
fn both_samples_get_the_judges_bytes_however_they_were_saved() {
    let sample = cubes(&[
        "1111 2222 3333 4444 5555 6666",
        "6666 1111 2222 3333 5555 4444",
        "1414 2121 3232 4343 5555 6666",
        "1313 2424 3131 4242 5555 6666",
    ]);
    for (problem, input, output) in
        [("hdu5983", sample.as_str(), "YES\nYES\nYES\nNO\n"), ("number-game", NUMBERS, "No\nYes\n")]
    {
        for bytes in as_saved(input).into_iter().chain(as_saved(&input.replace(' ', "\u{a0}\t"))) {
            assert_eq!(
                feed(&format!("judge {problem} -"), bytes),
                Ran { code: 0, out: output.into(), err: String::new() }
            );
        }
    }
}

#[test]
fn json_has_each_witness_or_reason() {
    let answers = feed("judge zoj3180 --json", NUMBERS).objects();
    assert_eq!(answers[0]["reason"]["kind"], "misses-start");
    assert_eq!(answers[1], json!({"case": 2, "answer": "Yes", "moves": "130"}));
    let answer = feed("judge pocket-cube --json", cubes(&["1414 2121 3232 4343 5555 6666"])).object();
    assert_eq!(answer, json!({"case": 1, "answer": "YES", "turn": "R"}));
}

#[test]
fn the_colour_rule_gets_one_note() {
    let input = cubes(&["1111 1111 1111 1111 1111 1111"; 3]);
    let ran = feed("judge pocket-cube", &input);
    assert_eq!((ran.result(), ran.err.matches("--any-colors").count()), ((0, "NO\nNO\nNO\n"), 1));
    assert_eq!(feed("judge pocket-cube --any-colors", &input).result(), (0, "YES\nYES\nYES\n"));
}

#[test]
fn bad_input_ends_the_answers_with_an_error() {
    let input = "3\n2 2 3 2 2 2\n2 2 three 2 2 2\n2 2 3 2 2 2\n";
    let ran = feed("judge number-game", input);
    assert_eq!(ran.result(), (2, "Yes\n"));
    assert!(ran.err.starts_with("error: line 3, case 2: `three`"), "{ran:?}");
    assert_eq!(feed("judge number-game --json", input).objects()[1]["error"]["kind"], "bad-number");
    assert_eq!(feed("judge number-game --strict", "1\n1000000 1 1 1 1 1").result(), (2, ""));
    assert_eq!(feed("judge cf887c", "1 ".repeat(24)).result(), (2, ""));
    assert_eq!(feed("judge number-game no-such-file --json", "").object()["error"]["kind"], "io");
}

#[test]
fn written_tests_pass_the_strict_judge_and_spare_a_full_folder() {
    let folder = tempfile::tempdir().unwrap();
    let write = || Ran::of(command("tests pocket-cube --seed 3").arg(folder.path()), "");
    assert_eq!(write().code, 0);
    let inputs = |part: &str| {
        let paths = fs::read_dir(folder.path().join(part)).unwrap().map(|entry| entry.unwrap().path());
        paths.filter(|path| path.extension().unwrap() == "in").collect::<Vec<_>>()
    };
    assert_eq!(inputs("sample").len(), 1);
    assert!(inputs("secret").iter().any(|path| path.to_str().unwrap().ends_with("-near-miss.in")));
    for path in [inputs("sample"), inputs("secret")].concat() {
        let answer = fs::read_to_string(path.with_extension("ans")).unwrap();
        assert_eq!(Ran::of(command("judge pocket-cube --strict").arg(&path), "").result(), (0, answer.as_str()));
    }
    let again = write();
    assert!(again.code == 2 && again.err.contains("not empty"));
}
