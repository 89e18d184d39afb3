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

    /// The rows that add up to the cost of a column's move here: five, and that of a regrip if it needs one.
    #[inline]
    pub fn rows(self, column: usize) -> ([usize; 5], Option<usize>) {
        let [before, last, wrist, front] = self.parts();
        let regrip = Move::ALL.get(column).filter(|&&turn| wrist_after(wrist, turn).is_none()).map(|_| REGRIP);
        ([ALONE, AFTER_ONE + last, WRIST + wrist, FRONT + front, AFTER_TWO + before * COLUMNS + last], regrip)
    }

    /// Of a move, or of ending here.
    #[inline]
    pub(crate) fn cost(self, turn: Option<Move>) -> i32 {
        let (column, weights) = (turn.map_or(EDGE, |turn| turn as usize), &*WEIGHTS);
        let (rows, regrip) = self.rows(column);
        rows.iter().map(|&row| weights[row][column]).sum::<i32>() + regrip.map_or(0, |row| weights[row][column])
    }
}

/// Where the wrist can be after a move, if it can be made without a new grip.
fn wrist_after(wrist: usize, turn: Move) -> Option<usize> {
    /// In the order of `Move::ALL`: how far the wrist may go forward or back, with 3 for not that way,
    /// and where it may end. Branches here would take most of an analysis's time.
    const WAYS: [(u8, u8, usize); 9] =
        [(2, 2, 7), (1, 3, 7), (3, 1, 7), (0, 0, 7), (0, 0, 7), (0, 0, 7), (0, 0, 0b001), (0, 0, 0b011), (0, 0, 0b011)];
    let (forward, back, ends) = WAYS[turn as usize];
    Some((wrist << forward | wrist >> back) & ends).filter(|&after| after != 0)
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
