//! Analysis and scrambles, with our algorithms or a sheet's.

use std::{cell::RefCell, num::NonZeroUsize};

use fewest::cube::{Alg, Case};
use fewest::internal::{Analyzer, CheckedAlgs, Drilled, FileOptions, Finding, Method, Step, scrambles};
use fewest::{Error, ErrorKind};
use wasm_bindgen::prelude::*;

use crate::algs::input;
use crate::values::{Answer, Kept, Notes, Refusal, form, option, parse, plain_object, whole};

/// More scrambles than this at once would only exhaust the memory.
const MOST_SCRAMBLES: u64 = 1_000_000;
/// The rarest case is drawn about once in 10,000 times.
const MOST_DRAWS: usize = 200_000;

/// The options of an analysis or a drill, as they were given.
#[wasm_bindgen]
#[derive(Clone, PartialEq)]
pub struct Known {
    cases: Option<String>,
    /// A sheet's file, or the page's right algorithms: each a case, a tab and moves.
    sheet: Option<Vec<u8>>,
    is_checked: bool,
    first: Option<u64>,
}

#[wasm_bindgen]
impl Known {
    #[wasm_bindgen(constructor)]
    pub fn new(
        cases: Option<String>,
        sheet: Option<Vec<u8>>,
        is_checked: bool,
        first: Option<String>,
    ) -> Result<Known, Refusal> {
        Ok(Self { cases, sheet, is_checked, first: whole("first", first.as_deref())? })
    }

    /// With its notes.
    fn method(&self) -> Result<(Method, Vec<String>), Error> {
        let (cases, mut notes) = (self.cases.as_deref(), Vec::new());
        let method = match &self.sheet {
            None => Method::new(cases),
            Some(lines) if self.is_checked => {
                let pair = |(case, alg): (&str, &str)| Ok((case.parse()?, alg.parse()?));
                let algs: Result<Vec<(Case, Alg)>, Error> =
                    String::from_utf8_lossy(lines).lines().filter_map(|line| line.split_once('\t')).map(pair).collect();
                if cases.is_some() { Ok(Method::new(cases)?.preferring(algs?)) } else { Method::of_algs(algs?, None) }
            }
            Some(file) => {
                let sheet = CheckedAlgs::of_sheet(input(file.clone(), "the sheet"))?;
                notes.extend(sheet.notes().map(str::to_owned));
                Method::of_sheet(&sheet, cases, |note| notes.push(note.to_owned()))
            }
        };
        Ok((method?, notes))
    }
}

#[wasm_bindgen]
extern "C" {
    /// It is given each row of a file, and the share of the file that is done.
    pub type Reviewer;
    #[wasm_bindgen(method)]
    fn row(this: &Reviewer, row: JsValue, text: &str, done: f64);
}

/// The bottoms, how many solutions, and the ranking.
type Wanted = [Option<String>; 3];
/// With the notes about its sheet.
type Noted = (Analyzer, Vec<String>);
type Drills = Box<dyn Iterator<Item = Drilled>>;

thread_local! {
    static ANALYZERS: RefCell<Kept<(Known, Wanted), Noted>> = const { RefCell::new(Kept::new()) };
    static DRILLS: RefCell<Kept<Known, Drills>> = const { RefCell::new(Kept::new()) };
}

fn with_analyzer(known: Known, wanted: Wanted, notes: &Notes, ask: impl FnOnce(&Analyzer) -> Answer) -> Answer {
    let make = |(known, [bottom, top, rank]): &(Known, Wanted)| {
        let ((method, notes), top) = (known.method()?, whole("top", top.as_deref())?.unwrap_or(5));
        Ok((Analyzer::new(method, option(bottom.as_deref())?, known.first, top, option(rank.as_deref())?)?, notes))
    };
    ANALYZERS.with_borrow_mut(|analyzers| {
        let (analyzer, about_sheet) = analyzers.get((known, wanted), make)?;
        about_sheet.iter().for_each(|note| notes.add(note));
        ask(analyzer)
    })
}

#[wasm_bindgen]
pub fn analyze(
    text: &str,
    is_stickers: bool,
    known: Known,
    bottom: Option<String>,
    top: Option<String>,
    rank: Option<String>,
    notes: &Notes,
) -> Answer {
    let cube = form(is_stickers).read_one(text, |note| notes.add(note))?;
    with_analyzer(known, [bottom, top, rank], notes, |analyzer| Ok(plain_object(&analyzer.analyze(&cube)?)))
}

/// For the page: a timer's export, with each solve's best solution. It returns the summary.
#[wasm_bindgen]
pub fn review(file: Vec<u8>, known: Known, bottom: Option<String>, reviewer: &Reviewer, notes: &Notes) -> Answer {
    let size = file.len() as f64;
    with_analyzer(known, [bottom, Some("1".to_owned()), None], notes, |analyzer| {
        let show = |finding: Finding<'_>| {
            match finding {
                Finding::Row(row, bytes) => reviewer.row(plain_object(&row), row.text(), bytes as f64 / size),
                Finding::Note(note) => notes.add(note),
            }
            Ok(())
        };
        Ok(plain_object(&analyzer.analyze_file(
            input(file, "the file"),
            &FileOptions::default(),
            NonZeroUsize::MIN,
            show,
        )?))
    })
}

/// For the page: each turn in words, with the cube after it.
#[wasm_bindgen]
pub fn steps(stickers: &str, alg: &str) -> Answer {
    Ok(plain_object(&Step::all(&form(true).read_one(stickers, |_| ())?, &parse(alg)?)))
}

#[wasm_bindgen]
pub fn scramble(
    count: Option<String>,
    seed: &str,
    distances: Option<Vec<String>>,
    known: Known,
    notes: &Notes,
) -> Answer {
    let (count, seed) =
        (whole("count", count.as_deref())?.unwrap_or(1), whole("seed", Some(seed))?.unwrap_or_default());
    if count > MOST_SCRAMBLES {
        return Err(
            Error::new(ErrorKind::Limit, format!("{count} scrambles is past the limit of 1,000,000 at once")).into()
        );
    }
    let end = |text: Option<&String>| {
        Ok::<u32, Error>(whole("distance", text.map(String::as_str))?.unwrap_or(0).try_into().unwrap_or(u32::MAX))
    };
    let distances = distances.map(|ends| Ok::<_, Error>(end(ends.first())?..=end(ends.last())?)).transpose()?;
    if let Known { cases: None, sheet: None, first: None, .. } = known {
        return Ok(plain_object(&scrambles(seed, distances)?.take(count as usize).collect::<Vec<_>>()));
    }
    let (method, about_sheet) = known.method()?;
    about_sheet.iter().for_each(|note| notes.add(note));
    Ok(plain_object(&method.drills(seed, distances, known.first)?.take(count as usize).collect::<Vec<Drilled>>()))
}

/// For the page: a drill for one of the known cases, or for any if that one never comes up.
#[wasm_bindgen]
pub fn drill(known: Known, wanted: &str, seed: u64) -> Answer {
    let wanted: Case = parse(wanted)?;
    DRILLS.with_borrow_mut(|kept| {
        let drills = kept.get(known, |known| Ok(Box::new(known.method()?.0.drills(seed, None, known.first)?)))?;
        let found = drills.take(MOST_DRAWS).find(|drill| drill.case == Some(wanted));
        Ok(plain_object(&found.or_else(|| drills.next())))
    })
}
