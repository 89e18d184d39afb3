//! The tables for solving with every move: built into the program, or computed on a web page.

use super::Metric;
use super::engine::{Guide, Steps};

#[cfg(not(target_family = "wasm"))]
mod source {
    use super::{Guide, Steps};

    pub(super) static STEPS: Steps = Steps::from_bytes(include_bytes!(concat!(env!("OUT_DIR"), "/steps.bin")));
    pub(super) static HTM: Guide = Guide::from_bytes(include_bytes!(concat!(env!("OUT_DIR"), "/htm.bin")));
    pub(super) static QTM: Guide = Guide::from_bytes(include_bytes!(concat!(env!("OUT_DIR"), "/qtm.bin")));
}

#[cfg(target_family = "wasm")]
mod source {
    use std::sync::LazyLock;

    use crate::cube::engine::{Costs, Guide, State, StateSet, Steps};

    pub(super) static STEPS: LazyLock<Steps> = LazyLock::new(Steps::compute);
    pub(super) static HTM: LazyLock<Guide> = LazyLock::new(|| search(Costs::HTM));
    pub(super) static QTM: LazyLock<Guide> = LazyLock::new(|| search(Costs::QTM));

    fn search(costs: Costs) -> Guide {
        Guide::search(&STEPS, StateSet::of(State::SOLVED), costs)
    }
}

#[inline]
pub(super) fn steps() -> &'static Steps {
    &source::STEPS
}

pub(super) fn guide_to_solved(metric: Metric) -> &'static Guide {
    match metric {
        Metric::Htm => &source::HTM,
        Metric::Qtm => &source::QTM,
    }
}

/// Counts a solve, and says whether there have been enough to be worth computing a table for.
#[cfg(target_family = "wasm")]
pub(super) fn would_pay() -> bool {
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
    static SOLVES: AtomicU64 = AtomicU64::new(0);
    SOLVES.fetch_add(1, Relaxed) >= 50
}
