//! Opening and writing files, with errors that name them.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use fewest::internal::{Encoding, Input};
use fewest::{Error, ErrorKind};

/// "can't `verb` `path`: why"
pub(crate) fn failure(verb: &str, path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| Error::new(ErrorKind::Io, format!("can't {verb} {}: {error}", path.display()))
}

/// A file, or standard input for none or `-`.
pub(crate) fn open(path: Option<&Path>, encoding: Option<Encoding>) -> Result<Input, Error> {
    let Some(path) = path.filter(|path| *path != "-") else {
        let mut input = Input::new(io::stdin(), "standard input".to_owned(), encoding);
        input.is_typed = io::stdin().is_terminal();
        return Ok(input);
    };
    let file = File::open(path).map_err(failure("read", path))?;
    let size = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
    let mut input = Input::new(file, path.display().to_string(), encoding);
    input.size = size;
    Ok(input)
}

pub(crate) fn make_folder(dir: &Path) -> Result<(), Error> {
    fs::create_dir_all(dir).map_err(failure("make the folder", dir))
}

/// Writes a file that must not exist yet.
pub(crate) fn write_new(path: &Path, contents: &[u8]) -> Result<(), Error> {
    File::create_new(path).and_then(|mut file| file.write_all(contents)).map_err(failure("write", path))
}
