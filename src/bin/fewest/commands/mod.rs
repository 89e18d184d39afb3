//! A file for each command: its arguments in, the library's answer out.

pub(crate) mod cube;
pub(crate) mod judge;
pub(crate) mod numbers;
pub(crate) mod stress;
pub(crate) mod tests;
