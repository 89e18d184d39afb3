//! Ctrl-C as a request, for work that has something to print or to clean up first.

use std::process;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crate::exit::Exit;

static REQUESTED: AtomicBool = AtomicBool::new(false);
static DEFERRED: AtomicBool = AtomicBool::new(false);

/// While this lives, Ctrl-C and termination signals only set a flag.
pub(crate) struct Deferral(());

pub(crate) fn defer() -> Deferral {
    DEFERRED.store(true, SeqCst);
    // If there can be no handler, Ctrl-C keeps its usual effect.
    let _ = ctrlc::set_handler(|| {
        REQUESTED.store(true, SeqCst);
        if !DEFERRED.load(SeqCst) {
            process::exit(Exit::Interrupted as i32);
        }
    });
    Deferral(())
}

pub(crate) fn is_requested() -> bool {
    REQUESTED.load(SeqCst)
}

impl Drop for Deferral {
    fn drop(&mut self) {
        DEFERRED.store(false, SeqCst);
    }
}
