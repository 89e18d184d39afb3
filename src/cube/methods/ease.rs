//! How much effort moves take. `docs/ease.md` explains the model, and `examples/fit_ease.rs` fits it.
//!
//! A move's cost is the sum of its column in a few rows of the table in `ease.txt`. What went
//! before it, its context, picks the rows.

use std::sync::LazyLock;

use crate::cube::{Face, Move};

/// A column for each move, and one for the end.
pub const COLUMNS: usize = 10;
/// In place of a move: the start, or the end.
const EDGE: usize = 9;
/// The right wrist is turned back, straight or turned forward: a bit for each.
const ANY_WRIST: usize = 0b111;
const WRIST_NAMES: [&str; 3] = ["back", "straight", "forward"];

const ALONE: usize = 0;
const REGRIP: usize = 1;
/// The quarters of a y before the moves, in the first four columns.
pub const ROTATION: usize = 2;
const AFTER_ONE: usize = 3;
const WRIST: usize = AFTER_ONE + COLUMNS;
const FRONT: usize = WRIST + ANY_WRIST + 1;
const AFTER_TWO: usize = FRONT + 4;
/// How many rows there are, with those that no algorithm uses.
pub const ROWS: usize = AFTER_TWO + COLUMNS * COLUMNS;

/// In hundredths.
static WEIGHTS: LazyLock<[[i32; COLUMNS]; ROWS]> = LazyLock::new(|| {
    let mut weights = [[0; COLUMNS]; ROWS];
    let lines = include_str!("ease.txt").lines().filter_map(|line| line.split_once(':'));
    for (row, (_, figures)) in rows().zip(lines) {
        let figures = figures.split_ascii_whitespace().map(|figure| figure.parse().unwrap_or(0));
        weights[row].iter_mut().zip(figures).for_each(|(weight, figure)| *weight = figure);
    }
    weights
});

/// All that a move's cost depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Context(u16);

impl Context {
    /// Before the first move.
    pub const START: Self = Self::new(EDGE, EDGE, ANY_WRIST, 0);

    /// The last two moves, where the wrist can be, and how far the F turns add up to.
    const fn new(before: usize, last: usize, wrist: usize, front: usize) -> Self {
        Self(((before * COLUMNS + last) * 32 + wrist * 4 + front) as u16)
    }

    fn parts(self) -> [usize; 4] {
        [self.index() / 32 / COLUMNS, self.index() / 32 % COLUMNS, self.index() / 4 % 8, self.index() % 4]
    }

    /// In the order of their [`index`](Self::index).
    pub fn all() -> impl Iterator<Item = Self> {
        (0..(32 * COLUMNS * COLUMNS) as u16).map(Self)
    }

    /// From 0.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn last(self) -> Option<Move> {
        Move::ALL.get(self.parts()[1]).copied()
    }

    /// The context of the next move.
    #[must_use]
    pub fn after(self, turn: Move) -> Self {
        let [_, last, wrist, front] = self.parts();
        let wrist = wrist_after(wrist, turn).or(wrist_after(ANY_WRIST, turn)).unwrap_or(ANY_WRIST);
        let quarters = if turn.face() == Face::F { turn.quarter_turns().rem_euclid(4) as usize } else { 0 };
        Self::new(last, turn as usize, wrist, (front + quarters) % 4)
    }

    /// The rows that add up to the cost of a column's move here.
    pub fn rows(self, column: usize) -> impl Iterator<Item = usize> {
        let [before, last, wrist, front] = self.parts();
        let regrip = Move::ALL.get(column).filter(|&&turn| wrist_after(wrist, turn).is_none()).map(|_| REGRIP);
        [ALONE, AFTER_ONE + last, WRIST + wrist, FRONT + front, AFTER_TWO + before * COLUMNS + last]
            .into_iter()
            .chain(regrip)
    }

    /// Of a move, or of ending here.
    pub(crate) fn cost(self, turn: Option<Move>) -> i32 {
        let column = turn.map_or(EDGE, |turn| turn as usize);
        self.rows(column).map(|row| WEIGHTS[row][column]).sum()
    }
}

/// Where the wrist can be after a move, if it can be made without a new grip.
fn wrist_after(wrist: usize, turn: Move) -> Option<usize> {
    let after = match turn {
        Move::R => wrist << 1,
        Move::RPrime => wrist >> 1,
        Move::R2 => wrist << 2 | wrist >> 2,
        Move::F2 => wrist & 0b001,
        Move::F | Move::FPrime => wrist & 0b011,
        Move::U | Move::U2 | Move::UPrime => wrist,
    };
    Some(after & ANY_WRIST).filter(|&after| after != 0)
}

/// The rows that are stored, in order.
pub fn rows() -> impl Iterator<Item = usize> {
    // No face turns twice in a row, and nothing comes before the start.
    let is_pair =
        |pair: usize| pair / COLUMNS == EDGE || (pair % COLUMNS != EDGE && pair / COLUMNS / 3 != pair % COLUMNS / 3);
    (0..ROWS).filter(move |&row| row != WRIST && row.checked_sub(AFTER_TWO).is_none_or(is_pair))
}

/// What a row is about.
pub fn row_name(row: usize) -> String {
    let name = |code: usize| Move::ALL.get(code).map_or("start".to_owned(), Move::to_string);
    match row {
        ALONE => "any move".to_owned(),
        REGRIP => "with a regrip".to_owned(),
        ROTATION => "first none, y, y2, y'".to_owned(),
        AFTER_ONE..WRIST => format!("after {}", name(row - AFTER_ONE)),
        WRIST..FRONT => {
            let places: Vec<&str> =
                (0..3).filter(|place| (row - WRIST) >> place & 1 == 1).map(|place| WRIST_NAMES[place]).collect();
            format!("wrist {}", places.join("/"))
        }
        FRONT..AFTER_TWO => format!("F turns add up to {}", ["none", "F", "F2", "F'"][row - FRONT]),
        _ => format!("after {} {}", name((row - AFTER_TWO) / COLUMNS), name((row - AFTER_TWO) % COLUMNS)),
    }
}

/// Of turning the whole cube by so many quarters of y.
pub(crate) fn rotation(y: u8) -> i32 {
    WEIGHTS[ROTATION][usize::from(y % 4)]
}

pub(crate) fn effort(moves: impl Iterator<Item = Move>) -> i32 {
    let step = |(sum, context): (i32, Context), turn| (sum + context.cost(Some(turn)), context.after(turn));
    let (sum, context) = moves.fold((0, Context::START), step);
    sum + context.cost(None)
}
