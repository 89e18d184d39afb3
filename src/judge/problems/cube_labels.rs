//! A case's stickers as raw labels, and the evidence that an answer gives about them.

use crate::cube::{Cube, Metric, Move, Solver, Stickers};
use crate::judge::answer::Evidence;
use crate::numbers::Number;
use crate::text::{counted, list};
use crate::{Error, Reason, ReasonKind};

pub(super) const QUARTER_TURNS: [Move; 6] = [Move::R, Move::RPrime, Move::U, Move::UPrime, Move::F, Move::FPrime];

/// For each of the 24 numbers of a case, its place in the order of [`Stickers`].
pub(super) struct Net(pub(super) [u8; 24]);

/// A case's stickers. The labels are arbitrary, and the cube need not be a real one.
pub(super) struct Labels<'a> {
    numbers: &'a [Number],
    /// At each place, the index in `numbers` where its label first appears.
    colors: [u8; 24],
}

impl Net {
    pub(super) fn read<'a>(&self, numbers: &'a [Number]) -> Labels<'a> {
        let mut colors = [0; 24];
        for (&place, label) in self.0.iter().zip(numbers) {
            colors[usize::from(place)] = numbers.iter().position(|other| other == label).unwrap_or_default() as u8;
        }
        Labels { numbers, colors }
    }
}

impl Labels<'_> {
    pub(super) fn has_four_of_six(&self) -> bool {
        let mut counts = [0; 24];
        self.colors.iter().for_each(|&color| counts[usize::from(color)] += 1);
        counts.iter().all(|count| matches!(count, 0 | 4))
    }

    pub(super) fn is_uniform(&self) -> bool {
        is_uniform(&self.colors)
    }

    /// A quarter turn that leaves every face uniform. The other six only hold the result differently.
    pub(super) fn solving_turn(&self) -> Option<Move> {
        QUARTER_TURNS.into_iter().find(|turn| is_uniform(&turn.permutation().apply(&self.colors)))
    }

    pub(super) fn cube(&self) -> Result<Cube, Error> {
        self.stickers().try_into().map_err(|error: Error| {
            Error::new(error.kind(), format!("it is not a real cube: {}{}", error.message(), self.legend()))
        })
    }

    /// Evidence that these turns do what is asked.
    pub(super) fn witness(&self, turns: &[Move], words: &str) -> Evidence {
        let words = format!("{words}{}", self.legend());
        Evidence { words, turns: Some(turns.to_vec()), stickers: Some(self.stickers()), ..Evidence::default() }
    }

    pub(super) fn solved_by(&self, turn: Move) -> Evidence {
        self.witness(&[turn], &format!("{turn} solves it: {}.", turn.in_words()))
    }

    pub(super) fn refusal(&self, kind: ReasonKind, words: &str) -> Evidence {
        Evidence { stickers: Some(self.stickers()), ..Reason::new(kind, format!("{words}{}", self.legend())).into() }
    }

    /// Why no quarter turn solves a cube that isn't solved.
    pub(super) fn not_one_turn(&self) -> Evidence {
        match Cube::try_from(self.stickers()).and_then(|cube| Solver::new(Metric::Qtm).solve(&cube)) {
            Ok(solution) => self.refusal(
                ReasonKind::TooFar,
                &format!("It needs {}: {solution}.", counted(solution.length(), "quarter turn")),
            ),
            Err(error) => {
                let words =
                    format!("No quarter turn makes every face uniform. It is not a real cube: {}.", error.message());
                self.refusal(ReasonKind::ImpossibleCube, &words)
            }
        }
    }

    fn has_digit_labels(&self) -> bool {
        self.numbers.iter().all(|label| label.to_u64().is_some_and(|label| label < 10))
    }

    /// Where each label first appears, in order.
    fn firsts(&self) -> impl Iterator<Item = u8> {
        (0..24).filter(|index| self.colors.contains(index))
    }

    fn stickers(&self) -> Stickers {
        let digits = self.has_digit_labels();
        Stickers(self.colors.map(|color| match self.numbers[usize::from(color)].to_u64() {
            Some(digit) if digits => char::from(b'0' + digit as u8),
            _ => char::from(b'a' + self.firsts().take_while(|&first| first < color).count() as u8),
        }))
    }

    fn legend(&self) -> String {
        if self.has_digit_labels() {
            return String::new();
        }
        let meanings = ('a'..)
            .zip(self.firsts())
            .map(|(letter, first)| format!("{letter} = {}", self.numbers[usize::from(first)].brief()));
        format!(" (Labels: {}.)", list(meanings, "and"))
    }
}

fn is_uniform(colors: &[u8; 24]) -> bool {
    colors.as_chunks::<4>().0.iter().all(|face| *face == [face[0]; 4])
}
