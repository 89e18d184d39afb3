//! Listing and checking algorithms.

use std::{cell::RefCell, io::Cursor, num::NonZeroUsize};

use fewest::cube::MoveSet;
use fewest::internal::{AlgsQuestion, Cases, CheckedAlg, CheckedAlgs, Input, Rank, SheetSummary, picture, set_of};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::values::{Answer, Kept, Notes, option, parse, plain_object, whole};

thread_local! {
    static QUESTIONS: RefCell<Kept<(Rank, MoveSet, u64, u64), AlgsQuestion>> = const { RefCell::new(Kept::new()) };
}

pub(crate) fn input(bytes: Vec<u8>, name: &str) -> Input {
    let size = bytes.len() as u64;
    let mut input = Input::new(Cursor::new(bytes), name.to_owned(), None);
    input.size = Some(size);
    input
}

#[wasm_bindgen]
pub fn algs(
    text: &str,
    is_like: bool,
    top: Option<String>,
    longest: Option<String>,
    moves: Option<String>,
    rank: Option<String>,
    notes: &Notes,
) -> Answer {
    let (top, longest) =
        (whole("top", top.as_deref())?.unwrap_or(5), whole("longest", longest.as_deref())?.unwrap_or(12));
    let asked = (option(rank.as_deref())?, option(moves.as_deref())?, top, longest);
    QUESTIONS.with_borrow_mut(|questions| {
        let question =
            questions.get(asked, |&(rank, moves, top, longest)| AlgsQuestion::new(rank, moves, top, longest))?;
        Ok(plain_object(&if is_like {
            vec![question.like(text, |note| notes.add(note))?]
        } else {
            question.for_cases(&parse(text)?, NonZeroUsize::MIN).collect()
        }))
    })
}

#[wasm_bindgen]
pub fn check(alg: &str, notes: &Notes) -> JsValue {
    let checked = CheckedAlgs::of_texts(&[alg]);
    checked.notes().for_each(|note| notes.add(note));
    plain_object(&checked.algs().next())
}

/// `for_page` adds the summary in words, and the right algorithms in plain notation.
#[wasm_bindgen(js_name = checkSheet)]
pub fn check_sheet(sheet: Vec<u8>, for_page: bool, notes: &Notes) -> Answer {
    #[derive(Serialize)]
    struct Fields<'a> {
        algs: Vec<CheckedAlg<'a>>,
        summary: &'a SheetSummary,
        #[serde(flatten)]
        more: Option<More>,
    }
    #[derive(Serialize)]
    struct More {
        words: String,
        right: Vec<(String, String)>,
    }
    let checked = CheckedAlgs::of_sheet(input(sheet, "the sheet"))?;
    checked.notes().for_each(|note| notes.add(note));
    let right = || checked.right_algs(|_| ()).iter().map(|(case, alg)| (case.to_string(), alg.to_string())).collect();
    let (summary, algs) =
        (&checked.summary(), checked.algs().filter(|alg| !for_page || alg.message.is_some()).collect());
    Ok(plain_object(&Fields {
        algs,
        summary,
        more: for_page.then(|| More { words: summary.to_string(), right: right() }),
    }))
}

/// For the page: each case with its picture, and what its set's bottom is like.
#[wasm_bindgen]
pub fn pictures(cases: &str) -> Answer {
    #[derive(Serialize)]
    struct Pictured {
        case: String,
        svg: String,
        bottom: String,
    }
    let pictured = |case: fewest::cube::Case| Pictured {
        case: case.to_string(),
        svg: picture(case, case.cube().stickers()).to_top_svg(),
        bottom: set_of(case).1,
    };
    Ok(plain_object(&parse::<Cases>(cases)?.each().map(pictured).collect::<Vec<Pictured>>()))
}

/// The same list in the fewest words.
#[wasm_bindgen(js_name = nameCases)]
pub fn name_cases(cases: &str) -> Result<String, crate::values::Refusal> {
    Ok(format!("{:#}", parse::<Cases>(cases)?))
}
