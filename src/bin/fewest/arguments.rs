//! Kinds of argument that several commands take.

use std::{ffi::OsString, time::Duration};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use fewest::judge::Problem;

/// Puts a space before a word such as `-3,3,3`. It then counts as a value, not as a flag, and
/// its own parser can say that it is negative.
pub(crate) fn protect_negative_numbers(words: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut ours = true;
    let protect = |word: OsString| {
        ours &= word != "--";
        match word.to_str() {
            Some(text) if ours && matches!(text.as_bytes(), [b'-', b'0'..=b'9', ..]) => format!(" {text}").into(),
            _ => word,
        }
    };
    words.map(protect).collect()
}

pub(crate) fn problem() -> impl TypedValueParser<Value = Problem> {
    let value = |problem: &Problem| PossibleValue::new(problem.names()[0]).aliases(&problem.names()[1..]);
    PossibleValuesParser::new(Problem::ALL.iter().map(value)).try_map(|name| name.parse::<Problem>())
}

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.trim().parse().ok();
    number.and_then(|number| Duration::try_from_secs_f64(number).ok()).ok_or("give a number of seconds, such as 2.5")
}

pub(crate) fn whole_number(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("give a whole number from 0 to {}", u64::MAX))
}
