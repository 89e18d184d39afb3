//! Sharing a sweep between threads, so that the play found doesn't depend on their timing.
//!
//! A sweep is cut into numbered tasks, always the same ones, and the play of the lowest task wins.

use std::num::NonZeroUsize;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use super::gate::Gates;
use super::line::{Found, Line};
use super::node::Node;
use super::sweep::{Scratch, Sweep};

const TASKS: usize = 1024;
/// At most about a millisecond's worth.
const BLOCKS_BETWEEN_WATCHES: u32 = 32;

type Watch<'a> = &'a mut dyn FnMut() -> ControlFlow<()>;

/// The first play of at most `moves` moves through the gates, or a break if `watch` asks for one.
pub(super) fn first_play(
    line: &Line,
    gates: &Gates,
    moves: u64,
    threads: NonZeroUsize,
    watch: Watch<'_>,
) -> ControlFlow<(), Option<Found>> {
    for (backward, gate) in [(false, Some(gates.forward)), (true, gates.backward)] {
        let Some(gate) = gate else { continue };
        watch()?;
        if let Some(found) = run(&Sweep::new(line, backward, gate, moves), threads, watch)? {
            return Continue(Some(found));
        }
    }
    Continue(None)
}

fn run(sweep: &Sweep<'_>, threads: NonZeroUsize, watch: Watch<'_>) -> ControlFlow<(), Option<Found>> {
    let mut scratch = Scratch::new();
    let mut tasks: Vec<Node> = sweep.root().into_iter().collect();
    while (1..TASKS).contains(&tasks.len()) {
        let mut level = Vec::new();
        for block in tasks.chunks(64) {
            let mut nodes = block.to_vec();
            if let Some(found) = sweep.advance(&mut nodes, &mut scratch) {
                return Continue(Some(found));
            }
            level.append(&mut nodes);
        }
        tasks = level;
    }
    let queue = Queue { sweep, tasks: &tasks, next: AtomicUsize::new(0), end: AtomicUsize::new(tasks.len()) };
    let mut stopped = false;
    let mut look_up = || {
        stopped = stopped || watch().is_break();
        if stopped {
            queue.end.store(0, Relaxed);
        }
    };
    let first = thread::scope(|scope| {
        // A thread that can't be started only leaves more for the others.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, || queue.work(&mut || ())).ok();
        let helpers: Vec<_> = (1..threads.get().min(tasks.len())).filter_map(spawn).collect();
        let own = queue.work(&mut look_up);
        while !helpers.iter().all(|helper| helper.is_finished()) {
            thread::sleep(Duration::from_micros(100));
            look_up();
        }
        let theirs = helpers
            .into_iter()
            .filter_map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        theirs.chain(own).min_by_key(|&(task, _)| task)
    });
    if stopped { Break(()) } else { Continue(first.map(|(_, found)| found)) }
}

struct Queue<'a> {
    sweep: &'a Sweep<'a>,
    tasks: &'a [Node],
    next: AtomicUsize,
    /// Tasks from here on no longer matter.
    end: AtomicUsize,
}

impl Queue<'_> {
    fn work(&self, look_up: &mut dyn FnMut()) -> Option<(usize, Found)> {
        let (mut scratch, mut nodes, mut blocks) = (Scratch::new(), Vec::new(), 0_u32);
        loop {
            let task = self.next.fetch_add(1, Relaxed);
            nodes.push(*self.tasks.get(task)?);
            while !nodes.is_empty() {
                if task >= self.end.load(Relaxed) {
                    return None;
                } else if let Some(found) = self.sweep.advance(&mut nodes, &mut scratch) {
                    self.end.fetch_min(task, Relaxed);
                    return Some((task, found));
                }
                blocks = blocks.wrapping_add(1);
                if blocks.is_multiple_of(BLOCKS_BETWEEN_WATCHES) {
                    look_up();
                }
            }
        }
    }
}
