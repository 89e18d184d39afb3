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
        let (clock, rest) =
            text.split_at(text.find(|c| !matches!(c, '0'..='9' | ':' | '.' | ',')).unwrap_or(text.len()));
        let number = |part: &str| part.parse().or_else(|_| part.replace(',', ".").parse::<f64>()).ok();
        let units = clock.split(':').try_fold(0.0, |total, part| Some(60.0 * total + number(part)?))?;
        let penalty = if rest.trim_start().starts_with("+2") { 2000.0 } else { 0.0 };
        let ends_well = rest.trim_start().chars().next().is_none_or(|next| "+=[)s".contains(next));
        (ends_well && units.is_finite()).then(|| Self::of_millis(units * millis_per_unit + penalty))
    }
}

pub(super) fn is_dnf(text: &str) -> bool {
    text.trim_start()
        .get(..3)
        .is_some_and(|start| start.eq_ignore_ascii_case("DNF") || start.eq_ignore_ascii_case("DNS"))
}
