//! Solving, and what the page needs to draw and paint a cube.

use std::cell::RefCell;

use fewest::cube::{Cube, Goal, Metric, MoveSet, Scrambler, Stickers};
use fewest::internal::Question;
use wasm_bindgen::prelude::*;

use crate::values::{Answer, Kept, Notes, Refusal, form, option, parse, plain_object, whole};

/// The metric, the goal, the moves, how many extra moves to list, and whether to give steps.
type Asked = (Metric, Goal, MoveSet, Option<u64>, bool);

thread_local! {
    static QUESTIONS: RefCell<Kept<Asked, Question>> = const { RefCell::new(Kept::new()) };
    static SCRAMBLER: RefCell<Option<Scrambler>> = const { RefCell::new(None) };
}

#[wasm_bindgen]
#[expect(clippy::too_many_arguments, reason = "`lib/` names them")]
pub fn solve(
    text: &str,
    is_stickers: bool,
    metric: Option<String>,
    goal: Option<String>,
    pattern: Option<String>,
    moves: Option<String>,
    extra: Option<String>,
    steps: bool,
    each_color: bool,
    notes: &Notes,
) -> Answer {
    let cube = form(is_stickers).read_one(text, |note| notes.add(note))?;
    let goal = pattern.map_or_else(|| option(goal.as_deref()), |pattern| parse(&pattern).map(Goal::Pattern))?;
    let asked = (option(metric.as_deref())?, goal, option(moves.as_deref())?, whole("extra", extra.as_deref())?, steps);
    QUESTIONS.with_borrow_mut(|questions| {
        let ask = |&(metric, goal, moves, extra, steps): &Asked| {
            Question::new(metric, goal, moves).with_steps(steps).with_listing(extra)
        };
        let answer = questions.get(asked, ask)?.solve(cube)?;
        Ok(plain_object(&if each_color { answer.with_each_color() } else { answer }))
    })
}

/// The stickers that a scramble makes.
#[wasm_bindgen(js_name = readScramble)]
pub fn read_scramble(text: &str, notes: &Notes) -> Result<String, Refusal> {
    Ok(form(false).read_one(text, |note| notes.add(note))?.stickers().to_string())
}

/// The 24 symbols of a text, whether or not they make a cube.
#[wasm_bindgen(js_name = readStickers)]
pub fn read_stickers(text: &str) -> Result<String, Refusal> {
    Ok(parse::<Stickers>(text)?.with_one_case().to_string())
}

/// The cube that an impossible one's error advises.
#[wasm_bindgen]
pub fn repaired(stickers: &str) -> Result<Option<String>, Refusal> {
    Ok(parse::<Stickers>(stickers)?.repairs().first().map(|cube| cube.stickers().to_string()))
}

#[wasm_bindgen(js_name = withForced)]
pub fn with_forced(stickers: &str) -> Result<String, Refusal> {
    Ok(parse::<Stickers>(stickers)?.with_forced().to_string())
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

/// Only the first call's seed is used.
#[wasm_bindgen(js_name = randomScramble)]
pub fn random_scramble(seed: u64) -> Option<String> {
    SCRAMBLER
        .with_borrow_mut(|scrambler| Some(scrambler.get_or_insert_with(|| Scrambler::new(seed)).next()?.to_string()))
}
