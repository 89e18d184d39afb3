//! An error as JSON.

use serde::Serialize;
use serde_with::skip_serializing_none;

use super::fields::Text;
use crate::Error;

/// `{"error": {…}}`
#[derive(Serialize)]
pub struct Fault<'a> {
    error: Fields<'a>,
}

#[skip_serializing_none]
#[derive(Serialize)]
struct Fields<'a> {
    kind: &'static str,
    message: Text<&'a Error>,
    suspects: Option<&'a [usize]>,
    line: Option<u64>,
    case: Option<u64>,
}

impl<'a> From<&'a Error> for Fault<'a> {
    fn from(error: &'a Error) -> Self {
        let suspects = (error.subject().is_some() && error.span().is_none()).then(|| error.suspects());
        let (kind, line, case) = (error.kind().name(), error.line(), error.case());
        Self { error: Fields { kind, message: Text(error), suspects, line, case } }
    }
}
