//! Answers cross to JavaScript as the command line's JSON would, and errors are thrown.

use std::str::FromStr;

use fewest::internal::Form;
use fewest::{Error, ErrorKind};
use js_sys::Object;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// It is told what was assumed or left out.
    pub type Notes;
    #[wasm_bindgen(method, js_name = push)]
    pub(crate) fn add(this: &Notes, note: &str);
}

pub(crate) type Answer = Result<JsValue, Refusal>;

pub(crate) fn plain_object(answer: &impl Serialize) -> JsValue {
    answer.serialize(&Serializer::json_compatible()).unwrap_throw()
}

/// The library's error, which is thrown as an `Error`.
pub struct Refusal(Error);

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Refusal> for JsValue {
    fn from(Refusal(error): Refusal) -> Self {
        #[derive(Serialize)]
        struct Fields<'a> {
            kind: &'a str,
            hint: Option<&'a str>,
            suspects: &'a [usize],
            line: Option<u64>,
            case: Option<u64>,
            /// The text before the fault, the fault, and the text after it.
            place: Option<[&'a str; 3]>,
        }
        let place = error.subject().zip(error.span());
        let place = place
            .and_then(|(text, span)| Some([text.get(..span.start)?, text.get(span.clone())?, text.get(span.end..)?]));
        let (kind, hint, suspects) = (error.kind().name(), error.hint(), error.suspects());
        let fields = Fields { kind, hint, suspects, line: error.line(), case: error.case(), place };
        Object::assign(&js_sys::Error::new(&error.to_string()), plain_object(&fields).unchecked_ref()).into()
    }
}

pub(crate) fn parse<T: FromStr<Err = Error>>(text: &str) -> Result<T, Error> {
    text.parse().map_err(|error: Error| error.about(text))
}

/// The default for an option that was left out.
pub(crate) fn option<T: FromStr<Err = Error> + Default>(text: Option<&str>) -> Result<T, Error> {
    text.map_or(Ok(T::default()), parse)
}

/// Numbers come as text, since a seed outgrows a double.
pub(crate) fn whole(name: &str, text: Option<&str>) -> Result<Option<u64>, Error> {
    let refuse = |_| Error::new(ErrorKind::Usage, format!("{name} must be a whole number from 0 to {}", u64::MAX));
    text.map(|text| text.parse().map_err(refuse)).transpose()
}

pub(crate) fn form(is_stickers: bool) -> Form {
    if is_stickers { Form::Stickers } else { Form::Scramble }
}

/// Something that is slow to make, kept with the options that it was made for.
pub(crate) struct Kept<K, T>(Vec<(K, T)>);

impl<K: PartialEq, T> Kept<K, T> {
    const MOST: usize = 6;

    pub(crate) const fn new() -> Self {
        Self(Vec::new())
    }

    pub(crate) fn get(&mut self, key: K, make: impl FnOnce(&K) -> Result<T, Error>) -> Result<&mut T, Error> {
        let kept = match self.0.iter().position(|(known, _)| *known == key) {
            Some(index) => self.0.remove(index).1,
            None => make(&key)?,
        };
        self.0.truncate(Self::MOST - 1);
        self.0.insert(0, (key, kept));
        Ok(&mut self.0[0].1)
    }
}
