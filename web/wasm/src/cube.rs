//! Cubes cross to the page as strings of 24 symbols.

use std::cell::RefCell;

use fewest::cube::{Cube, Goal, Metric, Notation, Scrambler, Solver, Stickers};
use wasm_bindgen::prelude::*;

use crate::{Refusal, parse};

thread_local! {
    /// A solver keeps its table, so the page keeps its solvers.
    static SOLVERS: RefCell<Vec<((Metric, Goal), Solver)>> = const { RefCell::new(Vec::new()) };
    static SCRAMBLER: RefCell<Option<Scrambler>> = const { RefCell::new(None) };
}

#[wasm_bindgen(getter_with_clone)]
pub struct Scrambled {
    pub stickers: String,
    pub notes: Vec<String>,
}

#[wasm_bindgen(getter_with_clone)]
pub struct Solved {
    pub length: u32,
    pub steps: Vec<Step>,
    /// For a face or a layer: its colour, and in words where it ends up.
    pub color: Option<String>,
    pub face: Option<String>,
    pub mirrored: bool,
}

#[wasm_bindgen(getter_with_clone)]
#[derive(Clone)]
pub struct Step {
    pub name: String,
    pub words: String,
    /// The index of the face in U R F D L B.
    pub face: usize,
    /// Clockwise quarter turns.
    pub quarters: i8,
    /// The cube after the move.
    pub stickers: String,
}

#[wasm_bindgen(js_name = readScramble)]
pub fn read_scramble(text: &str) -> Result<Scrambled, Refusal> {
    let notation = Notation::parse(text).map_err(|error| Refusal::about(text, &error))?;
    Ok(Scrambled {
        stickers: notation.cube().stickers().to_string(),
        notes: notation.notes().map(str::to_owned).collect(),
    })
}

/// The 24 symbols of a text, whether or not they make a cube.
#[wasm_bindgen(js_name = readStickers)]
pub fn read_stickers(text: &str) -> Result<String, Refusal> {
    Ok(parse::<Stickers>(text)?.to_string())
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

#[wasm_bindgen(js_name = solveCube)]
pub fn solve_cube(stickers: &str, metric: &str, goal: &str) -> Result<Solved, Refusal> {
    let refuse = |error: fewest::Error| Refusal::about(stickers, &error);
    let (start, metric, goal) = (Cube::from_stickers(stickers).map_err(refuse)?, parse(metric)?, parse(goal)?);
    let solution = SOLVERS.with_borrow_mut(|solvers| {
        let index = solvers.iter().position(|(aim, _)| *aim == (metric, goal)).unwrap_or_else(|| {
            solvers.push(((metric, goal), Solver::new(metric).with_goal(goal)));
            solvers.len() - 1
        });
        solvers[index].1.solve(&start).map_err(refuse)
    })?;
    let (mut cube, mut steps) = (start, Vec::new());
    for &turn in solution.moves() {
        cube = cube.after(&[turn]);
        steps.push(Step {
            name: turn.to_string(),
            words: turn.in_words(),
            face: turn.face() as usize,
            quarters: turn.quarter_turns(),
            stickers: cube.stickers().to_string(),
        });
    }
    let made = goal.locate(&cube);
    Ok(Solved {
        length: solution.length(),
        steps,
        color: made.map(|(symbol, _)| cube.color_name(symbol).map_or(symbol.to_string(), str::to_owned)),
        face: made.map(|(_, face)| face.in_words().to_owned()),
        mirrored: start.has_mirrored_colors(),
    })
}
