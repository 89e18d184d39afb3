//! What a running program uses, together with all that it has started.

use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    /// Processor time.
    pub(super) time: Duration,
    /// Resident, in bytes.
    pub(super) memory: u64,
    /// Whether it is known to want a processor just now.
    pub(super) is_runnable: bool,
}

#[cfg(target_os = "linux")]
impl Usage {
    pub(super) fn of(program: u32) -> Self {
        use super::procfs::{self, Stat};
        use rustix::param::{clock_ticks_per_second, page_size};

        // The program is a child of this process, and so is each orphan in its group.
        let mut family = procfs::children(std::process::id());
        family.retain(|&pid| pid != program && Stat::of(pid).is_some_and(|stat| stat.group == program));
        family.push(program);
        let mut usage = Self::default();
        while let Some(pid) = family.pop() {
            let Some(stat) = Stat::of(pid) else { continue };
            usage.time += Duration::from_millis(stat.ticks * 1000 / clock_ticks_per_second());
            usage.memory += stat.resident_pages * page_size() as u64;
            usage.is_runnable = usage.is_runnable
                || procfs::threads(pid).any(|thread| Stat::read(&thread).is_some_and(|stat| stat.is_runnable));
            family.extend(procfs::children(pid));
        }
        usage
    }

    /// Linux starts a child's peak of memory at its parent's, so only a higher one says anything.
    pub(super) fn is_own_peak(reported: u64) -> bool {
        // The two are counted apart, and differ by a few pages.
        super::procfs::own_peak().is_some_and(|ours| reported > ours + (4 << 20))
    }
}

#[cfg(not(target_os = "linux"))]
impl Usage {
    pub(super) fn of(program: u32) -> Self {
        use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

        // A program of which nothing is known counts as asleep, so the clock still ends it.
        let Ok(mut system) = System::new() else { return Self::default() };
        let wanted = ProcessRefreshKind::nothing();
        system.refresh_processes_specifics(ProcessesToUpdate::All, false, wanted);
        let (mut family, mut next) = (vec![Pid::from_u32(program)], 0);
        while let Some(parent) = family.get(next).and_then(|&pid| system.process(pid)) {
            // On Windows an older process may name a parent whose number has been given out again.
            let children = system.processes().values().filter(|other| {
                other.parent() == Some(parent.pid())
                    && other.start_time() >= parent.start_time()
                    && !family.contains(&other.pid())
            });
            family.extend(children.map(|child| child.pid()).collect::<Vec<Pid>>());
            next += 1;
        }
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&family), false, wanted.with_cpu().with_memory());
        let processes = || family.iter().filter_map(|&pid| system.process(pid));
        Self {
            time: Duration::from_millis(processes().map(|process| process.accumulated_cpu_time()).sum()),
            memory: processes().map(|process| process.memory()).sum(),
            is_runnable: false,
        }
    }

    pub(super) fn is_own_peak(_reported: u64) -> bool {
        true
    }
}
