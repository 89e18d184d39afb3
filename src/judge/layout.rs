//! Writing cases as the statement lays them out.

use std::fmt::{Display, Write};

use super::spec::{Framing, Spec};

impl Spec {
    /// Whether the number of cases comes first.
    pub(super) fn is_counted(&self) -> bool {
        matches!(self.framing, Framing::Counted(_))
    }

    /// An input of these cases.
    pub(super) fn lay_out<T: Display>(&self, cases: &[Vec<T>]) -> String {
        let mut text = if self.is_counted() { format!("{}\n", cases.len()) } else { String::new() };
        for case in cases {
            let ends = self.lines.iter().flat_map(|&length| (1..=length).map(move |nth| nth == length));
            for (number, ends_line) in case.iter().zip(ends) {
                let _ = write!(text, "{number}{}", if ends_line { '\n' } else { ' ' });
            }
        }
        text
    }
}

#[cfg(feature = "files")]
impl super::Problem {
    /// Of an input that a judge has read, the case at `index` as an input of its own.
    pub(crate) fn one_case(self, input: &str, index: usize) -> String {
        let (spec, length) = (self.spec(), self.spec().numbers_per_case());
        let tokens = input.split(char::is_whitespace).filter(|token| !crate::text::is_all_blank(token));
        let tokens = tokens.skip(usize::from(spec.is_counted()) + index * length).take(length);
        spec.lay_out(&[tokens.flat_map(crate::numbers::Number::of_digits).collect()])
    }
}
