//! What had to be assumed in reading a scramble.

#[derive(Clone, Copy)]
pub(super) enum Assumption {
    LowerCaseFaces,
    TimesIsRepeat,
    TimesIsRotation,
    LinesAreOneScramble,
    FirstIsCapitalised,
    E1IsLabel,
}

const NOTES: [&str; 6] = [
    "all the moves are in lower case, so they were read as face turns, not as wide moves",
    "an x and a number that touch a closing bracket were read as a repeat, not as a rotation",
    "an x with a number above 2 was read as a rotation; write (R U)3 for a repeat",
    "the lines were read as one scramble",
    "only the first move is a capital, as a phone writes it, so the others were read as face turns, not as wide moves",
    "E1 was read as the label of an extra scramble, not as a move",
];

/// Bit `n` is set if `Assumption` number `n` was made.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Assumptions(u8);

impl Assumptions {
    pub(super) fn add(&mut self, assumption: Assumption) {
        self.0 |= 1 << assumption as u8;
    }

    #[inline]
    pub(super) fn notes(self) -> impl Iterator<Item = &'static str> {
        (0..(u8::BITS - self.0.leading_zeros()) as usize).filter(move |n| self.0 >> n & 1 == 1).map(|n| NOTES[n])
    }
}
