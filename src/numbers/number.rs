//! Whole numbers of any size.

use std::{fmt, str::FromStr};

use dashu_int::UBig;

use crate::text::{is_blank, is_invisible, narrow, quote};
use crate::{Error, ErrorKind, limits};

/// A whole number, zero or more. It parses from and displays as decimal digits.
///
/// The digits may be grouped in threes, as in `1,000,000`. Parsing refuses more than 10,000 digits.
///
/// ```
/// use fewest::numbers::Number;
///
/// assert_eq!("1983".parse::<Number>()?, Number::from(1983));
/// assert_eq!("99999999999999999999".parse::<Number>()?.to_u64(), None);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(pub(super) UBig);

impl Number {
    /// The value, if it fits.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// For messages: a long number is cut to its ends and its length.
    pub(crate) fn brief(&self) -> String {
        let digits = self.to_string();
        match digits.len() {
            ..=60 => digits,
            length => format!("{}…{}[{length} digits]", &digits[..10], &digits[length - 10..]),
        }
    }
}

impl From<u64> for Number {
    #[inline]
    fn from(value: u64) -> Self {
        Self(value.into())
    }
}

impl FromStr for Number {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let plain: String = text.trim_matches(is_blank).chars().map(narrow).collect();
        let mark = plain.chars().find(|&c| is_blank(c) || ",._'’".contains(c));
        // One full stop is more likely a decimal point.
        let mark = mark.filter(|&mark| is_grouped(&plain, mark) && (mark != '.' || plain.matches(mark).count() > 1));
        let grouped =
            mark.map(|mark| Self::of_digits(&plain.replace(mark, "")).map_err(|error| error.at(0..text.len())));
        grouped.unwrap_or_else(|| Self::of_digits(text))
    }
}

/// Whether a text is digits in threes, as in `1,000,000`.
pub(super) fn is_grouped(text: &str, mark: char) -> bool {
    let mut groups =
        text.split(mark).map(|group| group.bytes().all(|byte| byte.is_ascii_digit()).then_some(group.len()));
    text.contains(mark) && matches!(groups.next(), Some(Some(1..=3))) && groups.all(|group| group == Some(3))
}

impl Number {
    /// For one number among others, where a mark between digits would part two of them.
    pub(crate) fn of_digits(text: &str) -> Result<Self, Error> {
        let plain: String = text.trim_matches(is_blank).chars().filter(|&c| !is_invisible(c)).map(narrow).collect();
        let digits = plain.strip_prefix(['+', '-', '−']).unwrap_or(&plain);
        let refuse = |kind: ErrorKind, message: String| Error::new(kind, message).at(0..text.len());
        let not_a_number = || {
            refuse(ErrorKind::BadNumber, format!("{} is not a whole number", quote(text)))
                .with_hint("write it out in the digits 0 to 9 alone")
        };
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(not_a_number());
        } else if plain.starts_with(['-', '−']) {
            return Err(refuse(ErrorKind::NotPositive, format!("{} is negative", quote(text)))
                .with_hint("use positive numbers"));
        } else if digits.len() > limits::DIGITS.most {
            return Err(limits::DIGITS.error(quote(text)).at(0..text.len()));
        }
        digits.parse().map(Self).map_err(|_| not_a_number())
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
