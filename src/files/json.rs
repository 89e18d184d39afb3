//! JSON values with their places. A value is a slice of the text, so no tree is ever built.

use std::{borrow::Cow, fmt};

use serde::de::{Deserializer as _, MapAccess, SeqAccess, Visitor};
use serde_json::{Deserializer, value::RawValue};

use crate::{Error, ErrorKind};

/// One value, which is known to be valid.
#[derive(Clone, Copy)]
pub(crate) struct Json<'a>(&'a str);

impl<'a> Json<'a> {
    /// The values of a text: usually one, or one a line.
    pub(crate) fn values(text: &'a str) -> impl Iterator<Item = Result<Self, Error>> {
        Deserializer::from_str(text).into_iter::<&RawValue>().map(|value| value.map(Self::of).map_err(unreadable))
    }

    fn of(value: &'a RawValue) -> Self {
        Self(value.get())
    }

    pub(crate) fn source(self) -> &'a str {
        self.0
    }

    pub(crate) fn is_array(self) -> bool {
        self.0.starts_with('[')
    }

    pub(crate) fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    pub(crate) fn string(self) -> Option<Cow<'a, str>> {
        let inside = self.0.strip_prefix('"')?.strip_suffix('"')?;
        if inside.contains('\\') { serde_json::from_str(self.0).ok().map(Cow::Owned) } else { Some(inside.into()) }
    }

    /// As a table would show it: null is blank.
    pub(crate) fn text(self) -> Cow<'a, str> {
        self.string().unwrap_or(if self.0 == "null" { "" } else { self.0 }.into())
    }

    /// Visits an object's members, or an array's with an empty key, until one fails.
    pub(crate) fn for_each(self, visit: impl FnMut(&str, Self) -> Result<(), Error>) -> Result<(), Error> {
        let mut members = Members { visit, failure: None };
        if !self.is_array() && !self.is_object() {
            return Ok(());
        }
        let result = Deserializer::from_str(self.0).deserialize_any(&mut members);
        members.failure.map_or(result.map_err(unreadable), Err)
    }

    /// An object's member.
    pub(crate) fn get(self, wanted: &str) -> Option<Self> {
        self.find(|_, key| key == wanted)
    }

    /// An array's member.
    pub(crate) fn at(self, wanted: usize) -> Option<Self> {
        self.find(|index, _| index == wanted).filter(|_| self.is_array())
    }

    fn find(self, is_wanted: impl Fn(usize, &str) -> bool) -> Option<Self> {
        let (mut found, mut index) = (None, 0);
        let visit = |key: &str, value: Self| {
            found = found.or(is_wanted(index, key).then_some(value));
            index += 1;
            Ok(())
        };
        self.for_each(visit).ok().and(found)
    }
}

fn unreadable(error: serde_json::Error) -> Error {
    Error::new(ErrorKind::BadExport, format!("this JSON can't be read: {error}"))
}

struct Members<F> {
    visit: F,
    failure: Option<Error>,
}

impl<'a, F: FnMut(&str, Json<'a>) -> Result<(), Error>> Visitor<'a> for &mut Members<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut array: A) -> Result<(), A::Error> {
        while self.failure.is_none()
            && let Some(value) = array.next_element()?
        {
            self.failure = (self.visit)("", Json::of(value)).err();
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<(), A::Error> {
        while self.failure.is_none()
            && let Some((key, value)) = object.next_entry()?
        {
            self.failure = (self.visit)(&Json::of(key).text(), Json::of(value)).err();
        }
        Ok(())
    }
}

/// Finds the lines of a text's values, in linear time if they are asked for in order.
pub(crate) struct LineFinder<'a> {
    text: &'a str,
    counted_to: usize,
    line: u64,
}

impl<'a> LineFinder<'a> {
    pub(crate) fn new(text: &'a str, first_line: u64) -> Self {
        Self { text, counted_to: 0, line: first_line }
    }

    /// A value from elsewhere, or from further up, gets the line of the one before.
    pub(crate) fn line_of(&mut self, value: Json<'_>) -> u64 {
        let start = value.0.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        if let Some(between) = self.text.as_bytes().get(self.counted_to..start) {
            self.line += memchr::memchr_iter(b'\n', between).count() as u64;
            self.counted_to = start;
        }
        self.line
    }
}
