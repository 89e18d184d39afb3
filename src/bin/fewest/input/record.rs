//! Splitting one row of a table into fields.
//!
//! A CSV library would let one stray quote swallow the rows after it. Here a quote that isn't
//! properly closed is an ordinary character, so a bad row costs only itself.

use std::borrow::Cow;

use super::layout::is_blank;

pub(super) struct Record<'a> {
    pub(super) fields: Vec<Cow<'a, str>>,
    /// The columns that open a quote and don't close it.
    pub(super) unclosed: Vec<usize>,
    /// In bytes, with the line break.
    pub(super) length: usize,
}

impl<'a> Record<'a> {
    /// The first record of the text. None if a quote is still open and the text may go on.
    pub(super) fn split(text: &'a str, separator: char, is_complete: bool) -> Option<Self> {
        let (mut fields, mut unclosed, mut rest) = (Vec::new(), Vec::new(), text);
        let is_padding = |c: char| c != separator && c != '\n' && is_blank(c);
        loop {
            let mut quoted = None;
            if let Some(inside) = rest.trim_start_matches(is_padding).strip_prefix('"') {
                let end = closing_quote(inside);
                if end.is_none() && !is_complete {
                    return None;
                }
                quoted = end.map(|end| (&inside[..end], inside[end + 1..].trim_start_matches(is_padding)));
                quoted.take_if(|(_, after)| !(after.is_empty() || after.starts_with([separator, '\n'])));
                unclosed.extend(quoted.is_none().then_some(fields.len()));
            }
            let (field, after) =
                quoted.unwrap_or_else(|| rest.split_at(rest.find([separator, '\n']).unwrap_or(rest.len())));
            fields.push(if quoted.is_some() { field.replace("\"\"", "\"").into() } else { field.into() });
            match after.strip_prefix(separator) {
                Some(next) => rest = next,
                None => return Some(Self { fields, unclosed, length: text.len().min(text.len() - after.len() + 1) }),
            }
        }
    }
}

/// The first quote that is not doubled.
fn closing_quote(text: &str) -> Option<usize> {
    let mut at = text.find('"')?;
    while text[at + 1..].starts_with('"') {
        at += 2 + text[at + 2..].find('"')?;
    }
    Some(at)
}
