//! Sets, groups and cases by name, as people write them.

use std::collections::{BTreeMap, BTreeSet};
use std::{fmt, str::FromStr, sync::LazyLock};

use super::Case;
use crate::text::{is_all_blank, list, narrow, quote};
use crate::{Error, ErrorKind};

/// Cases in the order that they were asked for, each once. It parses from names with commas between them.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "answers"), allow(unreachable_pub, dead_code, reason = "only that feature uses it"))]
pub struct Cases(pub(crate) Vec<Case>);

/// Under each key, the name as we write it and its cases.
static NAMES: LazyLock<BTreeMap<String, (String, Vec<Case>)>> = LazyLock::new(|| {
    let mut names: BTreeMap<String, (String, Vec<Case>)> = BTreeMap::new();
    let mut add = |name: String, cases: &[Case]| names.entry(key(&name)).or_insert((name, Vec::new())).1.extend(cases);
    let all: Vec<Case> = Case::all().collect();
    add("all".to_owned(), &all);
    for group in all.chunk_by(|a, b| (a.set(), a.group()) == (b.set(), b.group())) {
        add(group[0].set().to_string(), group);
        add(format!("{}/{}", group[0].set(), group[0].group()), group);
        group.iter().filter(|case| case.number().is_some()).for_each(|&case| add(case.to_string(), &[case]));
    }
    names
});

/// Only the letters, the digits and the sign of `tcll` tell names apart.
pub(crate) fn key(name: &str) -> String {
    let name: String = name.chars().map(narrow).flat_map(char::to_lowercase).filter(|c| !c.is_whitespace()).collect();
    let signed = name.replace(['−', '–'], "-").replace("tcllminus", "tcll-").replace("tcllplus", "tcll+");
    let signed = signed.replace("tcll-", "tcllm").replace("tcll+", "tcllp");
    signed.chars().filter(|c| c.is_alphanumeric()).collect()
}

/// The cases of one set, group or case.
pub(crate) fn named(name: &str) -> Option<&'static [Case]> {
    NAMES.get(&key(name)).map(|(_, cases)| &cases[..])
}

#[cfg(feature = "answers")]
pub(crate) fn of_set(set: super::Set) -> &'static [Case] {
    static ALL: LazyLock<Vec<Case>> = LazyLock::new(|| Case::all().collect());
    &ALL[ALL.partition_point(|case| case.set() < set)..ALL.partition_point(|case| case.set() <= set)]
}

fn unknown(name: &str, what: &str) -> Error {
    let wanted: String = key(name).chars().take(40).collect();
    // A name without its set, such as "sune 3", is nearest to those that end in it.
    let distance = |known: &str| if known.ends_with(&wanted) { 0 } else { strsim::damerau_levenshtein(known, &wanted) };
    let mut nearest: Vec<_> =
        NAMES.iter().map(|(known, (name, cases))| (distance(known), known.len(), cases[0], name)).collect();
    nearest.sort_unstable();
    let close = nearest.iter().take(4).take_while(|found| found.0 == nearest[0].0).map(|found| found.3);
    let hint = if nearest[0].0 <= wanted.len().max(4) / 2 && !wanted.is_empty() {
        format!("did you mean {}?", list(close, "or"))
    } else {
        "the sets are oll, pbl, cll, eg1, leg1, eg2, tcll+, tcll- and ls1 to ls9; name a group or a case as in \
         cll/sune or cll/sune/3"
            .to_owned()
    };
    Error::new(ErrorKind::BadOption, format!("{} is not {what}", quote(name.trim()))).with_hint(hint)
}

#[cfg(feature = "answers")]
impl Cases {
    /// Words that are one name or list, as in `EG-1 Sune 3`, or else a name each.
    pub fn from_words(words: &[String]) -> Result<Self, Error> {
        words.join(" ").parse().or_else(|error| words.join(",").parse().map_err(|_| error))
    }

    /// `cll`, `eg1`, `leg1` and `eg2`.
    pub fn usual() -> Self {
        Self(Case::all().filter(|case| case.set().has_face() && case.number().is_some()).collect())
    }

    /// A first step that skips `oll` leaves `pbl`, so someone who knows all of the one has reached the other.
    pub(crate) fn with_skips(&self) -> Self {
        let [oll, pbl] = [super::Set::OLL, super::Set::PBL].map(of_set);
        let skips = pbl.iter().filter(|case| oll.iter().all(|oll| self.0.contains(oll)) && !self.0.contains(case));
        Self(self.0.iter().chain(skips).copied().collect())
    }

    /// In order.
    pub fn each(&self) -> impl Iterator<Item = Case> {
        self.0.iter().copied()
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The same cases in lists of at most `size`, for a caller that may stop between them.
    pub fn in_parts(&self, size: std::num::NonZeroUsize) -> impl Iterator<Item = Self> {
        self.0.chunks(size.get()).map(|part| Self(part.to_vec()))
    }
}

/// Whole groups and sets go by their names. `{:#}` leaves out the spaces, for a command line.
impl fmt::Display for Cases {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut names, mut rest) = (Vec::new(), &self.0[..]);
        while let Some(case) = rest.first() {
            let wider = [case.set().to_string(), format!("{}/{}", case.set(), case.group())];
            let whole = wider.into_iter().find_map(|name| Some((rest.strip_prefix(named(&name)?)?, name)));
            let (after, name) = whole.unwrap_or((&rest[1..], case.to_string()));
            names.push(name);
            rest = after;
        }
        f.pad(&names.join(if f.alternate() { "," } else { ", " }))
    }
}

impl FromStr for Cases {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (mut cases, mut seen) = (Vec::new(), BTreeSet::new());
        for name in text.split(',').filter(|name| !is_all_blank(name)) {
            let found = named(name).ok_or_else(|| unknown(name, "a set, group or case"))?;
            cases.extend(found.iter().filter(|&&case| seen.insert(case)));
        }
        if cases.is_empty() { Err(unknown(text, "a set, group or case")) } else { Ok(Self(cases)) }
    }
}

impl FromStr for Case {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match named(text).ok_or_else(|| unknown(text, "a case"))? {
            &[case] => Ok(case),
            cases => Err(Error::new(ErrorKind::BadOption, format!("{} is {} cases", quote(text), cases.len()))
                .with_hint(format!("name one, such as {}", cases[0]))),
        }
    }
}
