//! Any input gets the same answers or error, with or without explanations and wherever it is cut.
//! One that validates is within the statement's limits, and its answers pass a comparison.
#![no_main]

use std::io::Cursor;

use fewest::internal::{Compared, Input, Verdict, validate};
use fewest::judge::{Answer, Judge, Problem};
use fewest::numbers::Board;

fn texts(answers: Vec<Answer>) -> Vec<String> {
    answers.iter().map(|answer| answer.text().to_owned()).collect()
}

libfuzzer_sys::fuzz_target!(|input: (u8, u8, &str)| {
    let (choice, cut, text) = input;
    let problem = Problem::ALL[usize::from(choice) % Problem::ALL.len()];
    // Past the statement's limit, a cf134b answer may rightly take a second.
    let judge = || Judge::new(problem).strict(choice & 64 != 0 || problem == Problem::Cf134b).any_colors(choice > 127);
    let (mut in_parts, mut answers) = (judge().explain(true), Vec::new());
    let (first, second) = text.split_at(text.floor_char_boundary(cut.into()));
    let fed = in_parts.feed(first, &mut answers).and_then(|()| in_parts.feed(second, &mut answers));
    let result = fed.and_then(|()| in_parts.finish(&mut answers)).map(|()| texts(answers));
    assert_eq!(result, judge().answer_all(text).map(texts));

    let verdict = |output: &str| {
        let input = |text: &str| Input::new(Cursor::new(text.to_owned()), String::new(), "utf-8".parse().ok());
        Compared::of(judge, input(text), input(output), |_| {}).map(|compared| compared.verdict)
    };
    let against_itself = verdict(text);
    if validate(problem, text.as_bytes(), "").is_ok() {
        let answers = texts(judge().strict(true).answer_all(text).unwrap());
        assert!(against_itself.is_ok() && verdict(&answers.join("\r\n")) == Ok(Verdict::Passed));
    }

    match text.parse::<Board>() {
        Ok(board) => assert_eq!(board.to_string().parse(), Ok(board)),
        Err(error) => assert!(text.get(error.span().unwrap()).is_some()),
    }
});
