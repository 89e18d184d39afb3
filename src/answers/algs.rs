//! The answers of `cube algs`.

use std::{fmt, num::NonZeroUsize, sync::OnceLock};

use serde::Serialize;

use super::fields::{optional_text, text};
use super::parallel;
use crate::cube::algs::Cases;
use crate::cube::algs::angle::{Angle, state_of};
use crate::cube::methods::{Finish, Goal, Rank, Searcher};
use crate::cube::{Alg, Case, Cube, Metric, Move, MoveSet, Permutation, Stickers, Turn};
use crate::text::{counted, quote};
use crate::{Error, ErrorKind, limits};

/// About how many algorithms are held at once, however many are asked for.
const HELD: usize = 100_000;

/// Which algorithms to list. It displays as a sentence. It keeps its tables, so ask it about many cases.
pub struct AlgsQuestion {
    rank: Rank,
    moves: MoveSet,
    longest: usize,
    top: usize,
    searchers: [OnceLock<Searcher>; 2],
}

/// An algorithm, with the turns before and after it.
#[derive(Clone, Serialize)]
pub struct ListedAlg {
    /// A y and a U turn, or less.
    #[serde(serialize_with = "text")]
    pub before: Alg,
    /// The algorithm itself.
    #[serde(serialize_with = "text")]
    pub moves: Alg,
    /// A U turn, or nothing.
    #[serde(serialize_with = "text")]
    pub after: Alg,
    /// Of the algorithm itself, in `htm`.
    pub length: u32,
    /// Lower is easier.
    pub effort: f64,
}

/// The best algorithms for one case.
#[derive(Serialize)]
pub struct CaseAlgs {
    /// None if it has no name.
    #[serde(serialize_with = "optional_text")]
    pub case: Option<Case>,
    /// The cube that each of them solves, or for `oll` orients.
    #[serde(serialize_with = "text")]
    pub stickers: Stickers,
    /// The best first.
    pub algs: Vec<ListedAlg>,
}

impl AlgsQuestion {
    /// The best `top` of up to `longest` moves.
    pub fn new(rank: Rank, moves: MoveSet, top: u64, longest: u64) -> Result<Self, Error> {
        limits::LONGEST.check(longest, format_args!("an algorithm of {longest} moves"))?;
        Ok(Self { rank, moves, longest: longest as usize, top: list_length(top)?, searchers: Default::default() })
    }

    /// The one easiest algorithm, of the usual length.
    #[cfg(feature = "files")]
    pub(super) fn easiest() -> Self {
        Self { rank: Rank::Ease, moves: MoveSet::default(), longest: 12, top: 1, searchers: Default::default() }
    }

    /// From every angle that each case's set allows. A few cases are searched at a time, as they are asked for.
    pub fn for_cases<'a>(&'a self, cases: &'a Cases, threads: NonZeroUsize) -> impl Iterator<Item = CaseAlgs> {
        let at_once = (HELD / self.top).max(threads.get());
        cases.0.chunks(at_once).flat_map(move |cases| parallel::map(cases, threads, |&case| self.for_case(case)))
    }

    /// The other ways to do what an algorithm does, from its own angle. `note` is told what was assumed.
    pub fn like(&self, alg: &str, note: impl FnMut(&'static str)) -> Result<CaseAlgs, Error> {
        let (angle, rest) = Angle::split(&Alg::read(alg, note).map_err(|error| error.about(alg))?);
        let undone = rest.in_ruf().inverse().permutation();
        let nothing = [Move::U, Move::U2, Move::UPrime].map(|turn| state_of(turn.permutation()));
        if undone == Permutation::IDENTITY || nothing.contains(&state_of(&undone)) {
            return Err(Error::new(ErrorKind::Usage, format!("{} does no more than turn the top", quote(alg)))
                .with_hint("give an algorithm that solves a case"));
        }
        let cube = undone.then(&angle.alg().permutation().inverse());
        let algs = self.searcher(Goal::Solved).best(&cube, Angle::all().filter(|other| other.y == angle.y), self.top);
        let cube = Cube::from_permutation(&cube);
        Ok(CaseAlgs {
            case: Case::of(&cube),
            stickers: cube.stickers(),
            algs: algs.into_iter().map(Into::into).collect(),
        })
    }

    /// What to say when so many cases have no algorithm.
    pub fn why_none(&self, cases: usize) -> String {
        let (moves, has) = (self.kind_of_algorithm(), if cases == 1 { "has" } else { "have" });
        let longer = if self.longest < limits::LONGEST.most as usize { "; --longest allows more" } else { "" };
        format!("{} {has} no algorithm of {moves}{longer}", counted(cases, "case"))
    }

    fn kind_of_algorithm(&self) -> String {
        let with = if self.moves == MoveSet::default() { String::new() } else { format!(" in {}", self.moves) };
        format!("up to {}{with}", counted(self.longest, "move"))
    }

    pub(super) fn for_case(&self, case: Case) -> CaseAlgs {
        let algs = self.searcher(Goal::of(case.set())).best(case.permutation(), case.angles(), self.top);
        CaseAlgs {
            case: Some(case),
            stickers: case.cube().stickers(),
            algs: algs.into_iter().map(Into::into).collect(),
        }
    }

    pub(super) fn searcher(&self, goal: Goal) -> &Searcher {
        self.searchers[goal as usize].get_or_init(|| Searcher::new(goal, self.rank, self.moves, self.longest))
    }
}

impl fmt::Display for AlgsQuestion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let best =
            if let Rank::Length(metric) = self.rank { format!("shortest ({metric})") } else { "easiest".to_owned() };
        write!(f, "The {best} of all algorithms of {}.", self.kind_of_algorithm())
    }
}

pub(super) fn list_length(top: u64) -> Result<usize, Error> {
    limits::TOP.check(top, format_args!("a list of {top}"))?;
    let empty = || Error::new(ErrorKind::Usage, "a list of 0 would be empty").with_hint("ask for 1 or more");
    Some(top as usize).filter(|&top| top > 0).ok_or_else(empty)
}

impl CaseAlgs {
    /// The case's name, or its stickers if it has none.
    pub fn name(&self) -> String {
        self.case.map_or(self.stickers.to_string(), |case| case.to_string())
    }

    /// What sheets draw.
    pub fn picture(&self) -> Stickers {
        self.case.map_or(self.stickers, |case| picture(case, self.stickers))
    }
}

/// A case's stickers, with `?` for those that its algorithms don't care about.
pub fn picture(case: Case, stickers: Stickers) -> Stickers {
    let (symbols, is_oll) = (stickers.symbols(), Goal::of(case.set()) == Goal::Oriented);
    Stickers(symbols.map(|symbol| if is_oll && !"WY".contains(symbol) { '?' } else { symbol }))
}

/// The name of a case's set, and what the picture of its top can't show.
pub fn set_of(case: Case) -> (&'static str, String) {
    (case.set().name(), case.set().bottom())
}

impl ListedAlg {
    /// As sheets write it: `y (U) R U R' F (U2)`.
    pub fn whole(&self) -> String {
        let free = |turn: &Turn| if turn.face().is_some() { format!("({turn})") } else { turn.to_string() };
        let [before, after] = [&self.before, &self.after].map(|turns| turns.turns().iter().map(free));
        before.chain([self.moves.to_string()]).chain(after).collect::<Vec<String>>().join(" ")
    }
}

impl From<Finish> for ListedAlg {
    fn from(Finish { before, moves, after, effort }: Finish) -> Self {
        Self {
            before: before.alg(),
            length: moves.length(Metric::Htm),
            moves,
            after,
            effort: f64::from(effort) / 100.0,
        }
    }
}
