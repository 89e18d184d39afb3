//! Turning a source file into a program, with the user's own tools.

use std::ffi::{OsStr, OsString};
use std::path::{self, Path};
use std::{env, fs, time::Duration};

use super::java;
use super::process::{Ending, Program, Runner};
use crate::disk;
use fewest::{Error, ErrorKind};

const BUILD_TIME: Duration = Duration::from_secs(120);

/// Checks the syntax, and prints the interpreter behind a launcher such as pyenv's, which would
/// otherwise add its own start-up to every run.
const PYTHON_CHECK: &str =
    "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";

pub(super) enum Built {
    Program(Program),
    /// What the compiler said.
    Rejected(String),
}

/// A program's words from parts of any kind.
macro_rules! words {
    ($($word:expr),*) => { vec![$(OsString::from(&$word)),*] };
}

pub(super) fn build(source: &Path, runner: &Runner) -> Result<Built, Error> {
    let text = fs::read(source).map_err(disk::failure("read", source))?;
    // An absolute path can't be taken for a flag, and holds in the temporary folder too.
    let source = path::absolute(source).map_err(disk::failure("read", source))?;
    let (folder, extension) = (runner.folder(), source.extension().and_then(OsStr::to_str).unwrap_or_default());
    let binary = folder.join("solution").with_extension(env::consts::EXE_EXTENSION);
    // Contest code often reads a local file unless ONLINE_JUDGE is defined.
    let c_flags = |language: &str| words!["-O2", "-DONLINE_JUDGE", "-o", binary, "-x", language, source, "-lm"];
    let language = if extension == "C" { "cpp".to_owned() } else { extension.to_ascii_lowercase() };
    let compile = match language.as_str() {
        "c" => [tool("C", "CC", &["cc", "gcc", "clang"])?, c_flags("c")],
        "cpp" | "cc" | "cxx" | "c++" => [tool("C++", "CXX", &["c++", "g++", "clang++"])?, c_flags("c++")],
        "rs" => [
            tool("Rust", "RUSTC", &["rustc"])?,
            words!["-O", "--edition=2021", "--crate-name=solution", "-o", binary, source],
        ],
        "py" => [tool("Python", "PYTHON", &["python3", "python", "pypy3"])?, words!["-c", PYTHON_CHECK, source]],
        "java" => {
            let copy = java::copy_source(&text, folder)?;
            // Any bytes are valid Latin-1, which is enough for comments in another encoding.
            let encoding = if str::from_utf8(&text).is_ok() { "UTF-8" } else { "ISO-8859-1" };
            [
                tool("Java", "JAVAC", &["javac"])?,
                words!["-J-XX:-UsePerfData", "-encoding", encoding, "-d", folder, copy],
            ]
        }
        _ => {
            let message = format!("{} is not a .c, .cpp, .rs, .py or .java file", source.display());
            return Err(
                Error::new(ErrorKind::Usage, message).with_hint("to run any other program, put its command after --")
            );
        }
    };
    let run = runner.run(&Program { words: compile.concat(), in_own_folder: false }, "", BUILD_TIME)?;
    let (printed, errors) = (String::from_utf8_lossy(&run.output), String::from_utf8_lossy(&run.errors));
    match run.ending {
        Ending::Exited(status) if status.success() => {}
        Ending::TimedOut => return Ok(Built::Rejected(format!("the compiler took over {} s", BUILD_TIME.as_secs()))),
        _ => return Ok(Built::Rejected(format!("{printed}{errors}"))),
    }
    let words = match language.as_str() {
        "py" => words![printed.trim_end(), "-B", source],
        "java" => {
            let Some(class) = java::main_class(folder, folder) else {
                return Ok(Built::Rejected("no class has a main method".to_owned()));
            };
            [
                tool("Java", "JAVA", &["java"])?,
                words!["-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xss64m", "-cp", folder, class],
            ]
            .concat()
        }
        _ => words![binary],
    };
    Ok(Built::Program(Program { words, in_own_folder: true }))
}

/// The words of the environment variable if it is set, or else the first of `names` on the PATH.
fn tool(language: &str, variable: &str, names: &[&str]) -> Result<Vec<OsString>, Error> {
    if let Some(chosen) = env::var(variable).ok().filter(|chosen| !chosen.trim().is_empty()) {
        return Ok(if Path::new(&chosen).is_file() {
            words![chosen]
        } else {
            shlex::Shlex::new(&chosen).map(OsString::from).collect()
        });
    }
    names.iter().find_map(|name| which::which(name).ok()).map(|path| words![path]).ok_or_else(|| {
        Error::new(
            ErrorKind::MissingCompiler,
            format!("{language} needs {}, which is not on the PATH", names.join(" or ")),
        )
        .with_hint(format!("install it, or name it in the variable {variable}"))
    })
}
