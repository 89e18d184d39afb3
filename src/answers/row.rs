//! The answer of `cube solve` for one row of a file.

use serde::{Serialize, Serializer};
use serde_with::skip_serializing_none;

use super::{Fault, Solved};
use crate::Error;
use crate::rows::{Row, Solve};

/// A row, and its solution or its error.
pub struct RowAnswer<'a> {
    /// From 1, counting only the rows that get an answer.
    pub(super) number: u64,
    pub(super) row: Row<'a>,
    /// The error names its line.
    pub result: Result<Solved<'a>, &'a Error>,
}

impl RowAnswer<'_> {
    /// The cube as it was written.
    pub fn text(&self) -> &str {
        self.row.text()
    }
}

impl Serialize for RowAnswer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[skip_serializing_none]
        #[derive(Serialize)]
        struct Fields<'a> {
            row: u64,
            line: u64,
            #[serde(flatten)]
            solved: Option<Solved<'a>>,
            #[serde(flatten)]
            fault: Option<Fault<'a>>,
            scramble: Option<&'a str>,
            #[serde(flatten)]
            solve: Option<&'a Solve>,
        }
        let (solved, fault, solve) = (self.result.ok(), self.result.err().map(Fault::from), self.row.solve());
        let scramble = solve.map(|_| self.text()).filter(|text| !text.is_empty());
        Fields { row: self.number, line: self.row.line(), solved, fault, scramble, solve }.serialize(serializer)
    }
}
