//! Spreadsheets in their own formats.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{Format, Workbook};
use serde_json::json;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::feed;
use crate::tables::assert_rows;

type Tab<'a> = (&'a str, &'a [&'a [&'a str]]);

const TABS: [Tab<'_>; 3] = [
    ("Read me", &[&["Our club's results"]]),
    (
        "Monday",
        &[&["", "Best scrambles"], &[], &["", "Time", "Scramble"], &["", "4.5", "F, U"], &["", "5", "M"], &["", "6"]],
    ),
    ("Spare", &[&["R F"], &["U"]]),
];

pub(crate) fn xlsx(tabs: &[Tab<'_>]) -> Vec<u8> {
    let mut workbook = Workbook::new();
    for (name, rows) in tabs {
        let tab = workbook.add_worksheet().set_name(*name).unwrap();
        for (row, cells) in (0..).zip(*rows) {
            for (column, text) in (0..).zip(*cells) {
                match text.parse::<f64>() {
                    Ok(number) => tab.write(row, column, number).unwrap(),
                    Err(_) => tab.write(row, column, *text).unwrap(),
                };
            }
        }
    }
    workbook.save_to_buffer().unwrap()
}

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn ods_of(tables: &str) -> Vec<u8> {
    let content = format!("<office:document-content><office:body>{tables}</office:body></office:document-content>");
    let kind = "application/vnd.oasis.opendocument.spreadsheet";
    zipped(&[("mimetype", kind), ("META-INF/manifest.xml", "<manifest:manifest/>"), ("content.xml", &content)])
}

fn cell(text: &str) -> String {
    let kind = if text.is_empty() { "" } else { r#" office:value-type="string""# };
    format!("<table:table-cell{kind}><text:p>{text}</text:p></table:table-cell>")
}

fn empty_rows(count: u32) -> String {
    let cells = r#"<table:table-cell table:number-columns-repeated="16384"/>"#;
    format!(r#"<table:table-row table:number-rows-repeated="{count}">{cells}</table:table-row>"#)
}

/// As spreadsheets write it, with a million empty rows after the last.
pub(crate) fn ods(tabs: &[Tab<'_>]) -> Vec<u8> {
    let row = |cells: &&[&str]| {
        format!("<table:table-row>{}</table:table-row>", cells.iter().copied().map(cell).collect::<String>())
    };
    let table = |(name, rows): &Tab<'_>| {
        format!(
            r#"<table:table table:name="{name}">{}{}</table:table>"#,
            rows.iter().map(row).collect::<String>(),
            empty_rows(1_000_000)
        )
    };
    ods_of(&tabs.iter().map(table).collect::<String>())
}

#[test]
fn each_tab_is_a_table_and_a_session() {
    for workbook in [xlsx(&TABS), ods(&TABS)] {
        assert_rows("", &workbook, &["U' F'", "!5", "F' R'", "U'"], &["2 rows with no cube"]);
        assert_rows(" --session spare", &workbook, &["F' R'", "U'"], &["3 rows of other sessions"]);
        let first = json!({"row": 1, "line": 4, "solution": "U' F'", "length": 2, "metric": "htm",
                           "scramble": "F, U", "session": "Monday", "solve": 1, "time": 4.5});
        assert_eq!(feed("cube solve --json", &workbook).objects()[0], first);
    }
}

#[test]
fn a_time_in_a_spreadsheets_own_format_is_in_seconds() {
    let mut workbook = Workbook::new();
    let tab = workbook.add_worksheet().write_row(0, 0, ["Scramble", "Time"]).unwrap().write(1, 0, "F").unwrap();
    tab.write_with_format(1, 1, 62.5 / 86_400.0, &Format::new().set_num_format("mm:ss.00")).unwrap();
    let time = r#"<table:table-cell office:value-type="time" office:time-value="PT00H01M02.5S"/>"#;
    let rows = [cell("Scramble") + &cell("Time"), cell("F") + time]
        .map(|row| format!("<table:table-row>{row}</table:table-row>"));
    for bytes in [
        workbook.save_to_buffer().unwrap(),
        ods_of(&format!(r#"<table:table table:name="a">{}</table:table>"#, rows.concat())),
    ] {
        assert_eq!(feed("cube solve --json", bytes).object()["time"], 62.5);
    }
}

#[test]
fn a_damaged_empty_or_oversized_workbook_is_refused() {
    let whole = xlsx(&TABS);
    let far = format!(
        r#"<table:table-row><table:table-cell table:number-columns-repeated="90"/>{}</table:table-row>"#,
        cell("F")
    );
    let far_corner = format!(
        r#"<table:table table:name="a"><table:table-row>{}</table:table-row>{}{far}</table:table>"#,
        cell("F"),
        empty_rows(1_000_000)
    );
    for (bytes, kind) in [
        (whole[..whole.len() / 2].to_vec(), "not-text"),
        (zipped(&[("scrambles.txt", "R U")]), "not-text"),
        (xlsx(&TABS[..1]), "bad-export"),
        (zipped(&[("xl/sharedStrings.xml", &" ".repeat((64 << 20) + 1))]), "limit"),
        (ods_of(&far_corner), "limit"),
    ] {
        let ran = feed("cube solve --json", bytes);
        assert_eq!((ran.code, ran.object()["error"]["kind"].as_str()), (2, Some(kind)), "{ran:?}");
    }
}
