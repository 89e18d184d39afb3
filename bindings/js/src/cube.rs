//! Cubes cross to the page as strings of 24 symbols.

use std::cell::RefCell;

use fewest::cube::{Cube, Face, Goal, Metric, MoveSet, Scrambler, Stickers};
use fewest::internal::{Form, Question, Shown};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::values::{Refusal, parse, plain_object};

thread_local! {
    /// A question keeps its tables, so the page keeps its questions.
    static QUESTIONS: RefCell<Vec<Question>> = const { RefCell::new(Vec::new()) };
    static SCRAMBLER: RefCell<Option<Scrambler>> = const { RefCell::new(None) };
}

#[derive(Serialize)]
struct Read {
    #[serde(flatten)]
    cube: Shown,
    notes: Vec<String>,
}

#[wasm_bindgen(js_name = readCube, unchecked_return_type = "Read")]
pub fn read_cube(text: &str, is_stickers: bool) -> Result<JsValue, Refusal> {
    let (form, mut notes) = (if is_stickers { Form::Stickers } else { Form::Scramble }, Vec::new());
    let cube = form.read_one(text, |note| notes.push(note.to_owned())).map_err(|error| Refusal::about(text, &error))?;
    Ok(plain_object(&Read { cube: Shown { stickers: cube.stickers() }, notes }))
}

/// The 24 symbols of a text, whether or not they make a cube.
#[wasm_bindgen(js_name = readStickers)]
pub fn read_stickers(text: &str) -> Result<String, Refusal> {
    Ok(parse::<Stickers>(text)?.with_one_case().to_string())
}

/// A CSS colour for each sticker.
#[wasm_bindgen]
pub fn paints(stickers: &str) -> Result<Vec<String>, Refusal> {
    Ok(parse::<Stickers>(stickers)?.paints().map(|[red, green, blue]| format!("rgb({red} {green} {blue})")).into())
}

/// The name of one of the usual colours.
#[wasm_bindgen(js_name = colorName)]
pub fn color_name(symbol: char) -> Option<String> {
    Cube::SOLVED.color_name(symbol).map(str::to_owned)
}

/// Each place's column and then its row.
#[wasm_bindgen(js_name = netPlaces)]
pub fn net_places() -> Vec<usize> {
    Stickers::NET.into_iter().flat_map(|(column, row)| [column, row]).collect()
}

/// Only the first call's seed is used.
#[wasm_bindgen(js_name = randomScramble)]
pub fn random_scramble(seed: u64) -> Option<String> {
    SCRAMBLER
        .with_borrow_mut(|scrambler| Some(scrambler.get_or_insert_with(|| Scrambler::new(seed)).next()?.to_string()))
}

#[wasm_bindgen(js_name = solveCube, unchecked_return_type = "Solved")]
pub fn solve_cube(stickers: &str, metric: &str, goal: &str) -> Result<JsValue, Refusal> {
    let refuse = |error: fewest::Error| Refusal::about(stickers, &error);
    let (cube, metric, goal) =
        (Cube::from_stickers(stickers).map_err(refuse)?, parse::<Metric>(metric)?, parse::<Goal>(goal)?);
    QUESTIONS.with_borrow_mut(|questions| {
        let index =
            questions.iter().position(|asked| (asked.metric, asked.goal) == (metric, goal)).unwrap_or_else(|| {
                questions.push(Question::new(metric, goal, MoveSet::default()).with_steps(true));
                questions.len() - 1
            });
        Ok(plain_object(&questions[index].solve(cube).map_err(refuse)?))
    })
}

/// "top" for U, and so on.
#[wasm_bindgen(js_name = faceInWords)]
pub fn face_in_words(letter: &str) -> Option<String> {
    Face::ALL.into_iter().find(|face| face.to_string() == letter).map(|face| face.in_words().to_owned())
}
