//! Options that are given by name.

use crate::text::{list, quote};
use crate::{Error, ErrorKind};

/// Looks a name up in a table, ignoring case, or says which names there are.
pub(crate) fn named<T: Copy>(text: &str, what: &str, table: &[(&str, T)]) -> Result<T, Error> {
    let found = table.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
    found.map(|&(_, value)| value).ok_or_else(|| {
        Error::new(ErrorKind::BadOption, format!("{} is not a {what}", quote(text)))
            .with_hint(format!("use {}", list(table.iter().map(|(name, _)| name), "or")))
    })
}
