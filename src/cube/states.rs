//! Every state by its number, with flat tables for callers that ask about millions at once.

use std::sync::{LazyLock, OnceLock};

use super::colors::STANDARD;
use super::engine::numbering::TWISTS;
use super::engine::{DistanceTable, OptimalTable, State, StateSet};
use super::form::Form;
use super::{Cube, Metric, Move, tables};
use crate::random::Random;
use crate::{Error, ErrorKind};

/// A state's number. 0 is solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateIndex(u32);

impl StateIndex {
    /// Every index is below this.
    pub const COUNT: u32 = State::COUNT;

    /// None if no state has this number.
    #[inline]
    pub fn new(index: i64) -> Option<Self> {
        (0..Self::COUNT.into()).contains(&index).then_some(Self(index as u32))
    }

    /// The number.
    #[inline]
    pub fn get(self) -> u32 {
        self.0
    }

    /// The state that the same moves solve as solve this cube, as it is held.
    pub fn of(cube: &Cube) -> Self {
        Self(cube.state.index())
    }

    /// In the usual colours and grip.
    pub fn cube(self) -> Cube {
        Cube { state: State::from_index(self.0), ..Cube::SOLVED }
    }

    /// Each sticker's colour, as the face where it belongs: 0 to 5 for U R F D L B.
    #[inline]
    pub fn stickers(self) -> [u8; 24] {
        State::from_index(self.0).permutation().0.map(|home| home / 4)
    }

    /// As [`of`](Self::of), for colours from 0 to 5. `note` is told what was assumed.
    pub fn from_stickers(colors: &[i64; 24], note: impl FnMut(&str)) -> Result<Self, Error> {
        let mut initials = [0; 24];
        for (place, (initial, &color)) in initials.iter_mut().zip(colors).enumerate() {
            *initial = *usize::try_from(color).ok().and_then(|color| STANDARD.get(color)).ok_or_else(|| {
                Error::new(ErrorKind::UnknownColor, format!("sticker {place} is not a colour from 0 to 5"))
                    .with_suspects([place])
            })? as u8;
        }
        Form::Stickers.read_one(&String::from_utf8_lossy(&initials), note).map(|cube| Self::of(&cube))
    }

    fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }
}

/// Makes moves on indices, without unpacking their twists digit by digit.
///
/// A move adds the same twists to every state of a permutation, so it is enough to know where
/// it takes the untwisted one.
pub struct Stepper {
    /// For each permutation and move: the permutation after it, and the twists added as two digits in base 27.
    effects: Vec<[(u16, [u8; 2]); 9]>,
    /// Two such digits added piece by piece, with no carry.
    sums: [[u8; 32]; 32],
}

impl Stepper {
    /// The one stepper, built on first use.
    pub fn shared() -> &'static Self {
        static STEPPER: LazyLock<Stepper> = LazyLock::new(Stepper::build);
        &STEPPER
    }

    fn build() -> Self {
        let effect = |untwisted: u32, turn: Move| {
            let (rank, twists) = split(tables::move_table().after(State::from_index(untwisted), turn as usize).index());
            (rank as u16, twists)
        };
        let untwisted = (0..State::COUNT).step_by(TWISTS as usize);
        let sum = |a: usize, b: usize| [1, 3, 9].iter().map(|unit| ((a / unit + b / unit) % 3 * unit) as u8).sum();
        Self {
            effects: untwisted.map(|index| Move::ALL.map(|turn| effect(index, turn))).collect(),
            sums: std::array::from_fn(|a| std::array::from_fn(|b| sum(a, b))),
        }
    }

    /// The state after the move at that place in [`Move::ALL`], if there is such a move.
    #[inline]
    pub fn after(&self, state: StateIndex, turn: i64) -> Option<StateIndex> {
        let (rank, twists) = split(state.0);
        let &(rank, added) = self.effects[rank as usize].get(usize::try_from(turn).ok()?)?;
        let sum = |digit: usize| u32::from(self.sums[usize::from(twists[digit]) % 32][usize::from(added[digit]) % 32]);
        Some(StateIndex(u32::from(rank) * TWISTS + 27 * sum(0) + sum(1)))
    }
}

