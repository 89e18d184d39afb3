//! Running the program, for the benchmarks of whole processes.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

const FEWEST: &str = env!("CARGO_BIN_EXE_fewest");

pub(crate) fn file(name: &str, text: String) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, text).unwrap();
    path
}

pub(crate) fn fewest(words: &str, file: Option<&Path>) -> Command {
    let mut command = Command::new(FEWEST);
    command.args(words.split(' ')).args(file);
    command
}

pub(crate) fn output(mut command: Command) -> String {
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

/// Work that runs the command and discards its output.
pub(crate) fn run(mut command: Command) -> impl FnMut() {
    move || assert!(command.stdout(Stdio::null()).status().unwrap().success())
}

/// The peak of resident memory, which Linux reports for as long as the process runs.
pub(crate) fn memory(mut command: Command) -> String {
    let (mut child, mut peak) = (command.stdout(Stdio::null()).spawn().unwrap(), None);
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let kilobytes = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse::<f64>().ok());
        peak = kilobytes.or(peak);
        thread::sleep(Duration::from_millis(1));
    }
    assert!(child.wait().unwrap().success());
    peak.map_or("memory not measured".to_owned(), |kilobytes| format!("{:.1} MB", kilobytes * 1.024e-3))
}
