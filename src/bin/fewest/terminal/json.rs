//! One JSON object a line, with nothing in it that a terminal would obey.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use super::printable::is_unprintable;

pub(crate) fn write_line(out: &mut impl Write, answer: &impl Serialize) -> io::Result<()> {
    answer.serialize(&mut Serializer::with_formatter(&mut *out, Escaping))?;
    out.write_all(b"\n")
}

/// JSON itself escapes only the control characters below the space.
struct Escaping;

impl Formatter for Escaping {
    #[inline(always)]
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, text: &str) -> io::Result<()> {
        // With no early exit, the compiler checks many bytes at once.
        if text.bytes().fold(0, u8::max) < 0x7f { out.write_all(text.as_bytes()) } else { write_escaped(out, text) }
    }
}

#[cold]
fn write_escaped<W: ?Sized + Write>(out: &mut W, mut text: &str) -> io::Result<()> {
    while let Some((at, c)) = text.char_indices().find(|&(_, c)| is_unprintable(c)) {
        write!(out, "{}\\u{:04x}", &text[..at], u32::from(c))?;
        text = &text[at + c.len_utf8()..];
    }
    out.write_all(text.as_bytes())
}
