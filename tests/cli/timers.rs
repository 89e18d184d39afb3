//! Timers' exports, and the solves in them.

use serde_json::{Value, json};

use crate::tables::assert_rows;
use crate::{as_saved, feed};

/// Each row's scramble, session, solve and time, however the file was saved.
#[track_caller]
fn assert_solves(flags: &str, file: &str, solves: Value) {
    for bytes in as_saved(file) {
        let ran = feed(&format!("cube solve --json{flags}"), bytes);
        let fields = |row: &Value| {
            ["scramble", "session", "solve", "time"].map(|key| row.get(key).cloned().unwrap_or("-".into()))
        };
        assert_eq!(
            (ran.code, json!(ran.objects().iter().map(fields).collect::<Vec<_>>())),
            (0, solves.clone()),
            "{ran:?}"
        );
    }
}

fn cstimer_export() -> String {
    let sessions = json!({
        "1": {"name": 1, "opt": {}},
        "2": {"name": "Évening", "opt": {"scrType": "222so"}},
        "3": {"name": 1.5, "opt": {"scrType": "222so"}},
        "4": {"name": 3, "opt": {"scrType": "skbso"}},
    });
    let export = json!({
        "session1": [[[0, 9100], "U F", "", 1]],
        "session2": [[[0, 4120], "F U", "", 1], [[0, 1], "", "", 2], [[2000, 3001, 1000], "F2", "", 3], [[-1, 7000], "U", "", 4]],
        "session3": [],
        "session4": [[[0, 5000], "R", "", 1]],
        "properties": {"sessionData": sessions.to_string()},
    });
    export.to_string()
}

#[test]
fn cstimers_three_exports_give_the_same_solves() {
    let solves = |session: &str| json!([["F U", session, 1, 4.12], ["F2", session, 3, 5.001], ["U", session, 4, null]]);
    assert_solves("", &cstimer_export(), solves("Évening"));
    let csv = "No.;Time;Comment;Scramble;Date;P.1\n1;4.12;;F U;N/A;4.12\n3;5.001+;\"a;b\";F2;N/A;1.00;2.00\n4;DNF(7.00);;U;N/A;7.00\n";
    assert_solves("", csv, solves("-"));
    let list = "1. 4.12   F U   @N/A\n3. (5.001+[ok])   F2 \n4. DNF(7.00)   U   @2025-01-02 10:00:00\n";
    let statistics = "Ø von 5\n    Bester: 4.10 (s = 0.3)\n    Aktuell: 3.90\n\n".repeat(30);
    assert_solves("", &format!("Erstellt am 2025-01-02\n{statistics}Zeitenliste:\n{list}"), solves("-"));
    assert_solves("", list, solves("-"));
    assert_rows(
        "",
        format!("时间列表:\n{list}5. 1:02.50   M\n6. 3.00\n"),
        &["U' F'", "F2", "U'", "!5"],
        &["1 row with no cube"],
    );
}

#[test]
fn any_session_can_be_chosen_by_name_or_number() {
    let export = cstimer_export();
    assert_solves(" --session 1", &export, json!([["U F", "1", 1, 9.1]]));
    assert_solves(" --session 4", &export, json!([["R", "3", 1, 5.0]]));
    assert_solves(" --session 3", &export, json!([["R", "3", 1, 5.0]]));
    assert_rows(" --session évening", &export, &["U' F'", "F2", "U'"], &["2 rows of other sessions"]);
    let error = &feed("cube solve --json --session Noon", &export).object()["error"];
    assert!(error["kind"] == "usage" && error["message"].as_str().unwrap().contains("2 for `Évening`"), "{error}");
    let table = "session,scramble\nAm,F\nPm,U\nAm,R\n";
    assert_solves(" --session am", table, json!([["F", "Am", 1, "-"], ["R", "Am", 2, "-"]]));
    assert_solves(" --session 2", table, json!([["U", "Pm", 1, "-"]]));
}

#[test]
fn a_scramble_of_another_puzzle_in_this_ones_session_gets_a_note() {
    for foreign in ["D L2 B' U2 R F2 D' L B2 U' R2 F D2 L' B U R' F'", "R L' B U' R' B l r'"] {
        let ran = feed("cube solve", format!("{{\"session1\":[[[0,1],\"F\"],\n[[0,1],\"{foreign}\"]]}}"));
        assert!(ran.code == 0 && ran.err.contains("line 2") && ran.err.contains("3x3x3"), "{ran:?}");
    }
}

#[test]
fn phone_timers_exports_are_read() {
    let backup = "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n\
                  \"clock\";\"Main\";\"9000\";\"1\";\"UR1+ y2\";\"0\";\"\"\n\
                  \"222\";\"Main\";\"5310\";\"2\";\"F U\";\"1\";\"one, two\"\n\
                  \"222\";\"Main\";\"8000\";\"3\";\"U\";\"2\";\"\"\n";
    let solves = |session: &str| json!([["F U", session, 1, 5.31], ["U", session, 2, null]]);
    assert_solves("", backup, solves("Main"));
    assert_solves(
        "",
        "\"5.31\";\"F U\";\"2025-01-02T10:00:00Z\"\n\"8.00\";\"U\";\"2025-01-02T10:01:00Z\";\"DNF\"\n",
        solves("-"),
    );
    let nano = "cubetype,solvetype,time,date,steps,plustwo,blind,scrambleType,scramble,comment\n\
                2x2x2,\"Main\",5.31,Jan 2 2025 - 10:00:00,,y,n,,\"F U\",one, two\n\
                Pyraminx,\"Main\",4.00,Jan 2 2025 - 10:01:00,,n,n,,\"R L b\",\n\
                2x2x2,\"Main\",DNF,Jan 2 2025 - 10:02:00,,n,n,,\"U\",\n";
    assert_solves("", nano, solves("Main"));
}

#[test]
fn any_json_object_with_a_scramble_is_a_row() {
    let solve = |puzzle: &str, moves: &str, dnf: bool| json!({"session_id": 7, "cube_type": puzzle, "raw_time": 1, "time": 3.5, "dnf": dnf, "scramble": moves});
    let solves =
        [solve("222", "F U", false), solve("pyram", "R L", false), solve("222", "U", true), json!({"time": 1})];
    let export = format!("{:#}", json!({"solves": solves, "sessions": [{"id": 7, "name": "Main"}]}));
    assert_solves("", &export, json!([["F U", "Main", 1, 3.5], ["U", "Main", 3, null]]));
    assert_rows("", &export, &["U' F'", "U'"], &["1 row of other puzzles and 1 row with no cube"]);
    let nested =
        r#"[{"name":"Big","puzzle":"4x4","list":[{"scramble":"R"}]},{"name":"Small","list":[{"Scramble":"F"}]}]"#;
    assert_solves("", nested, json!([["F", "Small", 1, "-"]]));
    assert_rows(
        "",
        "{\"scramble\":\"F\"}\n{\"scramble\":7}\n{\"scramble\":null}\n",
        &["F'", "!2"],
        &["1 row with no cube"],
    );
    assert_rows(" --column moves", "[\n{\"moves\":\"F\",\"scramble\":\"U\"}]", &["F'"], &[]);
    assert_rows("", "// mine\n```json\n[\n\n{\"scramble\":\"F\"},\n{\"scramble\":\"M\"}]\n```\n", &["F'", "!6"], &[]);
    let deep = format!("{}{{}}{}", "[{\"a\":".repeat(50_000), "}]".repeat(50_000));
    assert_eq!(feed("cube solve --json", deep).object()["error"]["kind"], "limit");
}
