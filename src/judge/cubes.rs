//! What the cube problems share: raw labels on a net of their own, and cases made from real cubes.

use std::array;

use super::answer::Evidence;
use super::shrink::smaller;
use super::spec::Case;
use crate::cube::{Cube, GRIPS, Metric, Move, Shuffle, Solver, Stickers};
use crate::numbers::Number;
use crate::random::Random;
use crate::text::{counted, list};
use crate::{Error, Reason, ReasonKind};

pub(super) const QUARTER_TURNS: [Move; 6] = [Move::R, Move::RPrime, Move::U, Move::UPrime, Move::F, Move::FPrime];
const HALF_TURNS: [Move; 3] = [Move::R2, Move::U2, Move::F2];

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

    /// The case for a rearrangement of the solved cube, with a label for each face.
    pub(super) fn write(&self, cube: &Shuffle, labels: [u64; 6]) -> Case {
        self.0.iter().map(|&place| labels[usize::from(cube.0[usize::from(place)] / 4)]).collect()
    }

    /// Cases for these rearrangements, each with the labels 1 to 6 in an order of its own.
    pub(super) fn write_all(&self, random: &mut Random, cubes: impl IntoIterator<Item = Shuffle>) -> Vec<Case> {
        let mut labels = [1, 2, 3, 4, 5, 6];
        let write = |cube: Shuffle| {
            random.shuffle(&mut labels);
            self.write(&cube, labels)
        };
        cubes.into_iter().map(write).collect()
    }

    /// The same cube with smaller labels, or a real cube one turn nearer to solved.
    pub(super) fn simpler(&self, case: &[u64], lowest: u64) -> Vec<Case> {
        let mut labels: Vec<u64> = Vec::new();
        for label in case {
            if !labels.contains(label) {
                labels.push(*label);
            }
        }
        let relabel = |new: &dyn Fn(u64) -> u64| case.iter().map(|&label| new(label)).collect::<Case>();
        let mut cases = vec![
            relabel(&|label| lowest + labels.iter().take_while(|&&other| other != label).count() as u64),
            relabel(&|label| lowest + labels.iter().filter(|&&other| other < label).count() as u64),
        ];
        let numbers: Vec<Number> = case.iter().map(|&label| label.into()).collect();
        let solution = self.read(&numbers).cube().and_then(|cube| Solver::new(Metric::Qtm).solve(&cube));
        if let Some(turn) = solution.ok().and_then(|solution| solution.moves().first().copied()) {
            let net = Shuffle(self.0);
            cases.push(
                net.inverse().then(turn.shuffle()).then(&net).0.iter().map(|&index| case[usize::from(index)]).collect(),
            );
        }
        for &old in &labels {
            // A label that overflows a small type may have to keep its low bits.
            let same_low_bits =
                [1 << 8, 1 << 16].into_iter().flat_map(|size| (0..6).map(move |high| old % size + high * size));
            for new in same_low_bits.chain(smaller(old)).filter(|new| *new < old && !labels.contains(new)) {
                cases.push(relabel(&|label| if label == old { new } else { label }));
            }
        }
        cases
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
        QUARTER_TURNS.into_iter().find(|turn| is_uniform(&turn.shuffle().apply(&self.colors)))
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

/// A sample written with one digit a sticker.
pub(super) fn digits(text: &str) -> Case {
    text.chars().filter_map(|c| c.to_digit(10)).map(u64::from).collect()
}

/// Each of the turns, from each of the 24 grips.
pub(super) fn from_every_grip(turns: &[Move]) -> impl Iterator<Item = Shuffle> {
    GRIPS.iter().flat_map(move |grip| turns.iter().map(|turn| turn.shuffle().then(grip)))
}

pub(super) fn half_turns() -> impl Iterator<Item = Shuffle> {
    from_every_grip(&HALF_TURNS)
}

/// A cube in a random grip after random quarter turns, no two in a row of one face.
pub(super) fn scrambled(random: &mut Random, turns: usize) -> Shuffle {
    let (mut cube, mut face) = (Shuffle::IDENTITY, random.index(3));
    for _ in 0..turns {
        face = (face + 1 + random.index(2)) % 3;
        cube = cube.then(QUARTER_TURNS[2 * face + random.index(2)].shuffle());
    }
    cube.then(&GRIPS[random.index(24)])
}

/// A cube at most one turn from solved, with two stickers of different colours swapped.
pub(super) fn near_miss(random: &mut Random) -> Shuffle {
    let turns = random.index(4).min(1);
    let mut cube = scrambled(random, turns);
    loop {
        let [a, b] = array::from_fn(|_| random.index(24));
        if cube.0[a] / 4 != cube.0[b] / 4 {
            cube.0.swap(a, b);
            return cube;
        }
    }
}

/// A cube with the stickers of a quarter turn in every place but those of one colour pair,
/// whose two-sticker bars have changed places. Checking only part of the ring passes it.
pub(super) fn swapped_bars(random: &mut Random) -> Shuffle {
    let mut cube = *QUARTER_TURNS[2 + random.index(2)].shuffle();
    // The top rows of the four side faces.
    let mut bars = [4, 8, 16, 20];
    random.shuffle(&mut bars);
    cube.0.swap(bars[0], bars[1]);
    cube.0.swap(bars[0] + 1, bars[1] + 1);
    cube.then(&GRIPS[random.index(24)])
}

/// A cube at most one turn from solved, but for two faces that have traded a pair of stickers.
/// Comparing a face's stickers only two by two passes it.
pub(super) fn traded_pairs(random: &mut Random) -> Shuffle {
    let (mut cube, mut faces, mut spots) = (Shuffle::IDENTITY, [0, 4, 8, 12, 16, 20], [0, 1, 2, 3]);
    random.shuffle(&mut faces);
    random.shuffle(&mut spots);
    spots[..2].iter().for_each(|spot| cube.0.swap(faces[0] + spot, faces[1] + spot));
    let turns = random.index(2);
    cube.then(&scrambled(random, turns))
}

/// Any of the above, with one turn from solved about half of the time.
pub(super) fn any_cube(random: &mut Random) -> Shuffle {
    match random.index(10) {
        0 => scrambled(random, 0),
        1 => scrambled(random, 2),
        2 => scrambled(random, 15),
        3 => near_miss(random),
        4 => swapped_bars(random),
        _ => scrambled(random, 1),
    }
}

/// `count` cases of one kind, with the labels 1 to 6.
pub(super) fn several(net: &Net, random: &mut Random, count: usize, make: fn(&mut Random) -> Shuffle) -> Vec<Case> {
    let cubes: Vec<Shuffle> = (0..count).map(|_| make(random)).collect();
    net.write_all(random, cubes)
}
