//! One-line JSON objects, with lists that can be streamed.

use std::fmt::{self, Display, Write as _};
use std::io::{self, Write};

use fewest::Reason;

use crate::screen::is_unprintable;

/// The text of an object so far, without its closing brace.
pub(crate) struct Object(String);

/// Displays as a JSON string, in which nothing is left that a terminal would obey.
pub(crate) struct Quoted<T>(pub(crate) T);

impl Object {
    pub(crate) fn new() -> Self {
        let mut text = String::with_capacity(128);
        text.push('{');
        Self(text)
    }

    /// Adds a value that displays as JSON: a number, a boolean or an object.
    pub(crate) fn value(mut self, key: &str, value: impl Display) -> Self {
        self.0.extend([if self.0.len() > 1 { ",\"" } else { "\"" }, key, "\":"]);
        let _ = write!(self.0, "{value}");
        self
    }

    pub(crate) fn text(self, key: &str, text: impl Display) -> Self {
        self.value(key, Quoted(text))
    }

    pub(crate) fn list(self, key: &str, values: impl IntoIterator<Item = impl Display>) -> Self {
        self.value(key, list(values))
    }

    pub(crate) fn reason(self, reason: &Reason) -> Self {
        self.value("reason", Self::new().text("kind", reason.kind().name()).text("message", reason))
    }

    /// Writes the object as a line, with a last list that need not fit in memory.
    pub(crate) fn write_with_list(
        self,
        out: &mut impl Write,
        key: &str,
        values: impl Iterator<Item = impl Display>,
    ) -> io::Result<()> {
        out.write_all(self.value(key, '[').0.as_bytes())?;
        for (index, value) in values.enumerate() {
            write!(out, "{}{value}", if index == 0 { "" } else { "," })?;
        }
        out.write_all(b"]}\n")
    }
}

pub(crate) fn list(values: impl IntoIterator<Item = impl Display>) -> String {
    format!("[{}]", values.into_iter().map(|value| value.to_string()).collect::<Vec<String>>().join(","))
}

impl Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)?;
        f.write_char('}')
    }
}

impl<T: Display> Display for Quoted<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        write!(Escaping(f), "{}", self.0)?;
        f.write_char('"')
    }
}

struct Escaping<'a, 'b>(&'a mut fmt::Formatter<'b>);

impl fmt::Write for Escaping<'_, '_> {
    fn write_str(&mut self, mut text: &str) -> fmt::Result {
        while let Some((at, c)) = text.char_indices().find(|&(_, c)| matches!(c, '"' | '\\') || is_unprintable(c)) {
            self.0.write_str(&text[..at])?;
            match c {
                '"' | '\\' | '\n' => write!(self.0, "{}", c.escape_default())?,
                _ => write!(self.0, "\\u{:04x}", u32::from(c))?,
            }
            text = &text[at + c.len_utf8()..];
        }
        self.0.write_str(text)
    }
}
