//! Random states, written as eleven moves.
//!
//! A seed must give the same scrambles in every release. They depend on the numbering of states,
//! the order of `Move::ALL` and each call to `Random`; a test pins them.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use super::engine::{Costs, DistanceTable, Mask, State, StateSet};
use super::moves::write_moves;
use super::{Cube, Face, Move, tables};
use crate::options::named;
use crate::random::Random;
use crate::{Error, ErrorKind};

const LENGTH: usize = 11;
/// The codes that may follow a move of each face.
const OTHER_FACES: [[u8; 6]; 3] = [[3, 4, 5, 6, 7, 8], [0, 1, 2, 6, 7, 8], [0, 1, 2, 3, 4, 5]];

/// States that cubers practise, with the finished side down. It parses from its lower-case name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TrainingSet {
    /// The bottom layer is solved.
    Cll,
    /// The bottom face is made, with two neighbouring pieces swapped.
    Eg1,
    /// The bottom face is made, with two diagonal pieces swapped.
    Eg2,
    /// The top and bottom faces are made.
    Pbl,
}

impl TrainingSet {
    fn states(self) -> Vec<State> {
        let made = |face: usize| face == Face::D as usize || (self == Self::Pbl && face == Face::U as usize);
        let mask = Mask(std::array::from_fn(|place| if made(place / 4) { 1 << (place / 4) } else { Mask::ANY }));
        let pool = Pool::new(Mask::states(&[mask]));
        let fits = |state: &State| {
            let homes = state.permutation().0;
            let sides = [Face::R, Face::F, Face::L, Face::B].map(|face| 4 * face as usize);
            let matching_sides = sides.iter().filter(|&&side| homes[side + 2] / 4 == homes[side + 3] / 4).count();
            matches!((self, matching_sides), (Self::Cll, 4) | (Self::Eg1, 1) | (Self::Eg2, 0) | (Self::Pbl, _))
        };
        (0..pool.size()).filter_map(|n| pool.nth(n)).filter(fits).collect()
    }
}

impl FromStr for TrainingSet {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let sets = [("cll", Self::Cll), ("eg1", Self::Eg1), ("eg2", Self::Eg2), ("pbl", Self::Pbl)];
        named(&text.replace('-', ""), "training set", &sets)
    }
}

/// Eleven moves that make a random state. It displays in standard notation.
///
/// No face turns twice in a row, and no stretch of the moves does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scramble {
    moves: [Move; LENGTH],
    distance: u32,
}

impl Scramble {
    /// The moves in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The length of a shortest solution, in `htm`.
    pub fn distance(&self) -> u32 {
        self.distance
    }

    /// The cube that the moves make from [`Cube::SOLVED`].
    pub fn cube(&self) -> Cube {
        Cube::SOLVED.after(&self.moves)
    }
}

impl fmt::Display for Scramble {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_moves(&self.moves, f)
    }
}

/// An endless iterator of scrambles. A seed gives the same ones on every platform and release.
///
/// ```
/// use fewest::cube::{Scrambler, TrainingSet};
///
/// assert!(Scrambler::new(7).take(5).all(|scramble| scramble.distance() >= 4));
/// let mut short_cll = Scrambler::within(7, 6..=7, Some(TrainingSet::Cll))?;
/// assert!(short_cll.next().is_some_and(|scramble| scramble.distance() <= 7));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone)]
pub struct Scrambler {
    random: Random,
    source: Source,
    distances: DistanceTable,
}

#[derive(Clone)]
enum Source {
    Many(Pool),
    Few(Vec<State>),
}

impl Scrambler {
    /// Follows the WCA's rule: uniform over the states that need at least four moves.
    pub fn new(seed: u64) -> Self {
        let (distances, states) = at_distances(&(4..=11));
        Self { random: Random::new(seed), source: Source::Many(Pool::new(states)), distances }
    }

    /// Uniform over the states at these `htm` distances, and in the training set if one is given.
    ///
    /// # Errors
    /// If the distances are not within 1 to 11, or no state is left.
    pub fn within(seed: u64, distances: RangeInclusive<u32>, set: Option<TrainingSet>) -> Result<Self, Error> {
        let asked = checked(&distances)?;
        let (distances, wanted) = at_distances(&distances);
        let Some(set) = set else {
            return Ok(Self { random: Random::new(seed), source: Source::Many(Pool::new(wanted)), distances });
        };
        let (states, others): (Vec<State>, Vec<State>) =
            set.states().into_iter().partition(|&state| wanted.contains(state));
        if states.is_empty() {
            let found = (1..=11).filter(|&d| others.iter().any(|&state| distances.of(state) == d));
            return Err(Error::new(
                ErrorKind::NoSuchState,
                format!("this training set has no state at distance {asked}"),
            )
            .with_hint(format!("it has states at distance {}", crate::text::list(found, "and"))));
        }
        Ok(Self { random: Random::new(seed), source: Source::Few(states), distances })
    }

