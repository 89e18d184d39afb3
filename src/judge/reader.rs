//! Reading a judge's input piece by piece, and answering each case as it completes.

use std::mem;

use super::spec::{Framing, Options, Spec};
use super::{Answer, Problem};
use crate::numbers::Number;
use crate::text::{counted, is_all_blank};
use crate::{Error, ErrorKind, limits};

/// Answers a problem's input, in constant memory however long it is.
///
/// Any whitespace may separate the numbers, and there may be more and larger ones than the
/// statement allows. Errors name the line and the case.
///
/// ```
/// use fewest::judge::{Judge, Problem};
///
/// let mut judge = Judge::new(Problem::NumberGame).explain(true);
/// let mut answers = Vec::new();
/// judge.feed("1\n17 1967 19", &mut answers)?;
/// judge.feed("83 3 3 3", &mut answers)?;
/// judge.finish(&mut answers)?;
/// assert_eq!(answers[0].length().and_then(|moves| moves.to_u64()), Some(130));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Debug)]
pub struct Judge {
    problem: Problem,
    options: Options,
    /// The start of a token that the next piece of text may continue.
    partial: String,
    numbers: Vec<Number>,
    per_case: usize,
    /// How many cases there must be, once that is known.
    expected: Option<u64>,
    answered: u64,
    line: u64,
    last_token_line: u64,
    failure: Option<Error>,
}

impl Judge {
    /// A judge at the start of its input.
    pub fn new(problem: Problem) -> Self {
        Self {
            problem,
            options: Options::default(),
            partial: String::new(),
            numbers: Vec::new(),
            per_case: problem.spec().numbers_per_case(),
            expected: (problem.spec().framing == Framing::Single).then_some(1),
            answered: 0,
            line: 1,
            last_token_line: 1,
            failure: None,
        }
    }

    /// Whether to refuse input outside the statement's limits.
    #[must_use]
    pub fn strict(mut self, strict: bool) -> Self {
        self.options.strict = strict;
        self
    }

    /// Whether to drop the [rule](Problem::has_color_rule) of six labels with four stickers each.
    #[must_use]
    pub fn any_colors(mut self, any_colors: bool) -> Self {
        self.options.any_colors = any_colors;
        self
    }

    /// Whether each answer carries its witness or reason, which takes longer.
    #[must_use]
    pub fn explain(mut self, explain: bool) -> Self {
        self.options.explain = explain;
        self
    }

    /// Answers a whole input.
    ///
    /// # Errors
    /// As [`feed`](Self::feed) and [`finish`](Self::finish).
    pub fn answer_all(mut self, text: &str) -> Result<Vec<Answer>, Error> {
        let mut answers = Vec::new();
        self.feed(text, &mut answers)?;
        self.finish(&mut answers).map(|()| answers)
    }

    /// Reads the next piece of input, which may end anywhere, and adds an answer for each case
    /// that it completes.
    ///
    /// # Errors
    /// At a bad token or at data after the last case. Earlier answers stand, and every later
    /// call gives the same error.
    pub fn feed(&mut self, text: &str, answers: &mut Vec<Answer>) -> Result<(), Error> {
        if self.failure.is_none() {
            self.failure = self.split(text, answers).err();
        }
        self.failure.clone().map_or(Ok(()), Err)
    }

    /// Ends the input, and adds the last answer if no whitespace followed its case.
    ///
    /// # Errors
    /// As [`feed`](Self::feed), or if a case is missing or cut short.
    pub fn finish(mut self, answers: &mut Vec<Answer>) -> Result<(), Error> {
        self.feed(" ", answers)?;
        self.line = self.last_token_line;
        let message = match (self.expected, self.numbers.len()) {
            (_, read @ 1..) => format!("the input ends after {read} of this case's {} numbers", self.per_case),
            (Some(expected), 0) if self.answered < expected => {
                format!("the input ends after {} of {}", self.answered, counted(expected, "case"))
            }
            (None, 0) if self.awaits_count() || (self.options.strict && self.answered == 0) => {
                "the input is empty".into()
            }
            _ => return Ok(()),
        };
        Err(self.locate(Error::new(ErrorKind::MissingData, message).with_hint(self.shape_hint())))
    }

    #[cfg(feature = "files")]
    pub(crate) fn problem(&self) -> Problem {
        self.problem
    }

