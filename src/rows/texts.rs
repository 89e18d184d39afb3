//! What kind of text a line or a field is, short of reading its cube.

use crate::cube::{Form, Notation, Stickers};
use crate::text::is_blank;

pub(super) const FACES: [char; 6] = ['R', 'U', 'F', 'L', 'D', 'B'];

pub(super) fn is_cube(text: &str, form: Form) -> bool {
    match form {
        Form::Scramble => Notation::parse(text).is_ok_and(|notation| !notation.is_empty()),
        // A title or a header may have 24 characters too, but not so few different ones.
        Form::Stickers => text.parse::<Stickers>().is_ok_and(|stickers| {
            let symbols = stickers.symbols().map(|symbol| symbol.to_ascii_uppercase());
            (0..24).filter(|&place| !symbols[..place].contains(&symbols[place])).count() <= 8
        }),
    }
}

/// A cube, or a mistyped scramble: two moves before its first fault, or one before a fault of one character.
pub(super) fn resembles_cube(text: &str, form: Form) -> bool {
    // Most fields are numbers and dates, and a parser's error is slow to make.
    if form == Form::Scramble && text.is_ascii() && !text.contains(|c: char| FACES.contains(&c.to_ascii_uppercase())) {
        return false;
    }
    is_cube(text, form)
        || (form == Form::Scramble
            && Notation::parse(text).err().and_then(|error| error.span()).is_some_and(|fault| {
                let (start, is_short) = (&text[..fault.start], text[fault].chars().count() == 1);
                start.matches(FACES).count() + usize::from(is_short && start.ends_with(' ')) >= 2
                    && is_cube(start, form)
            }))
}

/// As [`resembles_cube`], but not a lone letter or a word such as `by`, which may be anything.
pub(super) fn holds_moves(text: &str, form: Form) -> bool {
    resembles_cube(text, form)
        && (form == Form::Stickers || text.matches(FACES).count() >= 2 || text.trim().contains(' '))
}

pub(super) fn is_comment(text: &str) -> bool {
    text.trim_start_matches(is_blank).starts_with(['#', '/'])
        && Notation::parse(text).is_ok_and(|notation| notation.is_empty())
}

/// The fence round a block that was copied from a chat, or the rule under a Markdown table's header.
pub(super) fn is_markup(text: &str) -> bool {
    let text = text.trim_matches(is_blank);
    matches!(text.strip_prefix("```"), Some("" | "text" | "txt" | "csv" | "tsv" | "json" | "md" | "markdown"))
        || (text.contains("--") && text.chars().all(|c| "-:| ".contains(c)))
}

/// Whether a timer's scramble has the length of a 3x3x3's, or a Pyraminx's tip at its end.
pub(super) fn is_foreign_scramble(text: &str) -> bool {
    let has_tip = text.starts_with(FACES) && text.trim_end_matches('\'').ends_with(['u', 'l', 'r', 'b']);
    // Most scrambles that are long in bytes have few moves, and their capitals are quick to count.
    let is_long = || text.bytes().filter(u8::is_ascii_uppercase).count() > 15 && text.matches(FACES).count() > 15;
    (has_tip || (text.len() > 30 && is_long())) && !text.contains(['/', '#'])
}
