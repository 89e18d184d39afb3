//! Breadth-first search from a goal over all states, a row of 729 at a time.

use std::array;

use super::set::{FULL_WORD, Row, StateSet, digit_mask};
use super::state::{MoveTable, State};

/// `SUM[a][b]` adds two three-digit ternary numbers digit by digit, without carry.
/// It is 32 wide so that a masked index needs no bounds check.
const SUM: [[u8; 32]; 32] = {
    let mut sums = [[0; 32]; 32];
    let mut i = 0;
    while i < 27 * 27 {
        let (a, b) = (i / 27, i % 27);
        sums[a][b] = ((a + b) % 3 + (a / 3 + b / 3) % 3 * 3 + (a / 9 + b / 9) % 3 * 9) as u8;
        i += 1;
    }
    sums
};

/// What each move costs: 1, 2, or 0 if it is not allowed. A move and its inverse cost the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Costs(pub(crate) [u8; 9]);

impl Costs {
    pub(crate) const HTM: Self = Self([1; 9]);
    pub(crate) const QTM: Self = Self([2, 1, 1, 2, 1, 1, 2, 1, 1]);
}

/// Shows `visit` the states at distance 0, 1, 2 and so on. The last sets shown may be empty.
pub(crate) fn for_each_level(move_table: &MoveTable, goal: StateSet, costs: Costs, visit: impl FnMut(&StateSet)) {
    spread(move_table, goal, costs, |_, _, _, _| (), visit);
}

struct Level {
    states: StateSet,
    /// False for a permutation with no state here. Its row is then all zero.
    occupied: Vec<bool>,
}

impl Level {
    fn new(states: StateSet) -> Self {
        Self { occupied: states.0.iter().map(any).collect(), states }
    }
}

/// Tells `record` a permutation, a move's code, the states from which that move starts a shortest
/// solution, and those for which a lower code does. Returns the states that were never met.
pub(super) fn spread(
    move_table: &MoveTable,
    goal: StateSet,
    costs: Costs,
    mut record: impl FnMut(usize, usize, &Row, &Row),
    mut visit: impl FnMut(&StateSet),
) -> Vec<Row> {
    let mut unseen: Vec<Row> = goal.0.iter().map(|row| row.map(|word| !word & FULL_WORD)).collect();
    // The level being filled, then the levels one and two moves nearer to the goal.
    let mut levels = [StateSet::empty(), goal, StateSet::empty()].map(Level::new);
    while levels[1..].iter().any(|level| level.occupied.contains(&true)) {
        visit(&levels[1].states);
        let [next, nearer @ ..] = &mut levels;
        for (rank, unseen) in unseen.iter_mut().enumerate() {
            let mut fresh = [0; 27];
            let allowed = if any(unseen) { &costs.0[..] } else { &[] };
            for (code, &cost) in allowed.iter().enumerate().filter(|(_, cost)| **cost > 0) {
                let (level, effect) = (&nearer[usize::from(cost) - 1], move_table.effect(rank, code));
                if level.occupied[effect.rank()] {
                    let mut found = before_twisting(&level.states.0[effect.rank()], effect);
                    found.iter_mut().zip(&*unseen).for_each(|(word, unseen)| *word &= unseen);
                    record(rank, code, &found, &fresh);
                    unite(&mut fresh, &found);
                }
            }
            unseen.iter_mut().zip(fresh).for_each(|(word, fresh)| *word &= !fresh);
            next.occupied[rank] = any(&fresh);
            next.states.0[rank] = fresh;
        }
        levels.rotate_right(1);
    }
    unseen
}

/// The states that land in `row` when the twists of `effect` are added to them.
#[inline]
fn before_twisting(row: &Row, effect: State) -> Row {
    if (effect.low(), effect.high()) == (0, 0) {
        return *row;
    }
    let sums = &SUM[effect.high()];
    let mut result: Row = array::from_fn(|high| row[usize::from(sums[high]).min(26)]);
    for (digit, weight) in [1, 3, 9].into_iter().enumerate() {
        let amount = effect.low() / weight % 3;
        if amount != 0 {
            let unwrapped = digit_mask(digit, 0b111 >> amount);
            let (down, up, wrapped) = (amount * weight, (3 - amount) * weight, FULL_WORD ^ unwrapped);
            for word in &mut result {
                *word = *word >> down & unwrapped | *word << up & wrapped;
            }
        }
    }
    result
}

#[inline]
fn any(row: &Row) -> bool {
    row.iter().fold(0, |bits, word| bits | word) != 0
}

#[inline]
pub(super) fn unite(row: &mut Row, other: &Row) {
    row.iter_mut().zip(other).for_each(|(word, other)| *word |= other);
}
