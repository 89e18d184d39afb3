//! The list of problems. Each has one file here, beside what several share.

mod cf134b;
mod cf887c;
mod cube_cases;
mod cube_labels;
mod hdu4801;
mod number_game;
mod number_game_cases;
mod pocket_cube;

use std::{fmt, str::FromStr, time::Duration};

use super::spec::Spec;
use crate::Error;

/// A contest problem. It parses from and displays as its name on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// `pocket-cube` or `hdu5983`: is the cube at most one quarter turn from solved?
    PocketCube,
    /// `number-game` or `zoj3180`: does the start lead to this board?
    NumberGame,
    /// `cf887c`: does exactly one quarter turn solve the cube?
    Cf887c,
    /// `hdu4801` or `zoj3736`: how many faces can be uniform within N quarter turns?
    Hdu4801,
    /// `cf134b`: how many steps lead from the pair (1, 1) to one that holds n?
    Cf134b,
}

impl Problem {
    /// Every problem.
    pub const ALL: &[Self] = &[Self::PocketCube, Self::NumberGame, Self::Cf887c, Self::Hdu4801, Self::Cf134b];

    pub(super) fn spec(self) -> &'static Spec {
        match self {
            Self::PocketCube => &pocket_cube::SPEC,
            Self::NumberGame => &number_game::SPEC,
            Self::Cf887c => &cf887c::SPEC,
            Self::Hdu4801 => &hdu4801::SPEC,
            Self::Cf134b => &cf134b::SPEC,
        }
    }

    /// The problem's name, then its aliases.
    pub fn names(self) -> &'static [&'static str] {
        self.spec().names
    }

    /// What the problem's own judge allows a run.
    #[doc(hidden)]
    pub fn time_limit(self) -> Duration {
        Duration::from_secs(self.spec().time_limit)
    }

    /// Whether the judge asks for six labels with four stickers each, unless told
    /// [`any_colors`](super::Judge::any_colors).
    pub fn has_color_rule(self) -> bool {
        self.spec().has_color_rule
    }
}

impl FromStr for Problem {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let names = Self::ALL.iter().flat_map(|&problem| problem.names().iter().map(move |&name| (name, problem)));
        crate::options::named(text, "problem", &names.collect::<Vec<_>>())
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.names()[0])
    }
}
