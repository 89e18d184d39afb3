//! Answers cross to JavaScript as the command line's JSON would, and errors are thrown.

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("answers.d.ts");

pub(crate) fn plain_object(answer: &impl Serialize) -> JsValue {
    answer.serialize(&Serializer::json_compatible()).unwrap_throw()
}

/// The library's error. It is thrown.
#[wasm_bindgen(getter_with_clone)]
pub struct Refusal {
    pub kind: String,
    pub message: String,
    pub hint: Option<String>,
    pub suspects: Vec<usize>,
    /// The text before the fault, the fault, and the text after it; or nothing.
    pub place: Vec<String>,
}

impl Refusal {
    pub(crate) fn about(text: &str, error: &fewest::Error) -> Self {
        let place = error.span().map(|span| [&text[..span.start], &text[span.clone()], &text[span.end..]]);
        Self {
            kind: error.kind().name().to_owned(),
            message: error.message().to_owned(),
            hint: error.hint().map(str::to_owned),
            suspects: error.suspects().to_vec(),
            place: place.into_iter().flatten().map(str::to_owned).collect(),
        }
    }
}

pub(crate) fn parse<T: std::str::FromStr<Err = fewest::Error>>(text: &str) -> Result<T, Refusal> {
    text.parse().map_err(|error| Refusal::about(text, &error))
}
