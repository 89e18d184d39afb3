//! The library's answers as values that a page can show. There is no puzzle logic here.

mod cube;
mod numbers;

use wasm_bindgen::prelude::*;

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
    fn about(text: &str, error: &fewest::Error) -> Self {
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

fn parse<T: std::str::FromStr<Err = fewest::Error>>(text: &str) -> Result<T, Refusal> {
    text.parse().map_err(|error| Refusal::about(text, &error))
}
