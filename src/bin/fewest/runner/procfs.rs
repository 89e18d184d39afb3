//! What Linux says about processes, in `/proc`. Any of them may end while it is being read.

use std::path::{Path, PathBuf};
use std::{fs, sync::LazyLock};

/// The line `stat` of a process or a thread.
pub(super) struct Stat {
    /// Whether it is on a processor, or waits only for one.
    pub(super) is_runnable: bool,
    parent: u32,
    pub(super) group: u32,
    /// Processor time, with that of the children it has waited for.
    pub(super) ticks: u64,
    pub(super) resident_pages: u64,
}

impl Stat {
    pub(super) fn of(pid: u32) -> Option<Self> {
        Self::read(format!("/proc/{pid}").as_ref())
    }

    pub(super) fn read(folder: &Path) -> Option<Self> {
        // The line reads "pid (name) state parent …", and a name may hold anything.
        let line = fs::read(folder.join("stat")).ok()?;
        let fields = str::from_utf8(line.rsplit(|&byte| byte == b')').next()?).ok()?;
        let fields: Vec<&str> = fields.split_whitespace().collect();
        Some(Self {
            is_runnable: *fields.first()? == "R",
            parent: fields.get(1)?.parse().ok()?,
            group: fields.get(2)?.parse().ok()?,
            ticks: fields.get(11..15)?.iter().flat_map(|field| field.parse::<u64>()).sum(),
            resident_pages: fields.get(21)?.parse().ok()?,
        })
    }
}

/// A folder for each thread.
pub(super) fn threads(pid: u32) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten().map(|entry| entry.path())
}

pub(super) fn children(pid: u32) -> Vec<u32> {
    static ARE_LISTED: LazyLock<bool> = LazyLock::new(|| Path::new("/proc/thread-self/children").exists());
    if *ARE_LISTED {
        let lists: String = threads(pid).flat_map(|thread| fs::read_to_string(thread.join("children"))).collect();
        return lists.split_whitespace().flat_map(str::parse).collect();
    }
    let all = fs::read_dir("/proc").into_iter().flatten().flatten();
    all.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
        .filter(|&other| Stat::of(other).is_some_and(|stat| stat.parent == pid))
        .collect()
}

/// The most memory that this process has held, in bytes.
pub(super) fn own_peak() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"))?;
    Some(kilobytes.trim().parse::<u64>().ok()? << 10)
}
