//! What to say about something that is not notation.

use std::ops::Range;

use crate::cube::cursor::Cursor;
use crate::text::quote;
use crate::{Error, ErrorKind};

/// The error for whatever stands at the cursor.
pub(super) fn unexpected(cursor: Cursor<'_>) -> Error {
    use ErrorKind::{Ambiguous, BadToken, MiddleLayer, UnbalancedBracket};
    let found = cursor.peek().unwrap_or_default();
    let span = offending_span(cursor, found);
    let text = quote(&cursor.text[span.clone()]);
    let one_letter = span == cursor.span();
    let (kind, message, hint) = match found {
        'M' | 'E' | 'S' | 'm' | 'e' | 's' if one_letter => {
            (MiddleLayer, "turns a middle layer, and a 2x2x2 has none", "check that this is a 2x2x2 scramble")
        }
        '/' | '|' => (Ambiguous, "offers alternatives", "keep just one of them"),
        ')' | ']' => (UnbalancedBracket, "closes no bracket of its kind", "remove it, or add the opening one"),
        '0'..='9' => {
            (BadToken, "follows no move", "write an amount right after its move, as in U2, or number a line as `1.`")
        }
        '\'' => (BadToken, "is a prime that belongs to no move", "write one prime after a move, as in R'"),
        ',' => (BadToken, "starts a third part of a commutator", "write [A, B], or use round brackets for a list"),
        ':' => (BadToken, "is not inside a conjugate", "write a conjugate as [A: B]"),
        _ => (BadToken, "is not a move", "moves are R, U, F, L, D, B, x, y and z; start a comment with //"),
    };
    Error::new(kind, format!("{text} {message}")).with_hint(hint).at(span)
}

/// A whole number, a whole word if the letters can't be moves run together, or one character.
fn offending_span(cursor: Cursor<'_>, found: char) -> Range<usize> {
    let mut end = cursor;
    if found.is_ascii_digit() {
        end.eat_digits();
    } else if found.is_alphabetic() {
        let text = cursor.text;
        let start = text[..cursor.at].trim_end_matches(char::is_alphabetic).len();
        end.eat_while(char::is_alphabetic);
        if !text[start..end.at].chars().all(|c| "URFDLBMESxyz".contains(c)) {
            return start..end.at;
        }
        return cursor.span();
    }
    cursor.at..end.at.max(cursor.span().end)
}
