//! What a user may say about a file.

use std::{convert::Infallible, fmt, str::FromStr};

use crate::cube::Form;
use crate::text::quote;

/// How to read a file of cubes.
#[derive(Clone, Debug, Default)]
pub struct FileOptions {
    /// How its cubes are written.
    pub form: Form,
    /// The column that holds them.
    pub column: Option<Choice>,
    /// The only session to read.
    pub session: Option<Choice>,
}

/// A name, or a number from 1.
#[derive(Clone, Debug)]
pub struct Choice(pub(super) String);

impl Choice {
    pub(super) fn number(&self) -> Option<usize> {
        self.0.parse().ok().filter(|&number| number > 0)
    }

    pub(super) fn is_name(&self, name: &str) -> bool {
        self.0.to_lowercase() == name.trim().to_lowercase()
    }
}

impl FromStr for Choice {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self(text.trim().to_owned()))
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&quote(&self.0))
    }
}
