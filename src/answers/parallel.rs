//! The same work on each item of a slice, on several threads.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{iter, panic, thread};

/// The calling thread works too, so a thread that can't be started only leaves it more to do.
pub(super) fn map<T: Sync, R: Send>(items: &[T], threads: NonZeroUsize, work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let claimed = iter::repeat_with(|| next.fetch_add(1, Relaxed));
        claimed.map_while(|index| Some((index, work(items.get(index)?)))).collect::<Vec<(usize, R)>>()
    };
    let mut results = thread::scope(|scope| {
        let start = |_| thread::Builder::new().spawn_scoped(scope, take_turns).ok();
        let others: Vec<_> = (1..threads.get().min(items.len())).filter_map(start).collect();
        let mut results = take_turns();
        results
            .extend(others.into_iter().flat_map(|other| other.join().unwrap_or_else(|why| panic::resume_unwind(why))));
        results
    });
    results.sort_unstable_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
