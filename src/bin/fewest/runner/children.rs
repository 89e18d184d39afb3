//! Leaving nothing running: a program, its children, and theirs.
//!
//! A program gets a process group of its own, or on Windows a job. On Linux, one that leaves the group is
//! found too, because it is handed to this process when its parent ends.

use std::io;
use std::process::Command;

use process_wrap::std::{ChildWrapper, CommandWrap};

pub(super) struct Children {
    /// Children from before this program replaced a shell. They are not ours to end.
    #[cfg(target_os = "linux")]
    inherited: Vec<rustix::process::Pid>,
}

impl Children {
    pub(super) fn adopt_orphans() -> Self {
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        Self {
            #[cfg(target_os = "linux")]
            inherited: linux::children(),
        }
    }

    pub(super) fn spawn(&self, command: Command) -> io::Result<Box<dyn ChildWrapper>> {
        #[cfg(unix)]
        let group = process_wrap::std::ProcessGroup::leader();
        #[cfg(windows)]
        let group = process_wrap::std::JobObject;
        CommandWrap::from(command).wrap(group).spawn()
    }

    /// Each step may find that its processes have ended already, which is no error.
    pub(super) fn end(&self, child: &mut dyn ChildWrapper) {
        let _ = child.start_kill();
        let _ = child.inner_mut().wait();
        #[cfg(target_os = "linux")]
        linux::end_children_except(&self.inherited);
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;

    use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions, WaitOptions};

    /// Ending one generation hands over the next, so this goes on until none is left.
    pub(super) fn end_children_except(spared: &[Pid]) {
        loop {
            let mut ended = children();
            ended.retain(|&pid| !spared.contains(&pid) && process::kill_process(pid, Signal::KILL).is_ok());
            if ended.is_empty() {
                return;
            }
            for pid in ended {
                let _ = process::waitpid(Some(pid), WaitOptions::empty());
            }
        }
    }

    pub(super) fn children() -> Vec<Pid> {
        // One system call says that there are none, which is the usual case.
        if process::waitid(WaitId::All, WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT).is_err()
        {
            return Vec::new();
        }
        let own = std::process::id().to_string();
        let child = |entry: fs::DirEntry| {
            let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            // The line reads "pid (name) state parent …", and a name may hold anything.
            let line = fs::read(entry.path().join("stat")).ok()?;
            let parent = line.rsplit(|&byte| byte == b')').next()?.split(|&byte| byte == b' ').nth(2)?;
            (parent == own.as_bytes()).then_some(pid)
        };
        fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
    }
}