    fn spec(&self) -> &'static Spec {
        self.problem.spec()
    }

    fn awaits_count(&self) -> bool {
        self.expected.is_none() && self.spec().is_counted()
    }

    fn shape_hint(&self) -> String {
        let numbers = counted(self.per_case, "number");
        let shape = match self.spec().framing {
            Framing::Counted(_) => format!("the number of cases, then {numbers} for each"),
            Framing::Single => format!("one case of {numbers}"),
            Framing::UntilEnd(_) => format!("{numbers} for each case"),
        };
        format!("{} expects {shape}", self.problem)
    }

    fn locate(&self, error: Error) -> Error {
        if self.awaits_count() {
            error.on_line(self.line, ["the number of cases".to_owned()])
        } else {
            error.in_case(self.line, self.answered + 1)
        }
    }

    /// Reads the whole tokens, and keeps back the one that touches the end of the text.
    fn split(&mut self, text: &str, answers: &mut Vec<Answer>) -> Result<(), Error> {
        let (head, rest) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
        let (body, tail) = rest.split_at(rest.trim_end_matches(|c: char| !c.is_whitespace()).len());
        self.partial.push_str(head);
        if !body.is_empty() {
            let first = mem::replace(&mut self.partial, tail.to_owned());
            self.tokens(&first, answers)
                .and_then(|()| self.tokens(body, answers))
                .map_err(|error| self.locate(error))?;
        }
        // No character takes over four bytes, so this is past the limit whatever follows.
        if self.partial.len() > 4 * (limits::DIGITS.most + 1) {
            let token = mem::take(&mut self.partial);
            let error = Number::of_digits(&token).err().filter(|error| error.kind() != ErrorKind::NotPositive);
            return Err(self.locate(error.unwrap_or_else(|| limits::DIGITS.error("a token"))));
        }
        Ok(())
    }

    fn tokens(&mut self, text: &str, answers: &mut Vec<Answer>) -> Result<(), Error> {
        let (bytes, mut at) = (text.as_bytes(), 0);
        while let Some(&byte) = bytes.get(at) {
            if byte.is_ascii_whitespace() {
                self.line += u64::from(byte == b'\n');
                at += 1;
                continue;
            }
            let (start, mut value) = (at, 0_u64);
            while let Some(digit @ b'0'..=b'9') = bytes.get(at) {
                value = value.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
                at += 1;
            }
            if at - start < 20 && bytes.get(at).is_none_or(u8::is_ascii_whitespace) {
                self.accept(Ok(value.into()), answers)?;
                continue;
            }
            at += bytes[at..].iter().take_while(|byte| !byte.is_ascii_whitespace()).count();
            for token in text[start..at].split(char::is_whitespace).filter(|token| !is_all_blank(token)) {
                self.accept(Number::of_digits(token), answers)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn accept(&mut self, token: Result<Number, Error>, answers: &mut Vec<Answer>) -> Result<(), Error> {
        self.last_token_line = self.line;
        if self.expected == Some(self.answered) {
            let message = format!("there is more input after {}", counted(self.answered, "case"));
            return Err(Error::new(ErrorKind::ExtraData, message).with_hint(self.shape_hint()));
        }
        let number = token?;
        if self.awaits_count() {
            return self.accept_count(&number);
        }
        if self.options.strict || number.to_u64() == Some(0) {
            self.check(&number, (self.spec().limits)(self.numbers.len()))?;
        }
        self.numbers.push(number);
        if self.numbers.len() == self.per_case {
            answers.push((self.spec().answer)(&self.numbers, self.options)?);
            self.numbers.clear();
            self.answered += 1;
        }
        Ok(())
    }

    fn accept_count(&mut self, count: &Number) -> Result<(), Error> {
        if let (true, Framing::Counted(most)) = (self.options.strict, self.spec().framing) {
            self.check(count, 1..=most as u64)?;
        }
        let too_many = || Error::new(ErrorKind::Limit, format!("{} is past the limit of 2^64 - 1", count.brief()));
        self.expected = Some(count.to_u64().ok_or_else(too_many)?);
        Ok(())
    }

    fn check(&self, number: &Number, limits: std::ops::RangeInclusive<u64>) -> Result<(), Error> {
        match number.to_u64() {
            Some(value) if limits.contains(&value) => Ok(()),
            Some(0) => Err(Error::new(ErrorKind::NotPositive, "`0` is not positive").with_hint("use positive numbers")),
            _ if *limits.end() == u64::MAX => Ok(()),
            _ => {
                let message =
                    format!("{} is outside the statement's {} to {}", number.brief(), limits.start(), limits.end());
                Err(Error::new(ErrorKind::OutsideStatement, message))
            }
        }
    }
}
