//! The tables for solving with every move: built into the program, or computed on a web page.

use super::Metric;
use super::engine::{MoveTable, SolveTable};

#[cfg(not(target_family = "wasm"))]
mod source {
    use super::{MoveTable, SolveTable};

    pub(super) static MOVE_TABLE: MoveTable =
        MoveTable::from_bytes(include_bytes!(concat!(env!("OUT_DIR"), "/moves.bin")));
    pub(super) static HTM: SolveTable = SolveTable::from_bytes(include_bytes!(concat!(env!("OUT_DIR"), "/htm.bin")));
    pub(super) static QTM: SolveTable = SolveTable::from_bytes(include_bytes!(concat!(env!("OUT_DIR"), "/qtm.bin")));
}

#[cfg(target_family = "wasm")]
mod source {
    use std::sync::LazyLock;

    use crate::cube::engine::{Costs, MoveTable, SolveTable, State, StateSet};

    pub(super) static MOVE_TABLE: LazyLock<MoveTable> = LazyLock::new(MoveTable::compute);
    pub(super) static HTM: LazyLock<SolveTable> = LazyLock::new(|| search(Costs::HTM));
    pub(super) static QTM: LazyLock<SolveTable> = LazyLock::new(|| search(Costs::QTM));

    fn search(costs: Costs) -> SolveTable {
        SolveTable::search(&MOVE_TABLE, StateSet::of(State::SOLVED), costs)
    }
}

#[inline]
pub(super) fn move_table() -> &'static MoveTable {
    &source::MOVE_TABLE
}

pub(super) fn solve_table(metric: Metric) -> &'static SolveTable {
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
    SOLVES.fetch_add(1, Relaxed) >= 500
}
