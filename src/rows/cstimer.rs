//! csTimer's JSON export: `{"session1": [[[penalty, milliseconds], scramble, …], …], "properties": {…}}`.

use std::collections::HashMap;

use super::collector::{Collector, Session};
use super::solve::{Solve, Time};
use crate::files::json::{Json, LineFinder};
use crate::{Error, ErrorKind};

struct Settings {
    name: Option<String>,
    is_for_this_cube: bool,
}

pub(super) fn is_export(export: Json<'_>) -> bool {
    let mut found = false;
    let look = |key: &str, solves: Json<'_>| {
        let starts_with_object =
            solves.source().strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('{'));
        found |= session_number(key).is_some() && !starts_with_object && !solves.is_object();
        Ok(())
    };
    export.for_each(look).is_ok() && found
}

pub(super) fn read(export: Json<'_>, first_line: u64, out: &mut Collector<'_>) -> Result<(), Error> {
    let (settings, chosen) = (read_settings(export)?, out.options.session.clone());
    let name_of = |number: usize| settings.get(&number).and_then(|own| own.name.clone()).unwrap_or(number.to_string());
    // Sessions can be renamed and reordered, so a name that is a number comes before that number.
    let is_by_name =
        chosen.as_ref().is_some_and(|choice| settings.keys().any(|&number| choice.is_name(&name_of(number))));
    let session_of = |number: usize| {
        let is_wanted = match &chosen {
            Some(choice) if is_by_name => choice.is_name(&name_of(number)),
            Some(choice) => choice.number() == Some(number),
            None => settings.get(&number).is_none_or(|own| own.is_for_this_cube),
        };
        Session { name: name_of(number).into(), number, solves: 0, is_wanted }
    };
    let mut finder = LineFinder::new(export.source(), first_line);
    export.for_each(|key, solves| {
        let Some(session) = session_number(key).map(session_of) else { return Ok(()) };
        out.add_session(key, session.clone());
        let (line, mut solve) = (finder.line_of(solves), Solve { session: Some(session.name), ..Solve::default() });
        unwrapped(solves, |solves| {
            if !solves.is_array() {
                return out.add(line, Err(Error::new(ErrorKind::BadRow, "this is not a list of solves")), solve);
            }
            solves.for_each(|_, entry| {
                if !session.is_wanted {
                    out.left_out.other_sessions += 1;
                    return Ok(());
                }
                (solve.number, solve.time) = (Some(solve.number.unwrap_or(0) + 1), entry.at(0).and_then(time));
                let scramble = entry.at(1).and_then(Json::string);
                let text =
                    scramble.as_deref().ok_or_else(|| Error::new(ErrorKind::BadRow, "this solve has no scramble"));
                out.add(finder.line_of(entry), text, solve.clone())
            })
        })
    })
}

fn session_number(key: &str) -> Option<usize> {
    key.strip_prefix("session")?.parse().ok()
}

/// csTimer keeps some values, and old versions all of them, as strings of JSON.
fn unwrapped<T>(value: Json<'_>, read: impl FnOnce(Json<'_>) -> T) -> T {
    let inner = value.string();
    read(inner.as_deref().and_then(|inner| Json::values(inner).next()?.ok()).unwrap_or(value))
}

/// Each session's settings, by its number.
fn read_settings(export: Json<'_>) -> Result<HashMap<usize, Settings>, Error> {
    let mut all = HashMap::new();
    let add = |number: &str, own: Json<'_>| {
        // The scramble type is left out when it is the default, the 3x3x3.
        let kind = own.get("opt").and_then(|options| options.get("scrType")).or(own.get("scr"));
        let settings = Settings {
            name: own.get("name").map(|name| name.text().into_owned()),
            is_for_this_cube: kind.is_some_and(|kind| kind.text().starts_with("222")),
        };
        all.extend(number.parse().ok().filter(|_| own.is_object()).map(|number| (number, settings)));
        Ok(())
    };
    let read =
        |properties: Json<'_>| Some(unwrapped(properties.get("sessionData")?, |sessions| sessions.for_each(add)));
    export.get("properties").and_then(|properties| unwrapped(properties, read)).transpose()?;
    Ok(all)
}

/// The penalty is in milliseconds too, or -1 for a DNF.
fn time(result: Json<'_>) -> Option<Time> {
    let number = |index: usize| result.at(index)?.source().parse::<f64>().ok();
    let (penalty, millis) = (number(0)?, number(1)?);
    Some(if penalty < 0.0 { Time::DidNotFinish } else { Time::of_millis(millis + penalty) })
}
