//! Making and simplifying cases of the cube problems.

use std::array;

use super::cube_labels::{Net, QUARTER_TURNS};
use crate::cube::{GRIPS, Metric, Move, Permutation, Solver};
use crate::judge::shrink::smaller;
use crate::judge::spec::Case;
use crate::numbers::Number;
use crate::random::Random;

const HALF_TURNS: [Move; 3] = [Move::R2, Move::U2, Move::F2];

impl Net {
    /// The case for a rearrangement of the solved cube, with a label for each face.
    pub(super) fn write(&self, cube: &Permutation, labels: [u64; 6]) -> Case {
        self.0.iter().map(|&place| labels[usize::from(cube.0[usize::from(place)] / 4)]).collect()
    }

    /// Cases for these rearrangements, each with the labels 1 to 6 in an order of its own.
    pub(super) fn write_all(&self, random: &mut Random, cubes: impl IntoIterator<Item = Permutation>) -> Vec<Case> {
        let mut labels = [1, 2, 3, 4, 5, 6];
        let write = |cube: Permutation| {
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
            let net = Permutation(self.0);
            cases.push(
                net.inverse()
                    .then(turn.permutation())
                    .then(&net)
                    .0
                    .iter()
                    .map(|&index| case[usize::from(index)])
                    .collect(),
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

/// A sample written with one digit a sticker.
pub(super) fn digits(text: &str) -> Case {
    text.chars().filter_map(|c| c.to_digit(10)).map(u64::from).collect()
}

/// Each of the turns, from each of the 24 grips.
pub(super) fn from_every_grip(turns: &[Move]) -> impl Iterator<Item = Permutation> {
    GRIPS.iter().flat_map(move |grip| turns.iter().map(|turn| turn.permutation().then(grip)))
}

pub(super) fn half_turns() -> impl Iterator<Item = Permutation> {
    from_every_grip(&HALF_TURNS)
}

/// A cube in a random grip after random quarter turns, no two in a row of one face.
pub(super) fn scrambled(random: &mut Random, turns: usize) -> Permutation {
    let (mut cube, mut face) = (Permutation::IDENTITY, random.index(3));
    for _ in 0..turns {
        face = (face + 1 + random.index(2)) % 3;
        cube = cube.then(QUARTER_TURNS[2 * face + random.index(2)].permutation());
    }
    cube.then(&GRIPS[random.index(24)])
}

/// A cube at most one turn from solved, with two stickers of different colours swapped.
fn near_miss(random: &mut Random) -> Permutation {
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
pub(super) fn swapped_bars(random: &mut Random) -> Permutation {
    let mut cube = *QUARTER_TURNS[2 + random.index(2)].permutation();
    // The top rows of the four side faces.
    let mut bars = [4, 8, 16, 20];
    random.shuffle(&mut bars);
    cube.0.swap(bars[0], bars[1]);
    cube.0.swap(bars[0] + 1, bars[1] + 1);
    cube.then(&GRIPS[random.index(24)])
}

/// The quarter turns of the three faces that a [`Move`] turns.
pub(super) fn six_turns() -> [Permutation; 6] {
    QUARTER_TURNS.map(|turn| *turn.permutation())
}

/// The quarter turns of all six faces. They give the same cubes as the six, but held differently.
pub(super) fn twelve_turns() -> Vec<Permutation> {
    let mut turns = Vec::new();
    for grip in GRIPS {
        let both_ways = [Move::R, Move::RPrime].map(|turn| grip.inverse().then(turn.permutation()).then(&grip));
        if !turns.contains(&both_ways[0]) {
            turns.extend(both_ways);
        }
    }
    turns
}

/// Each way to part one or two of a face's four stickers from the rest.
const PARTS: [&[usize]; 7] = [&[0], &[1], &[2], &[3], &[0, 1], &[0, 2], &[0, 3]];

fn pairs(count: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..count).flat_map(|b| (0..b).map(move |a| [a, b]))
}

/// The cube that this turn would solve, but for the stickers that have then changed places.
fn solved_but_for(swaps: impl IntoIterator<Item = [usize; 2]>, turn: &Permutation) -> Permutation {
    let mut cube = Permutation::IDENTITY;
    swaps.into_iter().for_each(|[a, b]| cube.0.swap(a, b));
    cube.then(&turn.inverse())
}

fn traded(faces: [usize; 2], part: &[usize], turn: &Permutation) -> Permutation {
    solved_but_for(part.iter().map(|spot| faces.map(|face| 4 * face + spot)), turn)
}

/// For each turn and each two faces, a cube that the turn solves but for those faces.
pub(super) fn two_faces_mixed(random: &mut Random, turns: &[Permutation]) -> Vec<Permutation> {
    let choices = turns.iter().flat_map(|turn| pairs(6).map(move |faces| (turn, faces)));
    choices.map(|(turn, faces)| traded(faces, PARTS[random.index(PARTS.len())], turn)).collect()
}

/// For each turn and each part of a face, a cube that the turn solves but for two faces that have traded that
/// part. Comparing a face's stickers only two by two, or only three of them, passes one.
pub(super) fn traded_parts(random: &mut Random, turns: &[Permutation]) -> Vec<Permutation> {
    let faces: Vec<[usize; 2]> = pairs(6).collect();
    let choices = turns.iter().flat_map(|turn| PARTS.map(|part| (turn, part)));
    choices.map(|(turn, part)| traded(faces[random.index(faces.len())], part, turn)).collect()
}

/// For each turn and each two stickers of different colours, the cube that the turn solves but for those two.
pub(super) fn every_near_miss(turns: &[Permutation]) -> impl Iterator<Item = Permutation> {
    turns.iter().flat_map(|turn| pairs(24).filter(|[a, b]| a / 4 != b / 4).map(|swap| solved_but_for([swap], turn)))
}

/// A cube of any kind, with one turn from solved about half of the time.
pub(super) fn any_cube(random: &mut Random) -> Permutation {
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
pub(super) fn several(net: &Net, random: &mut Random, count: usize, make: fn(&mut Random) -> Permutation) -> Vec<Case> {
    let cubes: Vec<Permutation> = (0..count).map(|_| make(random)).collect();
    net.write_all(random, cubes)
}
