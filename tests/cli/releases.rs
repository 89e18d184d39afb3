//! What a release printed, every later one prints too. The recordings are never edited.

use std::fs;

use serde_json::Value;

use crate::transcript::replay;

/// Objects may have gained fields, and `…` stands for a message.
fn keeps(released: &Value, now: &Value) -> bool {
    match (released, now) {
        (Value::Object(fields), _) => {
            fields.iter().all(|(key, value)| now.get(key).is_some_and(|now| keeps(value, now)))
        }
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(a, b)| keeps(a, b))
        }
        _ => released == now || (released == "…" && now.is_string()),
    }
}

fn keeps_line(released: &str, now: &str) -> bool {
    if released.starts_with('{') {
        return serde_json::from_str(now).is_ok_and(|now| keeps(&serde_json::from_str(released).unwrap(), &now));
    }
    released.strip_suffix("…\n").map_or(released == now, |start| now.starts_with(start))
}

#[test]
fn released_output_and_exit_codes_still_hold() {
    let recordings = fs::read_dir("tests/releases").unwrap().map(|entry| entry.unwrap().path());
    let examples: Vec<_> = recordings.flat_map(|recording| replay(&recording, "")).collect();
    assert!(examples.len() > 100);
    for (example, ran) in examples {
        let [released, now] = [&example.shown, &ran.out].map(|text| text.split_inclusive('\n').collect::<Vec<&str>>());
        let holds = released.len() == now.len() && released.iter().zip(now).all(|(old, new)| keeps_line(old, new));
        assert!(holds, "{}\nreleased:\n{}now:\n{}", example.command, example.shown, ran.out);
    }
}
