//! The answer to one case.

use std::borrow::Cow;

use crate::Reason;
use crate::cube::{Move, Stickers};
use crate::numbers::Number;

/// The answer to one case. It has a witness or a reason if the judge was asked to
/// [`explain`](super::Judge::explain).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    text: Cow<'static, str>,
    pub(super) by_color_rule: bool,
    evidence: Option<Box<Evidence>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Evidence {
    pub(super) words: String,
    pub(super) turns: Option<Vec<Move>>,
    pub(super) moves: Option<Number>,
    pub(super) reason: Option<Reason>,
    pub(super) stickers: Option<Stickers>,
}

impl From<Reason> for Evidence {
    fn from(reason: Reason) -> Self {
        Self { words: reason.to_string(), reason: Some(reason), ..Self::default() }
    }
}

impl Answer {
    #[inline]
    pub(super) fn new(text: impl Into<Cow<'static, str>>, evidence: Option<Evidence>) -> Self {
        Self { text: text.into(), by_color_rule: false, evidence: evidence.map(Box::new) }
    }

    /// The line that the contest's judge expects, without its line break.
    #[inline]
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether this is a no only because the cube lacks six labels with four stickers each.
    #[inline]
    pub fn is_decided_by_color_rule(&self) -> bool {
        self.by_color_rule
    }

    /// The witness or the reason, in words.
    pub fn explanation(&self) -> Option<&str> {
        Some(&self.evidence.as_ref()?.words)
    }

    /// A cube's witness: the turns that do what the problem asks. There may be none to make.
    pub fn moves(&self) -> Option<&[Move]> {
        self.evidence.as_ref()?.turns.as_deref()
    }

    /// The number game's witness: the fewest moves.
    pub fn length(&self) -> Option<&Number> {
        self.evidence.as_ref()?.moves.as_ref()
    }

    /// Why the answer is no.
    pub fn reason(&self) -> Option<&Reason> {
        self.evidence.as_ref()?.reason.as_ref()
    }

    /// The case's cube, to draw. Labels past 9 become letters, which the explanation lists.
    pub fn stickers(&self) -> Option<Stickers> {
        self.evidence.as_ref()?.stickers
    }
}
