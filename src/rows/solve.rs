//! What a timer says about a solve, beside its scramble.

use std::sync::Arc;

use serde::Serialize;

use crate::text::{is_blank, quote};

/// As much as the file has.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Solve {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) session: Option<Arc<str>>,
    /// From 1 in its session.
    #[serde(rename = "solve", skip_serializing_if = "Option::is_none")]
    pub(super) number: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) time: Option<Time>,
}

impl Solve {
    /// If it has a time: the seconds, or none for a DNF.
    pub(crate) fn seconds(&self) -> Option<Option<f64>> {
        self.time.map(|time| if let Time::Seconds(seconds) = time { Some(seconds) } else { None })
    }

    /// "session `Monday`, solve 3". An export may have all its solves on one line.
    pub(super) fn place(&self) -> Option<String> {
        let solve = self.number.map(|number| format!(", solve {number}")).unwrap_or_default();
        self.session.as_ref().map(|session| format!("session {}{solve}", quote(session)))
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(untagged)]
pub(super) enum Time {
    /// With any penalty.
    Seconds(f64),
    DidNotFinish,
}

impl Time {
    pub(super) fn of_millis(millis: f64) -> Self {
        Self::Seconds(millis.round() / 1000.0)
    }

    /// `4.29`, `4,29`, `1:02.50` or `DNF(3.10)`. In `6.29+` the penalty is included, and in `4.29+2` it isn't.
    pub(super) fn parse(text: &str, millis_per_unit: f64) -> Option<Self> {
        let text = text.trim_matches(|c: char| is_blank(c) || c == '(');
        if is_dnf(text) {
            return Some(Self::DidNotFinish);
        }
        let (units, rest) = clock(text)?;
        let penalty = if rest.trim_start().starts_with("+2") { 2000.0 } else { 0.0 };
        let ends_well = rest.trim_start().chars().next().is_none_or(|next| "+=[)s".contains(next));
        (ends_well && units.is_finite()).then(|| Self::of_millis(units * millis_per_unit + penalty))
    }
}

/// The seconds of a leading `1:02.50`, and what follows it.
fn clock(text: &str) -> Option<(f64, &str)> {
    let (mut total, mut at, bytes) = (0.0, 0, text.as_bytes());
    loop {
        let (mut digits, mut scale, mut has_digit, mut has_point) = (0.0, 1.0, false, false);
        loop {
            match bytes.get(at) {
                Some(digit @ b'0'..=b'9') => {
                    (digits, has_digit) = (10.0 * digits + f64::from(digit - b'0'), true);
                    scale *= if has_point { 10.0 } else { 1.0 };
                }
                Some(b'.' | b',') if has_point => return None,
                Some(b'.' | b',') => has_point = true,
                _ => break,
            }
            at += 1;
        }
        total = has_digit.then(|| 60.0 * total + digits / scale)?;
        if bytes.get(at) != Some(&b':') {
            return Some((total, &text[at..]));
        }
        at += 1;
    }
}

pub(super) fn is_dnf(text: &str) -> bool {
    text.trim_start()
        .get(..3)
        .is_some_and(|start| start.eq_ignore_ascii_case("DNF") || start.eq_ignore_ascii_case("DNS"))
}
