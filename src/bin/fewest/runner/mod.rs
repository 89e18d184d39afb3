//! Other people's programs: building them, running them, and hunting for a fault.

mod build;
mod children;
mod finding;
mod hints;
mod hunt;
mod java;
mod pipes;
mod process;
#[cfg(target_os = "linux")]
mod procfs;
mod source;
mod stack;
mod tools;
mod trial;
mod usage;

pub(crate) use finding::{Fault, Finding, Outcome};
pub(crate) use hunt::hunt;
pub(crate) use process::Ending;
pub(crate) use source::sources_in;
pub(crate) use trial::{Contestant, DEFAULT_MEMORY_LIMIT, Trial};
