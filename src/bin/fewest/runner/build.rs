//! Turning a source file into a program, with the user's own tools and a judge's flags.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs, time::Duration};

use fewest::Error;

use super::process::{Ending, Limits, Program, Runner};
use super::source::{Language, Source};
use super::tools::{self, Words};
use super::{java, stack};
use crate::disk;

const BUILD_TIME: Duration = Duration::from_secs(120);
const BUILD_LIMITS: Limits = Limits { time: BUILD_TIME, sleep: BUILD_TIME, memory: 4 << 30 };

/// Judges offer several standards, and each takes names and features from the others. The likeliest is first.
const CPP_STANDARDS: [&str; 4] = ["-std=gnu++20", "-std=gnu++17", "-std=gnu++2b", "-std=gnu++11"];
const RUST_EDITIONS: [&str; 2] = ["--edition=2021", "--edition=2024"];

/// Prints the interpreter behind a launcher such as pyenv's, which would otherwise add its own start-up to every
/// run. It fails in Python 2, and in the stub that Windows has in place of Python.
const PYTHON_PROBE: &str = "import sys; sys.stdout.buffer.write(sys.executable.encode('utf-8'))";
const PYTHON_SYNTAX_CHECK: &str = "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

/// The program, or else what the compiler said.
pub(super) type Built<T = Program> = Result<T, String>;

/// A program's words from parts of any kind.
macro_rules! words {
    ($($word:expr),*) => { vec![$(OsString::from(&$word)),*] };
}

/// Where a source is compiled to, unless it is in Java or Python.
pub(super) fn binary(runner: &Runner) -> PathBuf {
    runner.folder().join("solution").with_extension(env::consts::EXE_EXTENSION)
}

/// `memory_limit` is in bytes, for a language that has to be told.
pub(super) fn build(source: &Source, runner: &Runner, memory_limit: u64) -> Result<Built, Error> {
    let (path, binary) = (&source.path, binary(runner));
    // Contest code often reads a local file unless ONLINE_JUDGE is defined.
    let c_flags = |language: &str| {
        let mut flags = words!["-O2", "-DONLINE_JUDGE", "-o", binary, "-x", language, path, "-lm"];
        flags.extend(stack::c_flag().map(OsString::from));
        flags
    };
    let compiled = match source.language {
        Language::C => compile(runner, [tools::CC.find()?, c_flags("c")].concat())?,
        Language::Cpp => compile_as_any(runner, tools::CXX.find()?, "-std", &CPP_STANDARDS, &c_flags("c++"))?,
        Language::Rust => {
            let mut flags = words!["-O", "--cfg=ONLINE_JUDGE", "--crate-name=solution", "-o", binary, path];
            flags.extend(stack::rust_flag().map(OsString::from));
            compile_as_any(runner, tools::RUSTC.find()?, "--edition", &RUST_EDITIONS, &flags)?
        }
        Language::Go => {
            // Go passes over files with names such as a_test.go and _a.go.
            let copy = write_copy(runner, "solution.go", &source.text)?;
            compile(runner, [tools::GO.find()?, words!["build", "-o", binary, copy]].concat())?
        }
        Language::Python => return check_python(path, runner),
        Language::Java => return build_java(&source.text, runner, memory_limit),
    };
    Ok(compiled.map(|_| Program::in_clean_folder(words![binary])))
}

fn check_python(path: &Path, runner: &Runner) -> Result<Built, Error> {
    for candidate in tools::PYTHON.candidates() {
        if let Ok(python) = compile(runner, [candidate, words!["-c", PYTHON_PROBE]].concat())?
            && !python.is_empty()
        {
            let checked = compile(runner, words![python, "-c", PYTHON_SYNTAX_CHECK, path])?;
            return Ok(checked.map(|_| Program::in_clean_folder(words![python, "-B", path])));
        }
    }
    Err(tools::PYTHON.missing("and none that works was found"))
}

fn build_java(text: &[u8], runner: &Runner, memory_limit: u64) -> Result<Built, Error> {
    let (folder, text) = (runner.folder(), text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text));
    let name = java::public_type(&String::from_utf8_lossy(text)).unwrap_or("Main").to_owned();
    let copy = write_copy(runner, &format!("{name}.java"), text)?;
    // Any bytes are valid Latin-1, which is enough for comments in another encoding.
    let encoding = if str::from_utf8(text).is_ok() { "UTF-8" } else { "ISO-8859-1" };
    let mut javac = tools::JAVAC.find()?;
    javac.extend(java::MACHINE_FLAGS.map(|flag| format!("-J{flag}").into()));
    javac.extend(words!["-encoding", encoding, "-cp", folder, "-d", folder, copy]);
    if let Err(messages) = compile(runner, javac)? {
        return Ok(Err(messages));
    }
    let Some(class) = java::main_class(folder, &name) else { return Ok(Err("no class has a main method".to_owned())) };
    let mut words = tools::JAVA.find()?;
    words.extend(java::MACHINE_FLAGS.map(OsString::from));
    let [stack, heap] = [format!("-Xss{}", stack::SIZE), format!("-Xmx{}", memory_limit.max(java::SMALLEST_HEAP))];
    words.extend(words!["-DONLINE_JUDGE=true", stack, heap, "-cp", folder, class]);
    Ok(Ok(Program { overhead: java::BESIDE_THE_HEAP, ..Program::in_clean_folder(words) }))
}

fn write_copy(runner: &Runner, name: &str, text: &[u8]) -> Result<PathBuf, Error> {
    let copy = runner.folder().join(name);
    fs::write(&copy, text).map_err(disk::failure("write", &copy))?;
    Ok(copy)
}

/// Tries each version of a language, unless the user's words have the `flag` that names one.
fn compile_as_any(
    runner: &Runner,
    compiler: Words,
    flag: &str,
    versions: &[&str],
    rest: &[OsString],
) -> Result<Built<String>, Error> {
    if compiler[1..].iter().any(|word| word.to_string_lossy().contains(flag)) {
        return compile(runner, [&compiler, rest].concat());
    }
    let mut complaints = Vec::new();
    for version in versions {
        match compile(runner, [&compiler, &[version.into()][..], rest].concat())? {
            Err(messages) if !messages.starts_with(STOPPED) => complaints.push((messages.contains(version), messages)),
            settled => return Ok(settled),
        }
    }
    // The source's own version draws the fewest complaints, but for one that the compiler doesn't know.
    let fewest = complaints.into_iter().min_by_key(|(is_unknown, messages)| (*is_unknown, messages.lines().count()));
    Ok(Err(fewest.unwrap_or_default().1))
}

const STOPPED: &str = "the compiler was stopped";

/// What a tool printed if it succeeded, or else all that it said.
fn compile(runner: &Runner, words: Words) -> Result<Built<String>, Error> {
    let run = runner.run(&Program::in_current_folder(words), "", BUILD_LIMITS, &|| false)?;
    let (printed, errors) = (String::from_utf8_lossy(&run.output), String::from_utf8_lossy(&run.errors));
    Ok(match run.ending {
        Ending::Exited(status) if status.success() => Ok(printed.into_owned()),
        Ending::OutOfTime | Ending::Asleep => Err(format!("{STOPPED} after {} s", BUILD_TIME.as_secs())),
        Ending::OutOfMemory => Err(format!("{STOPPED} at {} GiB of memory", BUILD_LIMITS.memory >> 30)),
        Ending::Exited(_) | Ending::Flooded => Err(format!("{printed}{errors}")),
    })
}
