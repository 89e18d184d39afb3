//! Making and simplifying cases of the number game.

use std::{array, iter};

use crate::judge::shrink::smaller;
use crate::judge::spec::{Case, Trap};
use crate::random::Random;

pub(super) const LARGEST: u64 = 999_999;

/// A board, or a case's start, in any order.
type Three = [u64; 3];

/// Makes a board and a start, with numbers up to about the given size.
type Maker = fn(&mut Random, u64) -> (Three, Three);

pub(super) const TRAPS: &[Trap] = &[
    ("tiny", |_| tiny()),
    ("ones", |random| growing(random, ones)),
    ("equal-boards", |random| growing(random, equal)),
    ("first-move-erases-largest", |random| growing(random, |random, size| played(random, size, 2))),
    ("first-move-erases-middle", |random| growing(random, |random, size| played(random, size, 1))),
    ("first-move-erases-smallest", |random| growing(random, |random, size| played(random, size, 0))),
    ("no-last-move", |random| growing(random, no_last_move)),
    ("gcd-mismatch", |random| growing(random, gcd_mismatch)),
    ("misses-start", |random| growing(random, misses_start)),
    ("shuffled", |random| (0..8 * 199).map(|i| shuffled(random, 10 + i * i / 8)).collect()),
    ("near-the-limit", |random| (0..8 * 199).map(|_| shuffled(random, LARGEST)).collect()),
    ("most-divisions", |_| {
        let boards = iter::successors(Some([2, 2, 3]), |&board| Some(erased(board, 0)));
        let boards = boards.take_while(|board| board[2] <= LARGEST);
        boards.flat_map(|board| [[1, 1, 2], [2, 2, 2], [2, 5, 5]].map(|start| [board, start].concat())).collect()
    }),
    ("longest-chains", |random| {
        let chains = (0..2 * 199).map(|i| {
            let (step, end) = if i < 199 { (1, LARGEST) } else { (random.between(1, 3), LARGEST - random.below(9)) };
            let start = if i < 199 { 2 } else { random.between(2, 4) };
            vec![step + 1, end - step, end, start, start, start]
        });
        chains.collect()
    }),
];

/// Every pair of ascending boards up to 6, the smallest first.
fn tiny() -> Vec<Case> {
    let boards = || (1..=6).flat_map(|c| (1..=c).flat_map(move |b| (1..=b).map(move |a| [a, b, c])));
    let mut cases: Vec<Case> = boards().flat_map(|board| boards().map(move |start| [board, start].concat())).collect();
    cases.sort_by_key(|case| (case[2].max(case[5]), case.iter().sum::<u64>()));
    cases
}

/// Four files of ascending boards whose numbers grow from 10 to about 5,000.
fn growing(random: &mut Random, make: Maker) -> Vec<Case> {
    let case = |i: u64| {
        let (board, start) = make(random, 10 + i * i / 128);
        [sorted(board), sorted(start)].concat()
    };
    (0..4 * 199).map(case).collect()
}

fn shuffled(random: &mut Random, size: u64) -> Case {
    let makers: [Maker; 5] = [ones, equal, no_last_move, gcd_mismatch, misses_start];
    let (mut board, mut start) = match random.index(8) {
        kind @ ..5 => makers[kind](random, size),
        kind => played(random, size, kind - 5),
    };
    random.shuffle(&mut board);
    random.shuffle(&mut start);
    [board, start].concat().into_iter().map(|number| number.min(LARGEST)).collect()
}

fn sorted(mut board: Three) -> Three {
    board.sort_unstable();
    board
}

fn erased(board: Three, index: usize) -> Three {
    let [a, b] = [board[(index + 1) % 3], board[(index + 2) % 3]];
    sorted([a, b, a + b - 1])
}

/// A start with room to grow, on a scale that is itself random.
fn start(random: &mut Random, size: u64) -> Three {
    let most = ((size / 2) >> random.below(size.ilog2().into())).max(4);
    sorted(array::from_fn(|_| random.between(2, most)))
}

/// A board after the given first move and then random ones, up to `size`.
fn play_on(random: &mut Random, start: Three, first: usize, size: u64) -> Three {
    let mut board = erased(start, first);
    for _ in 0..if random.below(4) == 0 { random.below(3) } else { 60 } {
        let next = erased(board, random.index(2));
        if next[2] <= size {
            board = next;
        }
    }
    board
}

