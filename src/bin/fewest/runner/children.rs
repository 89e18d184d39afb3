//! Leaving nothing running: a program, its children, and theirs.
//!
//! A program gets a process group of its own, or on Windows a job. On Linux, one that leaves the group is
//! found too, because it is handed to this process when its parent ends.

use std::any::Any;
use std::io;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};

use process_wrap::std::{ChildWrapper, CommandWrap};
use wait4::{ResUse, Wait4};

pub(super) struct Children {
    /// The programs that are running, and any children from before this program replaced a shell.
    spared: Mutex<Vec<u32>>,
}

/// A program that was started. Dropping it ends the program and all that it started.
pub(super) struct Running<'a> {
    pub(super) child: Box<dyn ChildWrapper>,
    has_exited: bool,
    children: &'a Children,
}

impl Children {
    pub(super) fn adopt_orphans() -> Self {
        #[cfg(target_os = "linux")]
        let inherited = {
            let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
            super::procfs::children(std::process::id())
        };
        #[cfg(not(target_os = "linux"))]
        let inherited = Vec::new();
        Self { spared: Mutex::new(inherited) }
    }

    pub(super) fn spawn(&self, command: Command) -> io::Result<Running<'_>> {
        #[cfg(unix)]
        let group = process_wrap::std::ProcessGroup::leader();
        #[cfg(windows)]
        let group = process_wrap::std::JobObject;
        // The lock keeps another thread from taking the new child for an orphan.
        let mut spared = self.spared();
        let child = CommandWrap::from(command).wrap(group).spawn()?;
        spared.push(child.id());
        Ok(Running { child, has_exited: false, children: self })
    }

    fn spared(&self) -> MutexGuard<'_, Vec<u32>> {
        self.spared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Running<'_> {
    /// Once the program has exited: its status, and what it used.
    pub(super) fn exit(&mut self) -> io::Result<Option<ResUse>> {
        // The wrapper would wait for the whole group, and knows nothing of usage.
        let child = (self.child.inner_mut() as &mut dyn Any).downcast_mut::<Child>();
        let exit = child.ok_or(io::ErrorKind::Unsupported)?.try_wait4()?;
        self.has_exited = exit.is_some();
        Ok(exit)
    }
}

/// Each step may find that its processes have ended already, which is no error.
impl Drop for Running<'_> {
    fn drop(&mut self) {
        let _ = self.child.start_kill();
        if !self.has_exited {
            // It may have left its own group.
            let _ = self.child.inner_mut().start_kill();
            let _ = self.child.inner_mut().wait();
        }
        let mut spared = self.children.spared();
        spared.retain(|&pid| pid != self.child.id());
        #[cfg(target_os = "linux")]
        end_orphans(&spared);
    }
}

/// Ending one generation hands over the next, so this goes on until none is left but those `spared` and their groups.
#[cfg(target_os = "linux")]
fn end_orphans(spared: &[u32]) {
    use super::procfs::{Stat, children};
    use rustix::process::{self, Pid, Signal, WaitOptions};

    let is_spared = |pid: u32| spared.contains(&pid) || Stat::of(pid).is_some_and(|stat| spared.contains(&stat.group));
    loop {
        let orphans = children(std::process::id()).into_iter().filter(|&pid| !is_spared(pid));
        let orphans = orphans.filter_map(|pid| Pid::from_raw(pid.try_into().ok()?));
        let ended: Vec<Pid> = orphans.filter(|&pid| process::kill_process(pid, Signal::KILL).is_ok()).collect();
        if ended.is_empty() {
            return;
        }
        for pid in ended {
            let _ = process::waitpid(Some(pid), WaitOptions::empty());
        }
    }
}
