//! Which column holds the cubes, and what becomes of each row.

use proptest::prelude::*;
use proptest::{collection::vec, sample::select};

use crate::feed;
use crate::inputs::{for_all, scramble};

/// Checks each row's solution, or `!` and its error's line, and that the notes hold all these words and are no more.
#[track_caller]
pub(crate) fn assert_rows(flags: &str, file: impl AsRef<[u8]>, rows: &[&str], notes: &[&str]) {
    let ran = feed(&format!("cube solve --json{flags}"), &file);
    let row = |row: serde_json::Value| row["solution"].as_str().map_or(format!("!{}", row["line"]), str::to_owned);
    let file = String::from_utf8_lossy(file.as_ref());
    assert_eq!(ran.objects().into_iter().map(row).collect::<Vec<String>>(), rows, "{file}\n{ran:?}");
    assert_eq!(ran.code, if rows.iter().any(|row| row.starts_with('!')) { 2 } else { 0 }, "{file}\n{ran:?}");
    assert_eq!(ran.err.lines().count(), notes.len(), "{file}\n{ran:?}");
    assert!(ran.err.lines().zip(notes).all(|(note, words)| note.contains(words)), "{file}\n{ran:?}");
}

#[test]
fn the_header_is_found_once() {
    assert_rows("", "id,scramble,remark\na,F M,wrong scramble\nb,F,\n", &["!2", "F'"], &[]);
    assert_rows("", "id,my scramble,remark\na,,scramble\nb,F,\n", &["F'"], &["1 row with no cube"]);
    assert_rows("", "id,scramble\na,no scramble\nb,F\n", &["!2", "F'"], &[]);
    assert_rows("", "Club night,best scrambles\nPuzzle,Scramble\n333,D L\n222,F\n", &["F'"], &["1 row of other"]);
    assert_rows("", "Group,B\nRound,1\nid,scramble\n1,F\n", &["F'"], &[]);
    assert_rows("", "Best: 4.29, F U R\nid,scramble\n1,F\n", &["F'"], &[]);
    assert_rows("", "Best scrambles, March\nMy scramble;n\nF;1\n", &["F'"], &[]);
    assert_rows("", "Scrambles\n2x2 scramble\nF\n", &["F'"], &[]);
    assert_rows("", "Scrambles\nlost scramble\nF\n", &["!2", "F'"], &[]);
    assert_rows("", "My scramble,Solution\n,F U\n", &[], &["1 row with no cube"]);
    assert_rows("", "Monday, best scrambles\nF\nU\n", &["F'", "U'"], &[]);
    assert_rows("", "\"Solve\nnumber\",Scramble\n1,F\n// break, 5 min\n2,U\n", &["F'", "U'"], &[]);
    assert_rows("", "#,Scramble\n1,F\n#,Scramble\n2,U\n", &["F'", "U'"], &["left out 1 heading"]);
    assert_rows("", "Scramble\nF\nScramble\nU\n3.\n", &["F'", "U'"], &["1 row with no cube and 1 heading"]);
    assert_rows("", "# Drills\n\n| n | **Scramble** |\n|:-:|---|\n| 1 | `F U` |\n| 2 | U |\n", &["U' F'", "U'"], &[]);
}

#[test]
fn without_a_header_the_column_of_cubes_is_read() {
    assert_rows("", "Ann,F U,home\nBo,U,club\n", &["U' F'", "U'"], &["column 2; --column"]);
    assert_rows("", "F U;4,29\nU;5,10\n", &["U' F'", "U'"], &["column 1; --column"]);
    assert_rows("", "1,F\n2,poor scramble\n3,U F\n", &["F'", "!2", "F' U'"], &["--column"]);
    assert_rows(
        "",
        "Puzzle;Mezcla\nskewb;R L\n222;F U\n",
        &["U' F'"],
        &["`Mezcla`; --column", "1 row of other puzzles and 1 heading"],
    );
    assert_rows("", "4.29;F U;\n5.10;U;R F\n", &["U' F'", "U'"], &["line 2, and any like it: a second column"]);
    // A mistyped list is no table.
    assert_rows("", "F U, R Q\nU\n", &["!1", "U'"], &[]);
    assert_rows("", "F, U, Q\nU\n", &["!1", "U'"], &[]);
}

