//! The usual causes of a failure that lie outside the algorithm.

use std::{fs, path::Path, process::ExitStatus};

use super::finding::{Fault, Outcome, says_any};
use super::process::Ending;
use super::source::Source;

const FREOPEN: &str = "the program calls freopen, but a judge has it use standard input and output; \
                       take the call out, or put it inside #ifndef ONLINE_JUDGE";
const MISSING_FILE: &str = "the program opens a file that isn't there; a judge gives it standard input only";
const OVERFLOW: &str = "the stack overflowed; look for a recursion that never ends, or make a deep one a loop";
const BAD_ADDRESS: &str = "this is a stack overflow (endless recursion, or local arrays past the 256 MB stack), \
                           or else a bad index or pointer";
const I64_FORMAT: &str = "%I64d works only on Windows, where HDU runs; write %lld, which works on both";
const I64_TYPE: &str = "__int64 exists only on Windows, where HDU runs; write long long, and %lld for %I64d";
const NARROW: &str = "that is close to the limit, so a faster machine may pass it";

/// `binary` is where a source was compiled to, if it was.
pub(super) fn hint(outcome: &Outcome, source: Option<&Source>, binary: &Path) -> Option<&'static str> {
    match outcome {
        Outcome::Passed => None,
        Outcome::NotBuilt(messages) => {
            let is_named = says_any(messages.as_bytes(), &["__int64"]) && says_any(&source?.text, &["__int64"]);
            (is_named && !cfg!(windows)).then_some(I64_TYPE)
        }
        Outcome::Failed(fault) => {
            // What a comment or an #ifdef hides is not in the binary.
            let uses = |text: &str| {
                source.is_some_and(|source| says_any(&source.text, &[text]))
                    && fs::read(binary).is_ok_and(|bytes| says_any(&bytes, &[text]))
            };
            if fault.test.trap() == "sample" && uses("freopen") {
                Some(FREOPEN)
            } else if !cfg!(windows) && uses("%I64") {
                Some(I64_FORMAT)
            } else {
                from_the_run(fault)
            }
        }
    }
}

fn from_the_run(fault: &Fault) -> Option<&'static str> {
    let says = |phrases: &[&str]| says_any(&fault.run.errors, phrases);
    match fault.run.ending {
        _ if fault.is_narrow() => Some(NARROW),
        _ if says(&["StackOverflowError", "RecursionError", "stack overflow", "call stack size"]) => Some(OVERFLOW),
        _ if says(&["FileNotFound", "NoSuchFileException", "kind: NotFound"]) => Some(MISSING_FILE),
        Ending::Exited(status) if is_bad_address(status) => Some(BAD_ADDRESS),
        _ => None,
    }
}

#[cfg(unix)]
fn is_bad_address(status: ExitStatus) -> bool {
    std::os::unix::process::ExitStatusExt::signal(&status) == Some(signal_hook::consts::SIGSEGV)
}

/// The codes are for a stack overflow and an access violation.
#[cfg(windows)]
fn is_bad_address(status: ExitStatus) -> bool {
    matches!(status.code().map(i32::cast_unsigned), Some(0xc000_00fd | 0xc000_0005))
}
