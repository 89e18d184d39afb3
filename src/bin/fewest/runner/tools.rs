//! Finding the user's compilers and interpreters.

use std::{env, ffi::OsString, path::Path};

use fewest::{Error, ErrorKind};

/// A program and any flags of the user's.
pub(super) type Words = Vec<OsString>;

pub(super) struct Tool {
    language: &'static str,
    variable: &'static str,
    names: &'static [&'static str],
}

pub(super) const CC: Tool = Tool { language: "C", variable: "CC", names: &["cc", "gcc", "clang"] };
pub(super) const CXX: Tool = Tool { language: "C++", variable: "CXX", names: &["c++", "g++", "clang++"] };
pub(super) const RUSTC: Tool = Tool { language: "Rust", variable: "RUSTC", names: &["rustc"] };
pub(super) const GO: Tool = Tool { language: "Go", variable: "GO", names: &["go"] };
pub(super) const PYTHON: Tool =
    Tool { language: "Python 3", variable: "PYTHON", names: &["python3", "python", "py", "pypy3"] };
pub(super) const JAVAC: Tool = Tool { language: "Java", variable: "JAVAC", names: &["javac"] };
pub(super) const JAVA: Tool = Tool { language: "Java", variable: "JAVA", names: &["java"] };

impl Tool {
    /// The words of the environment variable if it is set, or else each of the names on the PATH.
    pub(super) fn candidates(&self) -> Vec<Words> {
        match env::var(self.variable).ok().filter(|chosen| !chosen.trim().is_empty()) {
            Some(chosen) if Path::new(&chosen).is_file() => vec![vec![chosen.into()]],
            Some(chosen) => {
                let words: Words = shlex::Shlex::new(&chosen).map(OsString::from).collect();
                vec![if words.is_empty() { vec![chosen.into()] } else { words }]
            }
            None => self.names.iter().flat_map(which::which_all).flatten().map(|path| vec![path.into()]).collect(),
        }
    }

    pub(super) fn find(&self) -> Result<Words, Error> {
        self.candidates().into_iter().next().ok_or_else(|| self.missing("which is not on the PATH"))
    }

    pub(super) fn missing(&self, why: &str) -> Error {
        Error::new(ErrorKind::MissingCompiler, format!("{} needs {}, {why}", self.language, self.names.join(" or ")))
            .with_hint(format!("install it, or name it in the variable {}", self.variable))
    }
}
