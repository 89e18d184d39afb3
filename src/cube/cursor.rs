//! Reading pasted text one character at a time, with look-alikes made plain.

use std::ops::Range;

use crate::text::{is_blank, is_invisible, is_line_break, narrow};

/// A position in a text. Copy it to look ahead, and assign the copy to accept what it read.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub(super) text: &'a str,
    /// A byte offset, never at an invisible character.
    pub(super) at: usize,
}

impl<'a> Cursor<'a> {
    #[inline]
    pub(super) fn new(text: &'a str) -> Self {
        Self::at(text, 0)
    }

    #[inline]
    pub(super) fn at(text: &'a str, at: usize) -> Self {
        let is_visible = text.as_bytes().get(at).is_some_and(u8::is_ascii);
        Self { text, at: if is_visible { at } else { visible_from(text, at) } }
    }

    #[inline]
    pub(super) fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// The next character. Every blank but a tab or a line break reads as a space.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn peek(&self) -> Option<char> {
        match *self.text.as_bytes().get(self.at)? {
            byte @ b' '..=b'~' if byte != b'`' => Some(byte.into()),
            _ => first_plain(self.text, self.at),
        }
    }

    /// The bytes of the next character.
    pub(super) fn span(&self) -> Range<usize> {
        self.at..self.at + self.rest().chars().next().map_or(0, char::len_utf8)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn advance(&mut self) {
        self.at = match self.text.as_bytes().get(self.at..) {
            Some([..0x80, ..0x80, ..] | [..0x80]) => self.at + 1,
            _ => visible_after(self.text, self.at),
        };
    }

    /// Steps over the next character if it is one of these.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn eat(&mut self, any_of: &str) -> bool {
        let found = self.peek().is_some_and(|c| {
            if c.is_ascii() { any_of.bytes().any(|wanted| wanted == c as u8) } else { any_of.contains(c) }
        });
        if found {
            self.advance();
        }
        found
    }

    /// Steps over a word, in either case, or stays put.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn eat_word(&mut self, word: &str) -> bool {
        let starts_it = self.peek().zip(word.chars().next()).is_some_and(|(c, first)| c.eq_ignore_ascii_case(&first));
        starts_it && self.after_word(word).map(|at| self.at = at).is_some()
    }

    #[inline(never)]
    fn after_word(mut self, word: &str) -> Option<usize> {
        for wanted in word.chars() {
            self.peek().filter(|c| c.eq_ignore_ascii_case(&wanted))?;
            self.advance();
        }
        Some(self.at)
    }

    /// Steps over characters while they pass a test, and counts them.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn eat_while(&mut self, test: impl Fn(char) -> bool) -> usize {
        let mut count = 0;
        while self.peek().is_some_and(&test) {
            self.advance();
            count += 1;
        }
        count
    }

    #[inline]
    pub(super) fn eat_digits(&mut self) -> bool {
        self.eat_while(|c| c.is_ascii_digit()) > 0
    }

    #[inline]
    pub(super) fn eat_spaces(&mut self) -> usize {
        self.eat_while(|c| c == ' ' || c == '\t')
    }

    /// Runs `read`, and goes back if it fails.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn attempt(&mut self, read: impl FnOnce(&mut Self) -> bool) -> bool {
        let mut ahead = *self;
        let accepted = read(&mut ahead);
        if accepted {
            *self = ahead;
        }
        accepted
    }

    /// Steps over a list's numbering: `1.`, `1)`, `1.)`, `(1)`, `#1`, `E1:`, a number and a tab, or a bullet.
    pub(super) fn eat_numbering(&mut self) -> bool {
        self.attempt(|c| {
            c.eat_while(char::is_whitespace);
            if c.eat("-*•·‣◦–") {
                return c.eat_spaces() > 0;
            }
            if c.eat("([") {
                return c.eat_digits() && c.eat(")]");
            }
            let named = c.eat("#Ee") || c.eat_word("scramble");
            c.eat_word("xtra");
            c.eat_spaces();
            let named = c.eat("#") || named;
            if !c.eat_digits() {
                return false;
            }
            if c.eat_word(".)") || c.eat(".):、。") {
                return !c.peek().is_some_and(|next| next.is_ascii_digit());
            }
            // One space is not enough: a stray amount must not pass for a number.
            c.eat("\t") || c.eat_spaces() >= if named { 1 } else { 2 }
        })
    }
}

// These are apart so that the few instructions for ASCII can be inlined everywhere but on a web page,
// which must stay small.

#[inline(never)]
fn first_plain(text: &str, at: usize) -> Option<char> {
    text[at..].chars().next().map(plain)
}

#[inline(never)]
fn visible_after(text: &str, at: usize) -> usize {
    visible_from(text, text.ceil_char_boundary(at + 1))
}

#[inline(never)]
fn visible_from(text: &str, at: usize) -> usize {
    text.len() - text[at..].trim_start_matches(is_invisible).len()
}

/// The character that this one stands for.
pub(crate) fn plain(c: char) -> char {
    match c {
        '`' => '\'',
        '\t' | ' '..='~' => c,
        _ if is_line_break(c) => '\n',
        '‘' | '’' | '‚' | '‛' | '′' | '‵' | '´' | 'ʹ' | 'ʻ' | 'ʼ' | 'ʽ' | 'ʾ' | 'ʿ' | 'ˈ' | 'ˊ' | 'ˋ' | '\u{374}'
        | '΄' | '՚' | '՝' | '׳' | 'ߴ' | 'ߵ' | '᾽' | '᾿' | '\u{1fef}' | '\u{1ffd}' | '῾' | '❛' | '❜' | 'Ꞌ' | 'ꞌ'
        | '｀' | '\u{300}' | '\u{301}' | '\u{313}' | '\u{315}' => '\'',
        '“' | '”' | '„' | '″' | 'ʺ' => '"',
        '⁰' => '0',
        '¹' => '1',
        '²' => '2',
        '³' => '3',
        '⁴'..='⁹' => char::from(b'4' + (c as u32 - '⁴' as u32) as u8),
        '₀'..='₉' => char::from(b'0' + (c as u32 - '₀' as u32) as u8),
        '【' => '[',
        '】' => ']',
        _ if is_blank(c) => ' ',
        _ => narrow(c),
    }
}
