//! Filling a new or empty folder, wholly or not at all.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use fewest::{Error, ErrorKind};

use crate::{disk, interrupt};

/// `files` are paths within the folder, with their text. After an error or Ctrl-C, all that was made is gone.
pub(crate) fn write(dir: &Path, files: &[(String, String)]) -> Result<(), Error> {
    let (_deferral, mut made) = (interrupt::defer(), Made::default());
    made.folder(dir)?;
    if fs::read_dir(dir).map_err(disk::failure("read", dir))?.next().is_some() {
        let message = format!("the folder {} is not empty", dir.display());
        return Err(Error::new(ErrorKind::FolderNotEmpty, message).with_hint("name a new folder"));
    }
    for (name, text) in files {
        made.file(&dir.join(name), text)?;
        if interrupt::is_requested() {
            return Err(interrupt::error());
        }
    }
    made.0.clear();
    Ok(())
}

/// The files and folders that were made, in order. Dropping it removes them, and nothing else.
#[derive(Default)]
struct Made(Vec<PathBuf>);

impl Made {
    fn folder(&mut self, dir: &Path) -> Result<(), Error> {
        let missing: Vec<&Path> = dir.ancestors().take_while(|path| *path != "" && !path.is_dir()).collect();
        for path in missing.into_iter().rev() {
            // A path such as new/.. is there once its parent is.
            if !path.is_dir() {
                fs::create_dir(path).map_err(disk::failure("make the folder", path))?;
                self.0.push(path.to_owned());
            }
        }
        Ok(())
    }

    fn file(&mut self, path: &Path, text: &str) -> Result<(), Error> {
        path.parent().map_or(Ok(()), |parent| self.folder(parent))?;
        let mut file = File::create_new(path).map_err(disk::failure("write", path))?;
        self.0.push(path.to_owned());
        file.write_all(text.as_bytes()).map_err(disk::failure("write", path))
    }
}

impl Drop for Made {
    fn drop(&mut self) {
        for path in self.0.iter().rev() {
            let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
    }
}
