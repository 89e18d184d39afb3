//! The answers of `cube analyze`.

use std::{str::FromStr, sync::OnceLock};

use serde::Serialize;

use super::algs::list_length;
use super::fields::text;
use super::solved::color_of;
use super::{ListedAlg, Method};
use crate::cube::methods::first_steps::{ANY_COLOR, Colors, FirstSteps};
use crate::cube::methods::{Analysis, LONGEST_FIRST, Rank, Solve};
use crate::cube::{Alg, Case, Cube, Metric, colors};
use crate::{Error, limits};

/// The longest first step that is looked for, unless another is asked for or none is that short.
const USUAL_FIRST: usize = 5;

/// The colours that may be underneath. It parses from names or symbols with commas between them. None means any.
#[derive(Clone, Debug, Default)]
pub struct Bottoms(Vec<char>);

impl FromStr for Bottoms {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let word = |word: &str| {
            let are_initials = !word.is_empty() && word.chars().all(|c| "WYGBROwygbro".contains(c));
            if are_initials { Ok(word.chars().collect()) } else { colors::parse(word).map(|symbol| vec![symbol]) }
        };
        Ok(Self(text.split(',').map(|name| word(name.trim())).collect::<Result<Vec<Vec<char>>, Error>>()?.concat()))
    }
}

/// How to analyse cubes. It keeps its tables, so ask it about many.
pub struct Analyzer {
    method: Method,
    bottoms: Bottoms,
    first: Option<usize>,
    pub(super) top: usize,
    rank: Rank,
    /// For each way in which a cube can have the wanted colours.
    first_steps: [OnceLock<FirstSteps>; ANY_COLOR as usize + 1],
}

/// One cube's best solutions.
#[derive(Serialize)]
pub struct Analyzed {
    /// The best first. There are none if no first step is short enough.
    pub solutions: Vec<HumanSolution>,
    /// In a batch.
    #[serde(flatten)]
    pub luck: Option<Luck>,
}

/// How easy a cube's first step is.
#[derive(Clone, Copy, Serialize)]
pub struct Luck {
    /// The share of all states whose shortest first step is no longer than this one's.
    pub luck: f64,
    /// The moves of that step.
    #[serde(skip)]
    pub first: u32,
}

/// A whole solve that a person can follow.
#[derive(Serialize)]
pub struct HumanSolution {
    /// The colour that the first step is built on.
    pub bottom: String,
    /// The rotations that bring the cube into the grip.
    #[serde(serialize_with = "text")]
    pub hold: Alg,
    /// The first step.
    #[serde(serialize_with = "text")]
    pub first: Alg,
    /// One, or two for Ortega, or none for a skip.
    pub algs: Vec<NamedAlg>,
    /// All of it, with cancelling moves merged.
    #[serde(serialize_with = "text")]
    pub solution: Alg,
    /// Of that, in `htm`.
    pub length: u32,
    /// Of that too. Lower is easier.
    pub effort: f64,
}

/// An algorithm in a solve.
#[derive(Serialize)]
pub struct NamedAlg {
    /// What it solves.
    #[serde(serialize_with = "text")]
    pub case: Case,
    /// With the turns that fit it to this cube.
    #[serde(flatten)]
    pub alg: ListedAlg,
}

impl Analyzer {
    /// The best `top` solutions, with first steps of at most `first` moves.
    pub fn new(method: Method, bottoms: Bottoms, first: Option<u64>, top: u64, rank: Rank) -> Result<Self, Error> {
        let first = first.map(first_length).transpose()?.map(|first| first as usize);
        Ok(Self { method, bottoms, first, top: list_length(top)?, rank, first_steps: [const { OnceLock::new() }; _] })
    }

    /// For one cube. It builds no table unless every first step is long.
    pub fn analyze(&self, cube: &Cube) -> Result<Analyzed, Error> {
        let bottoms = self.bottoms_of(cube)?;
        let solutions = self.search(cube, bottoms, self.first.unwrap_or(USUAL_FIRST));
        if solutions.is_empty() && self.first.is_none() {
            return self.with_luck(cube).map(|analyzed| Analyzed { luck: None, ..analyzed });
        }
        Ok(Analyzed { solutions, luck: None })
    }

    /// For one of many cubes.
    pub fn with_luck(&self, cube: &Cube) -> Result<Analyzed, Error> {
        let bottoms = self.bottoms_of(cube)?;
        let table = self.first_steps[usize::from(bottoms)]
            .get_or_init(|| FirstSteps::new(&self.method.known().cases(), bottoms));
        let (first, luck) = table.luck_of(cube.state);
        // A sheet may have the `oll` that the shortest step leaves, and lack the `pbl` after it.
        let lengths = self.first.map_or(USUAL_FIRST.max(first as usize)..=LONGEST_FIRST, |first| first..=first);
        let solutions =
            lengths.take(3).map(|longest| self.search(cube, bottoms, longest)).find(|found| !found.is_empty());
        Ok(Analyzed { solutions: solutions.unwrap_or_default(), luck: Some(Luck { luck, first }) })
    }

    /// What to say when a cube has no solution.
    pub fn why_none(&self) -> String {
        let within =
            self.first.map(|first| format!(" of up to {}", crate::text::counted(first, "move"))).unwrap_or_default();
        format!("no first step{within} leaves one of these cases")
    }

    fn bottoms_of(&self, cube: &Cube) -> Result<Colors, Error> {
        let add = |found: Colors, &symbol: &char| Ok(found | 1 << colors::face_of(symbol, &cube.colors)?);
        if self.bottoms.0.is_empty() { Ok(ANY_COLOR) } else { self.bottoms.0.iter().try_fold(0, add) }
    }

    fn search(&self, cube: &Cube, bottoms: Colors, longest: usize) -> Vec<HumanSolution> {
        let first_steps = self.first_steps[usize::from(bottoms)].get();
        let analysis = Analysis { repertoire: self.method.known(), rank: self.rank, bottoms, first_steps };
        let answer = |Solve { bottom, hold, first, algs, whole, effort }| HumanSolution {
            bottom: color_of(cube, cube.colors[bottom]),
            hold,
            first,
            algs: algs.into_iter().map(|(case, finish)| NamedAlg { case, alg: finish.into() }).collect(),
            length: whole.length(Metric::Htm),
            solution: whole,
            effort: f64::from(effort) / 100.0,
        };
        analysis.best(cube.state, longest, self.top).into_iter().map(answer).collect()
    }
}

pub(super) fn first_length(first: u64) -> Result<u32, Error> {
    limits::FIRST.check(first, format_args!("a first step of {first} moves")).map(|()| first as u32)
}

impl HumanSolution {
    /// The case that its first step leaves, unless that skips them all.
    pub fn case(&self) -> Option<Case> {
        self.algs.first().map(|alg| alg.case)
    }

    /// How many moves are saved where its steps meet.
    pub fn cancelled(&self) -> u32 {
        let whole = |NamedAlg { alg, .. }: &NamedAlg| alg.length + alg.before.then(&alg.after).length(Metric::Htm);
        (self.first.length(Metric::Htm) + self.algs.iter().map(whole).sum::<u32>()).saturating_sub(self.length)
    }
}
