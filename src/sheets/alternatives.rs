//! An algorithm that offers alternatives.

use std::ops::Range;

use crate::cube::Alg;
use crate::{Error, limits};

/// Each way to read an algorithm: two for `(U/U') R U R'`. `note` is told what was assumed.
pub(crate) fn readings(text: &str, mut note: impl FnMut(&'static str)) -> Result<Vec<Alg>, Error> {
    limits::LINE.check(text.len(), "this algorithm")?;
    let (mut texts, mut algs) = (vec![text.to_owned()], Vec::new());
    while let Some(text) = texts.pop() {
        limits::ALTERNATIVES.check(algs.len() + texts.len() + 1, "this algorithm")?;
        match alternatives(&text) {
            Some(span) => {
                let with = |choice: &str| [&text[..span.start], choice, &text[span.end..]].concat();
                texts.extend(text[span.clone()].rsplit('/').take(limits::ALTERNATIVES.most + 1).map(with));
            }
            None => algs.push(Alg::read(&text, &mut note)?),
        }
    }
    Ok(algs)
}

/// The first stretch with slashes between its choices: all of a short bracket, or else one word.
fn alternatives(text: &str) -> Option<Range<usize>> {
    let slash = text.find('/').filter(|&slash| !text[slash + 1..].starts_with(['/', '*']))?;
    let round = |is_edge: &dyn Fn(char) -> bool| {
        let start = text[..slash].trim_end_matches(|c| !is_edge(c)).len();
        start..text.len() - text[slash..].trim_start_matches(|c| !is_edge(c)).len()
    };
    let bracket = round(&|c| "()".contains(c));
    let is_short = |choice: &str| choice.split_whitespace().count() <= 1;
    let is_whole = text[..bracket.start].ends_with('(') && text[bracket.clone()].split('/').all(is_short);
    Some(if is_whole { bracket } else { round(&|c| c.is_whitespace() || "()[]".contains(c)) })
        .filter(|span| span.len() > 1)
}
