//! What Java needs beyond a command line: a file name and a class name.

use std::fs;
use std::path::{Path, PathBuf};

use crate::disk;
use fewest::Error;

/// Java wants a file named for its public class, and contestants name theirs for the problem.
pub(super) fn copy_source(text: &[u8], folder: &Path) -> Result<PathBuf, Error> {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    let code = without_comments(&String::from_utf8_lossy(text));
    let words = code.split(|c: char| !(c.is_alphanumeric() || c == '_')).filter(|word| !matches!(*word, "" | "final"));
    let words: Vec<&str> = words.collect();
    let public = words.windows(3).find(|three| three[..2] == ["public", "class"]);
    let copy = folder.join(format!("{}.java", public.map_or("Main", |three| three[2])));
    fs::write(&copy, text).map_err(disk::failure("write", &copy))?;
    Ok(copy)
}

fn without_comments(code: &str) -> String {
    let (mut kept, mut rest) = (String::new(), code);
    while let Some((before, after)) = rest.split_once('/') {
        kept.extend([before, " "]);
        let past = |end: &str| after[1..].split_once(end).map_or("", |(_, past)| past);
        rest = match after.bytes().next() {
            Some(b'/') => past("\n"),
            Some(b'*') => past("*/"),
            _ => after,
        };
    }
    kept + rest
}

/// The full name of a compiled class under `folder` that names a `main(String[])`.
pub(super) fn main_class(root: &Path, folder: &Path) -> Option<String> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path()).collect();
    paths.sort_by_key(|path| {
        (!root.join(path.file_name().unwrap_or_default()).with_extension("java").exists(), path.clone())
    });
    paths.iter().find_map(|path| {
        if path.is_dir() {
            return main_class(root, path);
        }
        let class = fs::read(path).ok().filter(|_| path.extension() == Some("class".as_ref()))?;
        let has = |bytes: &[u8]| memchr::memmem::find(&class, bytes).is_some();
        let name = path.strip_prefix(root).ok()?.with_extension("").to_str()?.replace(std::path::MAIN_SEPARATOR, ".");
        (has(b"\x00\x04main") && has(b"([Ljava/lang/String;)V")).then_some(name)
    })
}
