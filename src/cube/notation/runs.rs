//! The gaps between moves that may mean more than a space: a table's separators, and line breaks.

/// The runs of moves between commas, semicolons and tabs.
#[derive(Default)]
pub(super) struct Runs {
    moves: usize,
    runs: usize,
    first_is_numbered: bool,
    /// The gaps since the last move.
    after_separator: bool,
    after_line_break: bool,
    span_lines: bool,
}

impl Runs {
    pub(super) fn add_gap(&mut self, gap: char) {
        self.after_separator |= matches!(gap, ',' | ';' | '\t');
        self.after_line_break |= gap == '\n';
    }

    pub(super) fn add_move(&mut self, ends_in_digit: bool) {
        self.first_is_numbered |= self.moves == 0 && ends_in_digit;
        self.span_lines |= self.moves > 0 && self.after_line_break;
        self.runs += usize::from(self.moves == 0 || self.after_separator);
        (self.moves, self.after_separator, self.after_line_break) = (self.moves + 1, false, false);
    }

    /// `R, U, F` is one scramble. `R U, F` may be two columns, and so may `U1, R`, where U1 names a case.
    pub(super) fn look_like_columns(&self) -> bool {
        self.runs > 1 && (self.moves > self.runs || (self.runs == 2 && self.first_is_numbered))
    }

    pub(super) fn span_lines(&self) -> bool {
        self.span_lines
    }
}
