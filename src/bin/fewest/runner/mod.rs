//! Other people's programs: building them, running them, and hunting for a fault.

mod build;
mod children;
mod hunt;
mod java;
mod process;

pub(crate) use hunt::{Fault, Finding, Trial, hunt};
pub(crate) use process::Ending;
