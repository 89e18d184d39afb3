//! Finding source files, and reading one.

use std::ffi::OsStr;
use std::fs;
use std::path::{self, Path, PathBuf};

use fewest::internal::check_source_size;
use fewest::{Error, ErrorKind};

use crate::disk;

const KINDS: &str = ".c, .cpp, .rs, .go, .py or .java";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Language {
    C,
    Cpp,
    Rust,
    Go,
    Python,
    Java,
}

impl Language {
    pub(super) fn of(path: &Path) -> Option<Self> {
        let extension = path.extension().and_then(OsStr::to_str)?;
        Some(match extension.to_ascii_lowercase().as_str() {
            "c" if extension == "c" => Self::C,
            "c" | "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "rs" => Self::Rust,
            "go" => Self::Go,
            "py" => Self::Python,
            "java" => Self::Java,
            _ => return None,
        })
    }
}

pub(super) struct Source {
    /// Absolute, so that it can't be taken for a flag, and holds in any folder.
    pub(super) path: PathBuf,
    pub(super) language: Language,
    pub(super) text: Vec<u8>,
}

impl Source {
    pub(super) fn read(path: &Path) -> Result<Self, Error> {
        let unreadable = disk::failure("read", path);
        // Even opening a pipe can wait for ever.
        let about = fs::metadata(path).map_err(&unreadable)?;
        if !about.is_file() {
            let message = format!("{} is not a regular file", path.display());
            return Err(Error::new(ErrorKind::Usage, message).with_hint("save the source to a file first"));
        }
        let language = Language::of(path).ok_or_else(|| {
            Error::new(ErrorKind::Usage, format!("{} is not a {KINDS} file", path.display()))
                .with_hint("to run any other program, put its command after --")
        })?;
        check_source_size(about.len(), path.display())?;
        Ok(Self {
            text: fs::read(path).map_err(&unreadable)?,
            path: path::absolute(path).map_err(&unreadable)?,
            language,
        })
    }
}

/// The sources at any depth of a folder, in order, and what else it holds. Hidden entries and links to
/// folders are among the rest.
pub(crate) fn sources_in(folder: &Path) -> Result<(Vec<PathBuf>, Vec<PathBuf>), Error> {
    let (mut sources, mut rest, mut folders) = (Vec::new(), Vec::new(), vec![folder.to_owned()]);
    while let Some(folder) = folders.pop() {
        let unreadable = disk::failure("read", &folder);
        for entry in fs::read_dir(&folder).map_err(&unreadable)? {
            let entry = entry.map_err(&unreadable)?;
            let list = match entry.file_type().map_err(&unreadable)? {
                _ if entry.file_name().as_encoded_bytes().starts_with(b".") => &mut rest,
                kind if kind.is_dir() => &mut folders,
                _ if Language::of(&entry.path()).is_some() => &mut sources,
                _ => &mut rest,
            };
            list.push(entry.path());
        }
    }
    if sources.is_empty() {
        return Err(Error::new(ErrorKind::Usage, format!("the folder {} has no {KINDS} file", folder.display())));
    }
    sources.sort();
    rest.sort();
    Ok((sources, rest))
}
