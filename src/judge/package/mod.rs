//! The files that `tests` writes: a problem's data, alone or in an ICPC problem package.

mod kits;
mod statement;

use std::str::FromStr;

use super::{Problem, spec::Framing};
use crate::Error;
use crate::random::Random;
use kits::{Kit, kit};

/// A version of the problem package format. It parses from its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackageFormat {
    /// `legacy`, which problemtools checks.
    Legacy,
    /// `2025-09`, which BAPCtools checks.
    September2025,
}

impl FromStr for PackageFormat {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        crate::options::named(text, "format", &[("legacy", Self::Legacy), ("2025-09", Self::September2025)])
    }
}

/// What a folder is to hold.
pub struct Folder {
    /// Each file's path, with `/` between its parts, and its text.
    pub files: Vec<(String, String)>,
    /// How many inputs are among them.
    pub inputs: usize,
    /// How many cases those hold.
    pub cases: usize,
}

impl Folder {
    /// The inputs and answers, and with a format all else that a package needs.
    pub fn of(problem: Problem, seed: u64, format: Option<PackageFormat>) -> Self {
        let files = format.map(|format| beside_the_data(problem, seed, format)).unwrap_or_default();
        let (mut folder, root) = (Self { files, inputs: 0, cases: 0 }, if format.is_some() { "data/" } else { "" });
        for test in problem.tests(seed) {
            (folder.inputs, folder.cases) = (folder.inputs + 1, folder.cases + test.case_count());
            let group = if test.trap() == "sample" { "sample" } else { "secret" };
            // The number keeps the order from small to large when the names are sorted.
            let name = format!("{root}{group}/{:03}-{}", folder.inputs, test.trap());
            folder.files.extend([(format!("{name}.in"), test.input()), (format!("{name}.ans"), test.output())]);
        }
        folder
    }
}

fn beside_the_data(problem: Problem, seed: u64, format: PackageFormat) -> Vec<(String, String)> {
    let kit @ Kit { title, source, answer, .. } = &kit(problem);
    let (uuid, seconds) = (uuid(problem, seed), problem.time_limit().as_secs());
    let about = format!(
        "name: {title}\nuuid: {uuid}\nsource: {source}\nlicense: permission\nrights_owner: The fewest project\n"
    );
    let mut files = vec![
        ("input_validators/layout/input.h", include_str!("input.h").to_owned()),
        ("input_validators/layout/validator.cpp", kit.validator.to_owned()),
        ("submissions/accepted/solution.cpp", kit.accepted.to_owned()),
    ];
    match format {
        PackageFormat::Legacy => files.extend([
            ("problem.yaml", format!("{about}validator_flags: case_sensitive\n")),
            ("problem_statement/problem.en.tex", statement::statement(kit)),
            // This format has no field for a time limit, so DOMjudge and others read it from here.
            (".timelimit", format!("{seconds}\n")),
        ]),
        PackageFormat::September2025 => {
            let exact_case = || "output_validator_args: [case_sensitive]\n".to_owned();
            files.extend([
                (
                    "problem.yaml",
                    format!("problem_format_version: 2025-09\n{about}limits:\n  time_limit: {seconds}.0\n"),
                ),
                ("statement/problem.en.tex", statement::statement(kit)),
                ("data/sample/test_group.yaml", exact_case()),
                ("data/secret/test_group.yaml", exact_case()),
                ("answer_validators/layout.ctd", answer_validator(problem, answer)),
            ]);
        }
    }
    let wrong = kit.slips.iter().map(|[name, right, wrong]| {
        let code = kit.accepted.replacen(right, wrong, 1);
        let warning = format!("// Wrong on purpose: it {}.\n", name.replace('_', " "));
        (format!("submissions/wrong_answer/{name}.cpp"), warning + &code)
    });
    files.into_iter().map(|(path, text)| (path.to_owned(), text)).chain(wrong).collect()
}

/// In the language of checktestdata. `answer` is a regular expression.
fn answer_validator(problem: Problem, answer: &str) -> String {
    let line = format!("REGEX(\"{answer}\") NEWLINE");
    match problem.spec().framing {
        Framing::Single => format!("{line}\n"),
        _ => format!("{line}\nWHILE(!ISEOF) {line} END\n"),
    }
}

/// In the form of a random one, and the same for the same data.
fn uuid(problem: Problem, seed: u64) -> String {
    let mut random =
        Random::new(problem.names()[0].bytes().fold(seed, |mixed, byte| mixed.rotate_left(7) ^ u64::from(byte)));
    let [a, b, c, d, e] = [32, 16, 12, 12, 48].map(|bits| random.below(1 << bits));
    format!("{a:08x}-{b:04x}-4{c:03x}-8{d:03x}-{e:012x}")
}