    /// Uniform over those of the states that are at these distances.
    #[cfg(feature = "answers")]
    pub(super) fn among(seed: u64, distances: RangeInclusive<u32>, states: &StateSet) -> Result<Self, Error> {
        let (asked, (distances, wanted), mut others) = (checked(&distances)?, at_distances(&distances), states.clone());
        others.remove_all(&wanted);
        let mut states = states.clone();
        states.remove_all(&others);
        if states.is_empty() {
            return Err(Error::new(ErrorKind::NoSuchState, format!("these cases have no state at distance {asked}")));
        }
        Ok(Self { random: Random::new(seed), source: Source::Many(Pool::new(states)), distances })
    }

    /// Extends a path by `moves.len()` moves to the solved state, through no state twice.
    /// Its last state is at `distance`, and `codes` are the moves that may come next, in order.
    fn complete<const N: usize>(
        &mut self,
        path: &mut Vec<State>,
        moves: &mut [Move],
        distance: u32,
        codes: &[u8; N],
    ) -> bool {
        let (Some(&state), Some((first, rest))) = (path.last(), moves.split_first_mut()) else { return true };
        let offset = self.random.index(9);
        // Reading all the neighbours' distances at once is faster than waiting for one after another.
        let neighbours = tables::move_table().after_each(state, codes);
        let (nearer, further) = self.distances.compare(&neighbours, distance);
        let all = (1 << N) - 1;
        let in_reach = [nearer, all & !further, all][(rest.len() + 1 - distance as usize).min(2)];
        // The moves are tried from the code `offset` on, round to the one before it.
        let skipped = codes.iter().filter(|&&code| usize::from(code) < offset).count();
        let mut untried = (in_reach << N | in_reach) >> skipped & all;
        while untried != 0 {
            let index = (untried.trailing_zeros() as usize + skipped) % N;
            untried &= untried - 1;
            let (next, code) = (neighbours[index], usize::from(codes[index]));
            let is_met = path.iter().fold(false, |is_met, &met| is_met | (met == next));
            if !is_met && (next != State::SOLVED || rest.is_empty()) {
                *first = Move::ALL[code];
                path.push(next);
                let distance = distance + (further >> index & 1) - (nearer >> index & 1);
                if self.complete(path, rest, distance, &OTHER_FACES[code / 3]) {
                    return true;
                }
                path.pop();
            }
        }
        false
    }

    /// Eleven moves that make this state. Every unsolved state has some: a test finds them for each.
    pub(super) fn write(&mut self, state: State) -> Option<Scramble> {
        let mut path = Vec::with_capacity(LENGTH + 1);
        path.push(state);
        let (mut solution, distance) = ([Move::R; LENGTH], self.distances.of(state));
        self.complete(&mut path, &mut solution, distance, &[0, 1, 2, 3, 4, 5, 6, 7, 8])
            .then(|| Scramble { moves: std::array::from_fn(|index| solution[LENGTH - 1 - index].inverse()), distance })
    }
}

impl Iterator for Scrambler {
    type Item = Scramble;

    fn next(&mut self) -> Option<Scramble> {
        let state = match &self.source {
            Source::Many(pool) => pool.nth(self.random.below(pool.size().into()) as u32)?,
            Source::Few(states) => states[self.random.index(states.len())],
        };
        self.write(state)
    }
}

impl fmt::Debug for Scrambler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scrambler").finish_non_exhaustive()
    }
}

/// The distances as they are written, if unsolved states have them.
fn checked(distances: &RangeInclusive<u32>) -> Result<String, Error> {
    let (low, high) = (*distances.start(), *distances.end());
    let asked = if low == high { low.to_string() } else { format!("{low}..{high}") };
    if low < 1 || low > high || high > 11 {
        return Err(Error::new(ErrorKind::NoSuchState, format!("{asked} is not a distance of unsolved states"))
            .with_hint("distances run from 1 to 11, and a range starts with the smaller one"));
    }
    Ok(asked)
}

/// All distances, and the states at the wanted ones.
fn at_distances(wanted: &RangeInclusive<u32>) -> (DistanceTable, StateSet) {
    let mut states = StateSet::empty();
    let distances =
        DistanceTable::search(tables::move_table(), StateSet::of(State::SOLVED), Costs::HTM, |distance, level| {
            if wanted.contains(&distance) {
                states.add_all(level);
            }
        });
    (distances, states)
}

/// A set whose members can be picked by number.
#[derive(Clone)]
struct Pool {
    states: StateSet,
    /// How many members come before each row, and last how many there are.
    before: Vec<u32>,
}

impl Pool {
    fn new(states: StateSet) -> Self {
        let mut before = vec![0];
        for count in states.row_counts() {
            before.push(before[before.len() - 1] + count);
        }
        Self { states, before }
    }

    fn size(&self) -> u32 {
        self.before[self.before.len() - 1]
    }

    fn nth(&self, n: u32) -> Option<State> {
        let row = self.before.partition_point(|&count| count <= n) - 1;
        self.states.nth_in_row(row, n - self.before[row], self.before[row + 1] - self.before[row])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "takes half a minute; CI runs it"]
    fn every_unsolved_state_can_be_written_as_eleven_moves() {
        let pool = Pool::new(at_distances(&(1..=11)).1);
        assert_eq!(pool.size(), 3_674_159);
        let mut scrambler = Scrambler::new(0);
        for n in 0..pool.size() {
            assert!(scrambler.write(pool.nth(n).unwrap()).is_some(), "state {n}");
        }
    }
}