/// The permutation's rank, and the twists as two digits in base 27.
#[inline]
fn split(index: u32) -> (u32, [u8; 2]) {
    let (rank, word) = (index / TWISTS, index / 27);
    (rank, [(word - 27 * rank) as u8, (index - 27 * word) as u8])
}

/// How far every state is from solved in one metric. Each table is built on first use.
pub struct Distances {
    metric: Metric,
    distances: OnceLock<Vec<u8>>,
    best_moves: OnceLock<Vec<u16>>,
    /// The states at each distance, ascending. No state is more than 14 quarter turns away.
    levels: [OnceLock<Vec<StateIndex>>; 15],
}

impl Distances {
    /// The one set of tables for a metric.
    pub fn shared(metric: Metric) -> &'static Self {
        static HTM: Distances = Distances::new(Metric::Htm);
        static QTM: Distances = Distances::new(Metric::Qtm);
        match metric {
            Metric::Htm => &HTM,
            Metric::Qtm => &QTM,
        }
    }

    const fn new(metric: Metric) -> Self {
        Self { metric, distances: OnceLock::new(), best_moves: OnceLock::new(), levels: [const { OnceLock::new() }; _] }
    }

    /// The look-up of a shortest solution's length.
    #[inline]
    pub fn distance(&self) -> impl Fn(StateIndex) -> u8 {
        let table = self.table();
        move |state| table[state.0 as usize]
    }

    /// The look-up of a mask, whose bit `m` is set if `Move::ALL[m]` starts a shortest solution.
    #[inline]
    pub fn best_moves(&self) -> impl Fn(StateIndex) -> u16 {
        let table = self.best_moves.get_or_init(|| {
            let optimal = OptimalTable::search(tables::move_table(), StateSet::of(State::SOLVED), self.metric.costs());
            StateIndex::all().map(|state| optimal.best_moves(State::from_index(state.0))).collect()
        });
        move |state| table[state.0 as usize]
    }

    /// Endless uniform draws, among the states at one distance or else among all.
    pub fn sampler(&'static self, distance: Option<u64>, seed: u64) -> Result<Sampler, Error> {
        let level = distance.map(|distance| self.level(distance)).transpose()?;
        Ok(Sampler { random: Random::new(seed), level })
    }

    fn table(&self) -> &[u8] {
        self.distances.get_or_init(|| {
            let solved = StateSet::of(State::SOLVED);
            let packed = DistanceTable::search(tables::move_table(), solved, self.metric.costs(), |_, _| ());
            StateIndex::all().map(|state| packed.of(State::from_index(state.0)) as u8).collect()
        })
    }

    fn level(&self, wanted: u64) -> Result<&[StateIndex], Error> {
        let distance = self.distance();
        let find = || StateIndex::all().filter(|&state| u64::from(distance(state)) == wanted).collect();
        let level = usize::try_from(wanted).ok().and_then(|wanted| self.levels.get(wanted));
        level.map(|level| level.get_or_init(find).as_slice()).filter(|level| !level.is_empty()).ok_or_else(|| {
            let farthest = self.table().iter().max().unwrap_or(&0);
            Error::new(ErrorKind::NoSuchState, format!("no state is at distance {wanted}"))
                .with_hint(format!("in {}, distances run from 0 to {farthest}", self.metric))
        })
    }
}

/// Independent uniform draws. A seed gives the same ones in every release.
pub struct Sampler {
    random: Random,
    level: Option<&'static [StateIndex]>,
}

impl Sampler {
    /// Writes the next indices. The reads have a loop of their own, so that many are under way at once.
    pub fn fill(&mut self, indices: &mut [u32]) {
        let choices = self.level.map_or(State::COUNT as usize, <[_]>::len);
        indices.fill_with(|| self.random.index(choices) as u32);
        if let Some(level) = self.level {
            indices.iter_mut().for_each(|index| *index = level[*index as usize].0);
        }
    }
}