#[test]
fn where_two_columns_could_be_meant_the_flag_is_named_and_works() {
    let two = "Scramble,2x2 scramble\nF,U\n";
    assert_rows("", two, &["F'"], &["column 1, `Scramble`; --column"]);
    assert_rows(" --column 2", two, &["U'"], &[]);
    assert_rows(" --column 2X2_Scramble", two, &["U'"], &[]);
    for joined in ["F U,R F\n", "U1\tF R\n", "U1\tF\n", "F U;R\n"] {
        let ran = feed("cube solve", joined);
        assert!(ran.code == 0 && ran.err.contains("line 1") && ran.err.contains("--column"), "{ran:?}");
    }
    assert_rows("", "F, U, F\nF\tU\n2\tF U\n[F U, F U] // a, b\n", &["F' U' F'", "U' F'", "U' F'", ""], &[]);
    assert_rows(" --column 2", "U1\tF R\nU2\tU\n", &["R' F'", "U'"], &[]);
    assert_rows(" --column alg", "Setup,Alg\nF U,R\n", &["R'"], &[]);
    assert_rows(" --column 2", "Setup,Alg\nF U,R\n", &["R'"], &["1 heading"]);
    assert_rows(" --column 2", "| set | alg |\n|---|---|\n| F U | R |\n", &["R'"], &["1 heading"]);
    for flags in ["--column moves", "--column 3", "--column 0", "--session 1"] {
        let ran = feed(&format!("cube solve --json {flags}"), "Setup,Alg\nF U,R\n");
        assert_eq!((ran.code, ran.object()["error"]["kind"].as_str()), (2, Some("usage")), "{flags}");
    }
}

#[test]
fn a_long_row_is_an_error_only_if_its_scramble_may_have_been_cut() {
    let rows = "n,scramble,remark\n1,F, U,\n2,F,slow, then fine\n3,F,,,\n4,F,U\n5,F,x,U Q\n6\n";
    assert_rows("", rows, &["!2", "F'", "F'", "F'", "!6", "!7"], &[]);
}

#[test]
fn a_quote_may_hold_lines_but_not_swallow_rows() {
    assert_rows("", "scramble,remark\nF,\"y\nU // then\"\nR,\n", &["F'", "R'"], &[]);
    assert_rows("", "remark,scramble\n\"slow, very\nslow\",F\n", &["F'"], &[]);
    assert_rows("", "scramble,n\n\"F\nU\",1\n", &["U' F'"], &["a quote takes in", "read as one scramble"]);
    let stray = ["line 2, and any like it: a stray quote"];
    assert_rows("", "n\tscramble\tremark\n1\tF\t\"\n2\tU\t\"\n", &["F'", "U'"], &stray);
    assert_rows("", "remark,scramble\n\"oops,F\n5\",U\n", &["F'", "U'"], &stray);
    assert_rows(
        "",
        "n,scramble,remark\n1,F,\"oops\n2,M\n3,U,\n4,R,\"two\nlines\"\n",
        &["F'", "!3", "U'", "R'"],
        &stray,
    );
    assert_rows(
        "",
        "n,scramble,remark\n1,F,\"oops\n2,M,5\"\n",
        &["F'"],
        &["line 2, and any like it: a quote takes in"],
    );
    assert_rows("", "n,scramble,remark\n1,F,\"never closed\n2,M,\n", &["F'", "!3"], &stray);
}

#[test]
fn only_this_puzzles_rows_are_kept() {
    let kept = |column: &str, value: &str| {
        let ran = feed("cube solve", format!("{column};scramble\n{value};F\n"));
        assert!(ran.code == 0 && ran.out.is_empty() == ran.err.contains("1 row of other puzzles"), "{ran:?}");
        ran.out == "F'\n"
    };
    for column in ["Puzzle", "cube_type", "cubeType", "Event ID"] {
        for value in ["222", "222.0", "222so", "2x2", "2×2×2", "2 x 2", "Pocket Cube", ""] {
            assert!(kept(column, value), "{column} {value}");
        }
        for value in ["333", "pyra", "mega", "fto", "2x2x3", "Square-1", "Mirror Blocks"] {
            assert!(!kept(column, value), "{column} {value}");
        }
    }
    assert!(["2x2", "Clockmakers Open", "Skewb Days 2024", "Final", ""].iter().all(|value| kept("Event", value)));
    let others = ["Clock", "pyra", "333oh", "3x3x3 One-Handed", "Square-1", "4x4 Round 2"];
    assert!(!others.iter().any(|value| kept("Event", value)));
}

#[test]
fn every_row_is_answered_refused_or_counted() {
    let cube = prop_oneof![4 => scramble("RUF", 1..9), 1 => select(&["", "R Q", "scramble", "\"R U", "R, U"][..]).prop_map(String::from)];
    let remark = select(&["", "", "fine", "bad scramble", "\"a,b\"", "a,b", "12\"", "# x"][..]);
    for_all(200, vec((select(&["222", "222", "333"][..]), cube, remark), 1..12), |rows| {
        let lines: String = rows.iter().map(|(puzzle, cube, remark)| format!("{puzzle},{cube},{remark}\n")).collect();
        let ran = feed("cube solve", format!("puzzle,scramble,remark\n{lines}222,F,\n"));
        let note = ran.err.lines().find(|note| note.starts_with("note: left out")).unwrap_or_default();
        let left_out: usize = note.split(' ').filter_map(|word| word.parse::<usize>().ok()).sum();
        assert!(
            ran.out.lines().count() + left_out == rows.len() + 1 || ran.err.contains("a quote takes in"),
            "{ran:?}"
        );
    });
}
