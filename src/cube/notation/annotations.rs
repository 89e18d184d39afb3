//! What stands around the moves without being one: labels, times, tags, dates and comments.
//!
//! Each function accepts one exact shape, so that a mistyped move is never taken for an annotation.

use super::assumptions::{Assumption, Assumptions};
use crate::cube::cursor::Cursor;

/// What a chat puts round code, and round bold and italic text.
const MARKS: [char; 3] = ['`', '*', '_'];

/// Steps over the start of a line such as `12. (DNF(3.10)[oops])` or `> **2x2:**`.
pub(super) fn eat_heading(cursor: &mut Cursor<'_>, assumptions: &mut Assumptions) {
    cursor.eat_while(|c| c.is_whitespace() || c == '>');
    // Competitions label their extra scrambles E1 and E2. But E2 is a move too, and E1 hardly ever.
    let mut e = *cursor;
    let is_e1 = e.attempt(|c| c.eat("Ee") && c.eat("1") && c.eat(" "));
    let is_move = e.attempt(|c| {
        c.eat("Ee")
            && {
                c.eat_spaces();
                c.eat_digits()
            }
            && c.eat(" ")
    });
    if is_e1 {
        assumptions.add(Assumption::E1IsLabel);
    }
    if (is_e1 || !is_move) && cursor.eat_numbering() {
        cursor.attempt(timer_result);
    }
    cursor.attempt(label);
}

/// `Scramble:`, `2x2:` or `2x2x2 scramble:`, perhaps in bold.
fn label(c: &mut Cursor<'_>) -> bool {
    c.eat_while(char::is_whitespace);
    let mut marks = c.eat_while(|c| c == '*');
    let has_size = c.attempt(|c| c.eat("2") && c.eat("xX×") && c.eat("2"));
    if has_size {
        c.attempt(|c| c.eat("xX×") && c.eat("2"));
        c.eat_spaces();
    }
    let mut eat_marks = |c: &mut Cursor<'_>| {
        while marks > 0 && c.eat("*") {
            marks -= 1
        }
    };
    let is_label = (c.eat_word("scramble") || has_size) && {
        eat_marks(c);
        c.eat(":")
    };
    eat_marks(c);
    is_label && marks == 0
}

/// If the moves stand between marks, narrows the cursor to them and returns one for what follows.
pub(super) fn enter_marks<'a>(cursor: &mut Cursor<'a>) -> Option<Cursor<'a>> {
    let (text, inside) = (cursor.text, cursor.rest().trim_start_matches(MARKS));
    let start = text.len() - inside.len();
    let closing: String = text[cursor.at..start].chars().rev().collect();
    let end = start + inside.split("//").next()?.rfind(&closing).filter(|&length| length > 0 && !closing.is_empty())?;
    *cursor = Cursor::at(&text[..end], start);
    Some(Cursor::at(text, end + closing.len()))
}

/// Steps over a smart cube's time stamp, as in `R@210`.
pub(super) fn eat_time_stamp(cursor: &mut Cursor<'_>) {
    cursor.attempt(|c| c.eat("@") && c.eat_digits() && !c.eat("-/:."));
}

/// A timer's result: `4.29`, `1:02.50+`, `DNF(3.10)`, perhaps with a comment and in brackets.
pub(super) fn timer_result(c: &mut Cursor<'_>) -> bool {
    c.eat_spaces();
    let bracketed = c.eat("(");
    if c.eat_word("DNF") || c.eat_word("DNS") {
        c.attempt(|c| c.eat("(") && time(c) && c.eat(")"));
    } else if !time(c) {
        return false;
    }
    // A solve timed in phases reads `4.29=1.10+3.19`.
    if c.eat("=") {
        while c.attempt(time) {}
    }
    let closes = |c: &mut Cursor<'_>, gap: usize| {
        (!bracketed || c.eat(")")) && (c.eat("\t") || c.eat_spaces() >= gap || c.peek().is_none())
    };
    if !c.eat("[") {
        return closes(c, 1);
    }
    // A comment may hold brackets of its own. The timer leaves a wide gap after the real end.
    [2, 1].into_iter().any(|gap| {
        c.attempt(|c| {
            while c.peek().is_some() {
                if c.attempt(|c| c.eat("]") && closes(c, gap)) {
                    return true;
                }
                c.advance();
            }
            false
        })
    })
}

fn time(c: &mut Cursor<'_>) -> bool {
    if !(c.eat_digits() && c.eat(".:,") && c.eat_digits()) {
        return false;
    }
    while c.attempt(|c| c.eat(".:,") && c.eat_digits()) {}
    if c.eat("+") {
        c.attempt(|c| c.eat("2") && !c.peek().is_some_and(|next| next.is_ascii_digit() || next == '.'));
    }
    true
}

/// Steps over a solver's length tag, such as `(9f*)` or `(11 HTM)`, at the end of the moves.
/// A bare `(9)` could be a repeat, so it must equal `length`.
pub(super) fn eat_length_tag(cursor: &mut Cursor<'_>, length: Option<usize>) -> bool {
    const UNITS: [&str; 10] = ["moves", "move", "htm", "qtm", "stm", "etm", "f", "q", "h", "s"];
    cursor.attempt(|c| {
        if !c.eat("(") {
            return false;
        }
        loop {
            let start = c.at;
            if !c.eat_digits() {
                return false;
            }
            let is_length = length.is_some() && c.text[start..c.at].parse().ok() == length;
            c.eat_spaces();
            if !UNITS.iter().any(|unit| c.eat_word(unit)) && !is_length {
                return false;
            }
            c.eat("*");
            if !c.eat(",/") {
                break;
            }
            c.eat_spaces();
        }
        c.eat(")") && ends_line(*c)
    })
}

/// Steps over a date such as `@2024-01-25 02:52:12` or `@N/A` at the end of the moves.
pub(super) fn eat_date(cursor: &mut Cursor<'_>) -> bool {
    cursor.attempt(|c| {
        c.eat("@") && (c.eat_word("N/A") || c.eat_digits()) && {
            c.eat_while(|c| matches!(c, '0'..='9' | ' ' | '-' | '/' | ':' | '.'));
            ends_line(*c)
        }
    })
}

/// Steps over a comment that runs to the end of the line.
pub(super) fn eat_line_comment(cursor: &mut Cursor<'_>) -> bool {
    // `#3` is a list's numbering and `#N/A` or `#REF!` a spreadsheet's error. Neither may vanish.
    let is_error_value = |mut c: Cursor<'_>| {
        c.eat_word("N/A") || (c.eat_while(|c| c.is_uppercase() || "/0".contains(c)) > 2 && c.eat("!?"))
    };
    let found = cursor.eat_word("//") || cursor.attempt(|c| c.eat("#") && !is_error_value(*c) && !c.eat_digits());
    if found {
        cursor.eat_while(|c| c != '\n');
    }
    found
}

fn ends_line(mut c: Cursor<'_>) -> bool {
    c.eat_spaces();
    matches!(c.peek(), None | Some('\n' | '@' | '#' | '/' | '.' | '"'))
}
