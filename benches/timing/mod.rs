//! Timing on a noisy machine: rivals take turns, and each is judged by its median.

use std::{env, time::Instant};

/// Whether a section was asked for, as in `cargo bench --bench library -- reach`. With no name, all are.
pub(crate) fn is_wanted(section: &str) -> bool {
    let names: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let wanted = names.is_empty() || names.iter().any(|name| name == section);
    if wanted {
        println!("\n{section}");
    }
    wanted
}

/// The median seconds of each piece of work, over `rounds` rounds in which each runs once.
pub(crate) fn medians<const N: usize>(rounds: usize, works: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut timed = works.map(|work| (work, Vec::new()));
    for _ in 0..rounds {
        for (work, times) in &mut timed {
            let started = Instant::now();
            work();
            times.push(started.elapsed().as_secs_f64());
        }
    }
    timed.map(|(_, mut times)| {
        times.sort_by(f64::total_cmp);
        times[rounds / 2]
    })
}

pub(crate) fn report(what: &str, seconds: f64, remark: &str) {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (size, unit) = units.into_iter().find(|&(size, _)| seconds >= size).unwrap_or((1e-9, "ns"));
    println!("{}", format!("  {what:62} {:7.2} {unit:2}  {remark}", seconds / size).trim_end());
}