fn played(random: &mut Random, size: u64, first: usize) -> (Three, Three) {
    let start = start(random, size);
    (play_on(random, start, first, size), start)
}

fn ones(random: &mut Random, size: u64) -> (Three, Three) {
    let (first, [_, b, c]) = (random.index(3), start(random, size));
    let start = [[1, b, c], [1, c, c], [1, 1, c]][random.index(3)];
    match random.index(4) {
        0 => ([1, c, c], [b, c, c]),
        1 => ([1, b, b], start),
        _ => (play_on(random, start, first, size), start),
    }
}

fn equal(random: &mut Random, size: u64) -> (Three, Three) {
    let board: Three = array::from_fn(|_| size - random.below(size / 2));
    let mut start = board;
    start[random.index(3)] -= random.below(2);
    (board, start)
}

/// A reachable board with its largest number spoilt, which undoing moves never looks at.
fn no_last_move(random: &mut Random, size: u64) -> (Three, Three) {
    let first = random.index(3);
    let ([a, b, c], start) = played(random, size, first);
    ([a, b, [c + 1, c - 1, b][random.index(3)]], start)
}

/// A reachable board with its numbers less 1 multiplied up.
fn gcd_mismatch(random: &mut Random, size: u64) -> (Three, Three) {
    let (first, factor) = (random.index(3), random.between(2, 3));
    let (board, start) = played(random, (size / factor).max(8), first);
    (board.map(|number| (number - 1) * factor + 1), start)
}

/// Two boards that grew from the same one, or a play the wrong way round.
fn misses_start(random: &mut Random, size: u64) -> (Three, Three) {
    let root = [random.between(2, 3); 3];
    let start_size = random.between(5, size.isqrt() + 9);
    let (board, start) = (play_on(random, root, 0, size), play_on(random, root, 0, start_size));
    if random.below(4) == 0 { (start, board) } else { (board, start) }
}

/// Cases with a smaller sum, the smallest first, then the case with its boards in order.
pub(super) fn simpler(case: &[u64]) -> Vec<Case> {
    let [board, start]: [Three; 2] = [0, 3].map(|first| array::from_fn(|i| case[first + i]));
    let mut cases: Vec<Case> = Vec::new();
    for (board, start) in [(board, start), (sorted(board), sorted(start))] {
        cases.extend(reduced(board).map(|board| [board, start].concat()));
        cases.extend(reduced(start).map(|start| [board, start].concat()));
        cases.extend(reduced(board).zip(reduced(start)).map(|(board, start)| [board, start].concat()));
    }
    for factor in [2, 3, 5, 7, 16, 256] {
        cases.push(case.iter().map(|number| (number - 1) / factor + 1).collect());
    }
    for (index, &old) in case.iter().enumerate() {
        for new in smaller(old) {
            cases.push(case.iter().map(|&number| if number == old { new } else { number }).collect());
            cases.push((0..6).map(|i| if i == index { new } else { case[i] }).collect());
        }
    }
    let sum = |case: &[u64]| case.iter().sum::<u64>();
    cases.retain(|other| sum(other) < sum(case));
    cases.sort_by_key(|other| sum(other));
    cases.push([sorted(board), sorted(start)].concat());
    cases
}

/// Smaller boards in the same order, whose largest number is off a true sum by the same amount:
/// earlier boards of the history, and boards with one of the two smaller numbers lowered.
fn reduced(board: Three) -> impl Iterator<Item = Three> {
    let mut order = [0, 1, 2];
    order.sort_by_key(|&index| board[index]);
    let [p, q, sum] = order.map(|index| board[index] - 1);
    let mut pairs: Vec<(u64, u64)> = smaller(p).map(|p| (p, q)).chain(smaller(q).map(|q| (p, q))).collect();
    let (mut a, mut b) = (p, q);
    while a > 0 {
        pairs.extend(smaller(b / a).map(|times| (a, b % a + times * a)));
        (a, b) = (b % a, a);
        pairs.push((a, b));
    }
    pairs.into_iter().map(move |(a, b)| {
        let mut smaller = [0; 3];
        for (index, lowered) in order.into_iter().zip([a.min(b), a.max(b), (a + b + sum).saturating_sub(p + q)]) {
            smaller[index] = lowered + 1;
        }
        smaller
    })
}
