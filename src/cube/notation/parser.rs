//! The grammar of moves. Each part is evaluated as it is read.
//!
//! ```text
//! sequence = { move | group }
//! move     = letter [ "w" ] amount
//! group    = ( "(" sequence ")" | "[" nested "]" ) amount
//! nested   = { sequence ":" } sequence [ "," sequence ]
//! ```

use super::annotations;
use super::assumptions::{Assumption, Assumptions};
use super::faults::unexpected;
use super::runs::Runs;
use super::sequence::Sequence;
use crate::cube::cursor::Cursor;
use crate::cube::{Turn, stickers};
use crate::{Error, ErrorKind, limits};

#[derive(Clone, Debug)]
pub(crate) struct Parsed {
    pub(super) has_moves: bool,
    /// Whether commas, semicolons or tabs part the moves as they would part a table's columns.
    #[cfg_attr(not(feature = "files"), allow(dead_code, reason = "only a file has columns"))]
    pub(crate) has_columns: bool,
    pub(super) assumptions: Assumptions,
}

pub(super) fn parse<S: Sequence>(text: &str) -> Result<(S, Parsed), Error> {
    limits::LINE.check(text.len(), "the text of one cube")?;
    let mut parser = Parser::new(text, false);
    let mut result = parser.whole();
    if parser.lower_case && parser.is_capitalised && parser.moves > 4 {
        parser.assumptions.add(Assumption::FirstIsCapitalised);
    } else if parser.upper_case && parser.lower_case && result.is_ok() {
        parser = Parser::new(text, true);
        result = parser.whole();
    } else if parser.lower_case {
        parser.assumptions.add(Assumption::LowerCaseFaces);
    }
    if (result.is_err() || parser.moves == 24) && stickers::resembles_stickers(text, result.is_ok()) {
        let error =
            Error::new(ErrorKind::LooksLikeStickers, "this looks like stickers, not a scramble").at(0..text.len());
        return Err(if result.is_ok() {
            error.with_hint("put it in round brackets if it really is a scramble")
        } else {
            error
        });
    }
    if parser.runs.span_lines() {
        parser.assumptions.add(Assumption::LinesAreOneScramble);
    }
    let (has_moves, has_columns) = (parser.moves > 0, parser.runs.look_like_columns());
    Ok((result?, Parsed { has_moves, has_columns, assumptions: parser.assumptions }))
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    /// Whether `r` means `Rw`.
    lower_is_wide: bool,
    upper_case: bool,
    lower_case: bool,
    /// Whether the first move is a capital, and no other is.
    is_capitalised: bool,
    moves: usize,
    depth: usize,
    has_group: bool,
    runs: Runs,
    assumptions: Assumptions,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, lower_is_wide: bool) -> Self {
        let (upper_case, lower_case, is_capitalised, moves, depth, has_group, runs, assumptions) = Default::default();
        Self {
            cursor: Cursor::new(text),
            lower_is_wide,
            upper_case,
            lower_case,
            is_capitalised,
            moves,
            depth,
            has_group,
            runs,
            assumptions,
        }
    }

    fn whole<S: Sequence>(&mut self) -> Result<S, Error> {
        self.cursor.eat_while(char::is_whitespace);
        let mut quoted = self.cursor.eat("\"");
        annotations::eat_heading(&mut self.cursor, &mut self.assumptions);
        self.cursor.eat_spaces();
        let after_marks = annotations::enter_marks(&mut self.cursor);
        if after_marks.is_some() {
            annotations::eat_heading(&mut self.cursor, &mut self.assumptions);
        }
        quoted = quoted || self.cursor.eat("\"");
        let mut total: S = self.sequence(false)?;
        // Sheets write a conjugate as `U: [R, D]`, without the outer brackets.
        if self.moves > 0
            && self.cursor.attempt(|c| {
                c.eat(":") && {
                    c.eat_spaces();
                    c.peek() == Some('[')
                }
            })
        {
            total = total.around(&self.sequence(false)?);
        }
        if let Some(after) = after_marks.filter(|_| self.cursor.peek().is_none()) {
            self.cursor = after;
            total.append(&self.sequence(false)?);
        }
        if quoted && self.cursor.eat("\"") {
            self.skip_filler(false)?;
        }
        if self.cursor.peek().is_some() { Err(unexpected(self.cursor)) } else { Ok(total) }
    }

    /// Reads up to the first thing that is not a move or a group.
    fn sequence<S: Sequence>(&mut self, comma_ends: bool) -> Result<S, Error> {
        let mut total = S::EMPTY;
        loop {
            self.skip_filler(comma_ends)?;
            match self.cursor.peek() {
                Some(open @ ('(' | '[')) => total.append(&self.group(open)?),
                Some(letter) if "URFDLBXYZ".contains(letter.to_ascii_uppercase()) => {
                    self.turn(letter)?.into_iter().for_each(|turn| total.push(turn));
                }
                _ => return Ok(total),
            }
        }
    }

    fn skip_filler(&mut self, comma_ends: bool) -> Result<(), Error> {
        loop {
            let (opening, length) = (self.cursor.span(), (!self.has_group).then_some(self.moves));
            match self.cursor.peek() {
                Some(',') if comma_ends => return Ok(()),
                Some(gap @ (' ' | '\t' | '\n' | ',' | '.' | ';' | '·' | '、' | '。')) => {
                    if self.depth == 0 {
                        self.runs.add_gap(gap);
                    }
                    self.cursor.advance();
                }
                Some('/' | '#') if annotations::eat_line_comment(&mut self.cursor) => {}
                Some('/') if self.cursor.eat_word("/*") => {
                    while !self.cursor.eat_word("*/") {
                        if self.cursor.peek().is_none() {
                            let error = Error::new(ErrorKind::UnbalancedBracket, "this comment is never closed");
                            return Err(error.with_hint("end it with `*/`").at(opening));
                        }
                        self.cursor.advance();
                    }
                }
                Some('(') if self.depth == 0 && annotations::eat_length_tag(&mut self.cursor, length) => {}
                Some('@') if self.depth == 0 && annotations::eat_date(&mut self.cursor) => {}
                _ => return Ok(()),
            }
        }
    }

    fn turn(&mut self, letter: char) -> Result<Option<Turn>, Error> {
        self.cursor.advance();
        self.moves += 1;
        let upper = letter.to_ascii_uppercase();
        if letter == upper {
            self.is_capitalised = self.moves == 1;
        }
        let (face, is_rotation) = if let Some(face) = "URFDLB".find(upper) {
            let wide = self.cursor.eat("wW");
            self.upper_case |= letter == upper;
            self.lower_case |= letter != upper && !wide;
            // Both layers of a pocket cube are the whole cube.
            (face, wide || (letter != upper && self.lower_is_wide))
        } else {
            ("YXZ".find(upper).unwrap_or_default(), true)
        };
        let (count, inverted) = self.amount()?;
        self.runs.add_move(self.cursor.text[..self.cursor.at].ends_with(|c: char| c.is_ascii_digit()));
        annotations::eat_time_stamp(&mut self.cursor);
        if upper == 'X' && count > 2 {
            self.assumptions.add(Assumption::TimesIsRotation);
        }
        let quarters = if inverted { 4 - count % 4 } else { count % 4 } as usize;
        Ok(if is_rotation { Turn::rotation(face, quarters) } else { Turn::of_face(face, quarters) })
    }

    fn group<S: Sequence>(&mut self, open: char) -> Result<S, Error> {
        let opening = self.cursor.span();
        if self.depth == limits::BRACKETS.most {
            return Err(limits::BRACKETS.error("this bracket").at(opening));
        }
        self.cursor.advance();
        (self.depth, self.has_group) = (self.depth + 1, true);
        let (inside, close): (S, _) = if open == '(' { (self.sequence(false)?, ")") } else { (self.nested()?, "]") };
        self.depth -= 1;
        if self.cursor.peek().is_none() {
            return Err(Error::new(ErrorKind::UnbalancedBracket, format!("this `{open}` is never closed"))
                .with_hint(format!("add a `{close}`"))
                .at(opening));
        } else if !self.cursor.eat(close) {
            return Err(unexpected(self.cursor));
        }
        self.skip_times_sign()?;
        let (count, inverted) = self.amount()?;
        Ok(if inverted { inside.inverse() } else { inside }.repeated(count))
    }

    /// The inside of square brackets: plain moves or a commutator, after any set-up moves.
    fn nested<S: Sequence>(&mut self) -> Result<S, Error> {
        let (mut setup, mut core) = (S::EMPTY, self.sequence(true)?);
        while self.cursor.eat(":") {
            setup.append(&core);
            core = self.sequence(true)?;
        }
        if self.cursor.eat(",") {
            let second = self.sequence(true)?;
            core = core.around(&second);
            core.append(&second.inverse());
        }
        Ok(setup.around(&core))
    }

    /// Steps over the sign in `(R U)*3`, `(R U)×3` and `(R U)x3`, where x could be a rotation.
    fn skip_times_sign(&mut self) -> Result<(), Error> {
        let mut sign = self.cursor;
        let spaced = sign.eat_spaces() > 0;
        let mut number = sign;
        let certain = number.eat("*×^");
        if certain {
            number.eat_spaces();
        } else if !number.eat("xX") {
            return Ok(());
        }
        let mut end = number;
        if !end.eat_digits() {
            return Ok(());
        }
        let mut two = number;
        let is_two = two.eat("2") && two.at == end.at;
        match (certain, spaced, is_two) {
            (true, ..) => self.cursor = number,
            (false, true, _) => {}
            (false, false, true) => {
                return Err(Error::new(ErrorKind::Ambiguous, "`x2` after a bracket could be a repeat or a rotation")
                    .with_hint("write (R U)2 to repeat, or (R U) x2 to rotate")
                    .at(sign.at..end.at));
            }
            (false, false, false) => {
                self.assumptions.add(Assumption::TimesIsRepeat);
                self.cursor = number;
            }
        }
        Ok(())
    }

    /// A count and whether it is inverted. The prime may come before or after the count.
    fn amount(&mut self) -> Result<(u32, bool), Error> {
        let prime = |c: &mut Cursor<'_>| c.eat("'i") || c.eat_word("⁻1");
        let prime_first = prime(&mut self.cursor);
        let start = self.cursor.at;
        let mut count = None;
        while let Some(digit) = self.cursor.peek().and_then(|c| c.to_digit(10)) {
            count = Some((count.unwrap_or(0) * 10 + u64::from(digit)).min(limits::REPEATS.most + 1));
            self.cursor.advance();
        }
        if count > Some(limits::REPEATS.most) {
            return Err(limits::REPEATS.error("this count").at(start..self.cursor.at));
        }
        let stray_prime = |c: &mut Cursor<'_>| c.eat_spaces() > 0 && c.eat("'");
        let inverted = prime_first || prime(&mut self.cursor) || self.cursor.attempt(stray_prime);
        Ok((count.unwrap_or(1) as u32, inverted))
    }
}
