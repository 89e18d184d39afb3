//! Ctrl-C as a request, for work that has something to print or to clean up first.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use fewest::{Error, ErrorKind};
use signal_hook::{consts, flag};

use crate::exit::Exit;

static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Whether a signal ends the program at once. Its first use puts the handlers in place.
static ENDS_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let ends_at_once = Arc::<AtomicBool>::default();
    // If there can be no handler, a signal keeps its usual effect.
    for signal in signals() {
        let _ = flag::register(signal, REQUESTED.clone());
        let _ = flag::register_conditional_shutdown(signal, Exit::Interrupted as i32, ends_at_once.clone());
    }
    // A write past `ulimit -f` then fails like any other, and can be cleaned up after.
    #[cfg(unix)]
    let _ = flag::register(consts::SIGXFSZ, Arc::default());
    ends_at_once
});

/// While this lives, Ctrl-C and termination signals only set a flag.
pub(crate) struct Deferral(());

pub(crate) fn defer() -> Deferral {
    ENDS_AT_ONCE.store(false, SeqCst);
    Deferral(())
}

pub(crate) fn is_requested() -> bool {
    REQUESTED.load(SeqCst)
}

pub(crate) fn error() -> Error {
    Error::new(ErrorKind::Interrupted, "stopped before the end")
}

impl Drop for Deferral {
    fn drop(&mut self) {
        ENDS_AT_ONCE.store(true, SeqCst);
    }
}

#[cfg(windows)]
fn signals() -> impl Iterator<Item = i32> {
    [consts::SIGINT, consts::SIGTERM, consts::SIGBREAK].into_iter()
}

#[cfg(unix)]
fn signals() -> impl Iterator<Item = i32> {
    [consts::SIGINT, consts::SIGTERM, consts::SIGQUIT].into_iter().chain((!ignores_hangup()).then_some(consts::SIGHUP))
}

/// As under `nohup`. No safe call tells, but Linux lists it, and elsewhere a child inherits it and so survives one.
#[cfg(unix)]
fn ignores_hangup() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    match status.lines().find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok()) {
        Some(ignored) => ignored >> (consts::SIGHUP - 1) & 1 == 1,
        None => {
            std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).status().is_ok_and(|end| end.success())
        }
    }
}
