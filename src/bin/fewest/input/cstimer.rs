//! csTimer's JSON export: `{"session1": [[time, scramble, …], …], "properties": {…}}`.

use std::collections::BTreeMap;

use serde_json::{Value, value::RawValue};

use super::layout::is_blank;
use super::lines::Lines;
use super::{Cell, Format, Source};
use crate::failure::Failure;

const SIZE_LIMIT: usize = 256 << 20;

pub(super) fn read(lines: Lines) -> Result<Source, Failure> {
    let first_line = lines.number();
    let text = lines.into_rest(SIZE_LIMIT)?.ok_or_else(|| {
        Failure::new("limit", "this JSON export is past the limit of 256 MiB").with_hint("export one session as CSV")
    })?;
    let text = text.trim_matches(is_blank);
    let parts: BTreeMap<String, &RawValue> =
        serde_json::from_str(text).map_err(|error| bad_export(format!("this JSON can't be read: {error}")))?;
    let mut sessions: Vec<(&str, &RawValue)> =
        parts.iter().filter_map(|(key, &solves)| Some((session_number(key)?, solves))).collect();
    if sessions.is_empty() {
        return Err(bad_export("this JSON has no csTimer session".to_owned()));
    }
    let offset = |part: &RawValue| part.get().as_ptr().addr() - text.as_ptr().addr();
    sessions.sort_by_key(|&(_, solves)| offset(solves));

    let settings = parts.get("properties").and_then(|properties| session_settings(properties));
    let (mut cells, mut left_out) = (Vec::new(), 0);
    let (mut line, mut counted_to) = (first_line, 0);
    let mut line_of = |part: &RawValue| {
        line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted_to..offset(part)]).count() as u64;
        counted_to = offset(part);
        line
    };
    for (session, part) in sessions {
        // Old versions store each session as a string of JSON.
        let unwrapped: Option<String> = serde_json::from_str(part.get()).ok();
        let session_line = line_of(part);
        let Ok(solves) = serde_json::from_str::<Vec<&RawValue>>(unwrapped.as_deref().unwrap_or(part.get())) else {
            let text = Err(Failure::new("bad-row", "this is not a list of solves"));
            cells.push(Cell { line: session_line, place: Some(format!("session {session}")), text });
            continue;
        };
        if settings.as_ref().is_some_and(|settings| !is_for_this_cube(&settings[session])) {
            left_out += solves.len() as u64;
            continue;
        }
        for (number, solve) in (1_u64..).zip(solves) {
            let line = if unwrapped.is_some() { session_line } else { line_of(solve) };
            let text = scramble(solve).ok_or_else(|| Failure::new("bad-row", "this solve has no scramble"));
            cells.push(Cell { line, place: Some(format!("session {session}, solve {number}")), text });
        }
    }
    Ok(Source { format: Format::Export(cells.into_iter()), left_out })
}

fn bad_export(message: String) -> Failure {
    Failure::new("bad-export", message).with_hint("give csTimer's whole export, a CSV file or one cube a line")
}

fn session_number(key: &str) -> Option<&str> {
    key.strip_prefix("session").filter(|number| !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit()))
}

/// Each session's settings, by its number.
fn session_settings(properties: &RawValue) -> Option<Value> {
    let unwrap = |value: Value| match value {
        Value::String(json) => serde_json::from_str(&json).ok(),
        value => Some(value),
    };
    let mut properties = unwrap(serde_json::from_str(properties.get()).ok()?)?;
    unwrap(properties.get_mut("sessionData")?.take())
}

/// csTimer leaves the scramble type out when it is the default, the 3x3x3.
fn is_for_this_cube(settings: &Value) -> bool {
    let kind = settings["opt"]["scrType"].as_str().or(settings["scr"].as_str());
    settings.is_null() || kind.is_some_and(|kind| kind.starts_with("222"))
}

fn scramble(solve: &RawValue) -> Option<String> {
    let fields: Vec<&RawValue> = serde_json::from_str(solve.get()).ok()?;
    serde_json::from_str(fields.get(1)?.get()).ok()
}
