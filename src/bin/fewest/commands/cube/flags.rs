//! The flags that several cube commands take.

use fewest::cube::{Goal, Metric, MoveSet, Stickers};
use fewest::internal::{Form, Question, Rank};

use crate::arguments::whole_number;

#[derive(clap::Args)]
pub(super) struct Writing {
    /// Read 24 stickers in any six symbols, not a scramble
    #[arg(long)]
    stickers: bool,
}

impl Writing {
    pub(super) fn form(&self) -> Form {
        if self.stickers { Form::Stickers } else { Form::Scramble }
    }
}

/// What to reach, with which moves, and how to count them.
#[derive(clap::Args)]
pub(super) struct Aim {
    /// How to count: in htm any turn is 1 move, in qtm a half turn is 2
    #[arg(long, default_value = "htm", value_name = "htm|qtm")]
    metric: Metric,
    /// Stop at face, layer or oriented; on one colour with face:white or face:W
    #[arg(long)]
    goal: Option<Goal>,
    /// Stop at these 24 stickers, with ? for any colour
    #[arg(long, value_name = "STICKERS", conflicts_with = "goal")]
    pattern: Option<Stickers>,
    /// Use only these turns, such as R,U or R,U,F2
    #[arg(long, value_name = "LIST")]
    moves: Option<MoveSet>,
}

impl Aim {
    pub(super) fn question(&self) -> Question {
        let goal = self.pattern.map(Goal::Pattern).or(self.goal).unwrap_or_default();
        Question::new(self.metric, goal, self.moves.unwrap_or_default())
    }
}

/// How many of the best to list.
#[derive(clap::Args)]
pub(super) struct Best {
    /// How many to list (at most 100000)
    #[arg(long, value_name = "N", default_value = "5", value_parser = whole_number)]
    pub(super) top: u64,
    /// What is best: the least effort, or the fewest moves in a metric
    #[arg(long, default_value = "ease", value_name = "ease|htm|qtm")]
    pub(super) rank: Rank,
}
