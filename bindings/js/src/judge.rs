//! Contest problems.

use fewest::internal::{Compared, Judged, judge_file};
use fewest::judge::{Judge, Problem};
use js_sys::Array;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::algs::input;
use crate::values::{Answer, Notes, parse, plain_object};

#[derive(Serialize)]
struct Explained<'a> {
    #[serde(flatten)]
    judged: &'a Judged<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    words: Option<String>,
}

/// `in_words` adds each case's witness or reason as a sentence, for the page.
#[wasm_bindgen]
pub fn judge(problem: &str, bytes: Vec<u8>, strict: bool, any_colors: bool, in_words: bool, notes: &Notes) -> Answer {
    let (judge, answers) =
        (Judge::new(parse(problem)?).strict(strict).any_colors(any_colors).explain(true), Array::new());
    let keep = |cases: &[Judged<'_>]| {
        for judged in cases {
            let words = judged.answer.explanation().filter(|_| in_words).map(|words| words.to_string());
            answers.push(&plain_object(&Explained { judged, words }));
        }
        Ok(())
    };
    judge_file(judge, input(bytes, "the input"), |note| notes.add(note), keep)?;
    Ok(answers.into())
}

/// For the page: as `judge --output`.
#[wasm_bindgen]
pub fn compare(problem: &str, question: Vec<u8>, output: Vec<u8>) -> Answer {
    let problem: Problem = parse(problem)?;
    Ok(plain_object(&Compared::of(
        || Judge::new(problem),
        input(question, "the input"),
        input(output, "the output"),
        |_| (),
    )?))
}
