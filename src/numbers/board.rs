//! Three positive numbers in no order.

use std::{fmt, str::FromStr};

use dashu_int::UBig;

use super::number::{Number, is_grouped};
use crate::text::{counted, is_all_blank, is_blank, narrow, quote};
use crate::{Error, ErrorKind};

/// Three positive numbers in no order. It displays in ascending order.
///
/// ```
/// use fewest::numbers::Board;
///
/// assert_eq!("(10, 2, 3)".parse::<Board>()?, Board::new(2, 3, 10)?);
/// assert_eq!("10,2,3".parse::<Board>()?.to_string(), "2 3 10");
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board([Number; 3]);

impl Board {
    /// A board of three numbers, in any order.
    ///
    /// # Errors
    /// If one of them is zero.
    pub fn new(a: impl Into<Number>, b: impl Into<Number>, c: impl Into<Number>) -> Result<Self, Error> {
        let board = Self::sorted([a.into(), b.into(), c.into()]);
        if board.0[0].0.is_zero() { Err(zero()) } else { Ok(board) }
    }

    /// The numbers in ascending order.
    pub fn numbers(&self) -> &[Number; 3] {
        &self.0
    }

    fn sorted(mut numbers: [Number; 3]) -> Self {
        numbers.sort_unstable();
        Self(numbers)
    }

    /// The numbers less 1, ascending. On these a move writes the plain sum of the other two.
    pub(super) fn lowered(&self) -> [UBig; 3] {
        self.0.each_ref().map(|number| &number.0 - 1_u8)
    }

    /// Whether the largest number is the sum of the other two minus 1.
    pub(crate) fn can_follow_a_move(&self) -> bool {
        let [p, q, sum] = self.lowered();
        p + q == sum
    }

    /// The board after a move that kept these two lowered numbers.
    pub(super) fn of_pair(p: &UBig, q: &UBig) -> Self {
        Self::sorted([p + 1_u8, q + 1_u8, p + q + 1_u8].map(Number))
    }

    /// With long numbers cut to their ends and their length.
    #[doc(hidden)]
    pub fn brief(&self) -> String {
        self.0.each_ref().map(Number::brief).join(" ")
    }
}

pub(super) fn zero() -> Error {
    Error::new(ErrorKind::NotPositive, "0 can't stand on a board").with_hint("use positive numbers")
}

/// `100,200,300` is a board. But a comma groups digits if spaces part the other numbers, or if a zero follows it.
fn grouped_number(board: &str) -> Option<&str> {
    let mut words = board.split_whitespace().map(|word| word.trim_matches(','));
    let is_alone = words.clone().filter(|word| !word.is_empty()).count() == 1;
    let has_padded_group = |word: &str| word.split(',').skip(1).any(|group| group.len() == 3 && group.starts_with('0'));
    words.find(|word| (!is_alone && is_grouped(word, ',')) || has_padded_group(word))
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut inside = text.trim_matches(is_blank);
        for (open, close) in [('(', ')'), ('[', ']'), ('{', '}'), ('（', '）')] {
            inside = inside.strip_prefix(open).and_then(|rest| rest.strip_suffix(close)).unwrap_or(inside);
        }
        if let Some(number) = grouped_number(inside) {
            let start = number.as_ptr().addr() - text.as_ptr().addr();
            return Err(Error::new(
                ErrorKind::BoardSize,
                format!("{} looks like one number with its digits grouped", quote(number)),
            )
            .with_hint("write a board as 3 3 3 or 3,3,3, with no commas inside a number")
            .at(start..start + number.len()));
        }
        let mut numbers = Vec::new();
        let tokens = inside.split(|c: char| c.is_whitespace() || narrow(c) == ',');
        for token in tokens.filter(|token| !is_all_blank(token)) {
            let start = token.as_ptr().addr() - text.as_ptr().addr();
            let number =
                Number::of_digits(token).and_then(|number| if number.0.is_zero() { Err(zero()) } else { Ok(number) });
            numbers.push(number.map_err(|error| error.at(start..start + token.len())));
        }
        let count = numbers.len();
        let bad_number = numbers
            .iter()
            .filter_map(|number| number.as_ref().err())
            .find(|error| error.kind() == ErrorKind::BadNumber);
        if let Some(error) = bad_number {
            return Err(error.clone());
        }
        let wrong_count = |message: String| {
            Error::new(ErrorKind::BoardSize, message)
                .with_hint("write a board as 3 3 3 or 3,3,3, with no commas inside a number")
                .at(0..text.len())
        };
        let [a, b, c] = numbers
            .try_into()
            .map_err(|_| wrong_count(format!("this is {}, and a board has 3", counted(count, "number"))))?;
        if inside.split(|c: char| narrow(c) == ',').any(is_all_blank) {
            return Err(wrong_count("the commas don't stand between three numbers".to_owned()));
        }
        Ok(Self::sorted([a?, b?, c?]))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c] = &self.0;
        write!(f, "{a} {b} {c}")
    }
}
