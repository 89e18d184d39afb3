//! `cube check`, on sheets that are made from our own lists and then spoilt.

use fewest::cube::Alg;
use serde_json::{Value, json};

use crate::algs::{text, whole};
use crate::workbooks::{ods, xlsx};
use crate::{Ran, as_saved, command, feed, run};

/// Each case's name and its three easiest algorithms.
fn listed(cases: &str) -> Vec<(String, Vec<String>)> {
    let case = |answer: &Value| {
        (text(answer, "case").to_owned(), answer["algs"].as_array().unwrap().iter().map(whole).collect())
    };
    run(&format!("cube algs {cases} --top 3 --json")).objects().iter().map(case).collect()
}

/// The faults as "place verdict", and the summary.
fn check(sheet: impl AsRef<[u8]>) -> (Vec<String>, Value) {
    let ran = feed("cube check --json --file -", sheet);
    let mut objects = ran.objects();
    let summary = objects.pop().unwrap()["summary"].take();
    let faults = objects.iter().filter(|alg| alg["verdict"] != "ok");
    let faults: Vec<String> = faults.map(|alg| format!("{} {}", text(alg, "place"), text(alg, "verdict"))).collect();
    assert_eq!((&summary["algorithms"], &summary["faults"]), (&objects.len().into(), &faults.len().into()), "{ran:?}");
    assert_eq!(ran.code, i32::from(!faults.is_empty()));
    (faults, summary)
}

#[track_caller]
fn assert_checks(sheet: impl AsRef<[u8]>, algorithms: usize, faults: &[&str], missing: usize) {
    let (found, summary) = check(sheet);
    assert_eq!(found, faults);
    assert_eq!(
        (&summary["algorithms"], summary["missing"].as_array().unwrap().len()),
        (&algorithms.into(), missing),
        "{summary}"
    );
}

fn inverse(alg: &str) -> String {
    alg.parse::<Alg>().unwrap().inverse().to_string()
}

fn spoilt(alg: &str) -> String {
    alg.replacen("R ", "R2 ", 1)
}

#[test]
fn our_own_lists_are_right_and_complete_in_every_set() {
    for sets in ["oll", "pbl", "oll,pbl", "cll", "eg1", "leg1", "eg1,leg1,eg2", "tcll+,tcll-", "ls4,ls9,cll", "all"] {
        let cases = run(&format!("cube algs {sets} --top 1")).out.lines().count();
        for format in [" --csv", ""] {
            assert_checks(run(&format!("cube algs {sets} --top 3{format}")).out, 3 * cases, &[], 0);
        }
    }
}

#[test]
fn one_page_may_hold_oll_and_a_set_that_tells_its_cases_apart() {
    let [oll, mut cll] = ["oll", "cll/h"].map(listed);
    cll[1].1[2] = cll[0].1[0].clone();
    let [oll, cll] = [oll, cll].map(|cases| cases.into_iter().map(|(_, algs)| algs).collect::<Vec<Vec<String>>>());
    let rows = |cases: &[Vec<String>]| cases.iter().map(|algs| algs.join("\t") + "\n").collect::<String>();
    assert_checks(format!("OLL\n{}\nCLL\nH\n{}", rows(&oll), rows(&cll)), 33, &["line 13, column 3 wrong-case"], 36);
    assert_checks(format!("CLL\n{}\nOrtega\n{}", rows(&cll), rows(&oll)), 33, &["line 3, column 3 wrong-case"], 36);
    let sets = json!({"OLL": oll, "CLL": cll});
    assert_checks(sets.to_string(), 33, &["/CLL/1/2 wrong-case"], 36);
}

#[test]
fn a_workbook_with_a_case_in_each_column() {
    let grid = |set: &str| {
        let mut rows = vec![vec!["Our club's sheet".to_owned()]];
        for block in listed(set).chunks(6) {
            rows.push((0..=6).map(|number| format!("U{number}")).collect());
            let row = |choice: usize| {
                [format!("Choice {choice}")]
                    .into_iter()
                    .chain(block.iter().map(|case| case.1[choice].clone()))
                    .collect()
            };
            rows.extend((0..3).map(row));
        }
        rows
    };
    let (mut first, second) = (grid("eg2"), grid("ls5/hammer-a,ls5/stollery"));
    first[3][2] = spoilt(&first[3][2]);
    first[4][3] = first[4][4].clone();
    first[6][1] = first[6][1].replacen("R ", "Q ", 1);
    let [first, second] = [&first, &second]
        .map(|rows| rows.iter().map(|row| row.iter().map(String::as_str).collect()).collect::<Vec<Vec<&str>>>());
    let [first, second] = [&first, &second].map(|rows| rows.iter().map(Vec::as_slice).collect::<Vec<&[&str]>>());
    let tabs = [("Mine", &first[..]), ("More", &second[..])];
    for workbook in [xlsx(&tabs), ods(&tabs)] {
        assert_checks(&workbook, 3 * 55, &["Mine!C4 no-case", "Mine!D5 wrong-case", "Mine!B7 unreadable"], 42);
        let objects = feed("cube check --json --file -", &workbook).objects();
        let repair = |place: &str| objects.iter().find(|alg| alg["place"] == place).unwrap()["repair"].clone();
        assert_eq!(
            [repair("Mine!C4"), repair("Mine!B7")],
            [(1, 1), (6, 0)].map(|(case, choice)| json!(listed("eg2")[case].1[choice]))
        );
    }
}

#[test]
fn set_ups_are_no_faults_with_a_heading_or_without() {
    let mut cases = listed("ls2");
    let set_ups: Vec<String> = cases.iter().map(|(_, algs)| inverse(&algs[2])).collect();
    cases[7].1[0] = spoilt(&cases[7].1[0]);
    for (heading, count) in [("Case;Setup;Algorithm", 1), ("Case;A;B", 1), ("Case;A;B;C", 2)] {
        let rows = cases
            .iter()
            .zip(&set_ups)
            .map(|((name, algs), set_up)| format!("{name};{set_up};{}\n", algs[..count].join(";")));
        let sheet = format!("{heading}\n{}", rows.collect::<String>());
        as_saved(&sheet)
            .into_iter()
            .for_each(|saved| assert_checks(saved, 54 * count, &["line 9, column 3 no-case"], 2 - count));
    }
}

#[test]
fn json_has_algorithms_as_keys_or_as_values() {
    let mut cases = listed("cll/u");
    cases[1].1[2] = cases[0].1[0].clone();
    let keys: Value =
        cases.iter().map(|(name, algs)| (name, algs.iter().map(|alg| (alg, json!({}))).collect::<Value>())).collect();
    assert_checks(
        format!("// Mine\n```json\n{keys:#}\n```\n"),
        18,
        &[&format!("/cll~1u~12/{} wrong-case", cases[0].1[0])],
        34,
    );
    let case = |(name, algs): &(String, Vec<String>)| json!({"name": name, "scramble": inverse(&algs[0]), "algs": algs.iter().map(|alg| json!({"moves": alg})).collect::<Value>()});
    assert_checks(cases.iter().map(case).collect::<Value>().to_string(), 18, &["/1/algs/2/moves wrong-case"], 34);
}

#[test]
fn labels_notes_and_alternatives_in_a_document() {
    let notes = "\
# My CLL, by Ruby
Most of these start with the trigger R U R' U' or its mirror, so drill that first.

- Sune: `R U R' U R U2 R'` (7 moves, easy)
- **Antisune** - R’ U’ R U’ R’ U2 R // left hand too
U1 F R U R' U' F' (or F U R U' R' F')
L1 F R U' R' U' R U R' F'
L2 F R' F' R U R U' R'
H R2 U2 R U2 R2 or (U/U') R U R' U R U' R' U R U2 R'
T1. [R, U] [R', F]
Pi: F (R U R' U')2 F/B
Pi again: F (R U R' U')2 F'/B'
T: R U R' U' R' F R M F'
";
    assert_checks(notes, 12, &["line 11, column 1 no-case", "line 13, column 1 unreadable"], 32);
    let table = "| Case | Algorithms | Note |\n|---|---|---|\n| S | R U R' U R U2 R'<br>R U R' U R U R' | by Fred, R U F only |\n";
    assert_checks(table, 2, &["line 3, column 2 no-case"], 39);
}

#[test]
fn a_set_with_no_name_is_judged_by_agreement() {
    let like = |alg: &str| Ran::of(command("cube algs --top 3 --json --like").arg(alg), "").object();
    let row = |start: &str| {
        like(&format!("{start} R2 F2 R2"))["algs"].as_array().unwrap().iter().map(whole).collect::<Vec<String>>()
    };
    let mut rows = ["R U R' U' R U R'", "R U2 R' U R U' R'", "F R' F' R U R U R'"].map(row);
    rows[2][1] = spoilt(&rows[2][1]);
    assert_checks(rows.map(|row| row.join("\t") + "\n").concat(), 9, &["line 3, column 2 wrong-case"], 0);
}

#[test]
fn a_label_chooses_between_repairs() {
    let repair = |label: &str| {
        feed("cube check --json --file -", format!("CLL\n\n{label}: R' U R U F R F'\n")).objects()[0]["repair"].take()
    };
    assert_eq!(["L 1", "T 1"].map(repair), ["R' U R U F R' F'", "R' U' R U F R F'"]);
}

#[test]
fn a_stray_last_move_is_dropped_rather_than_made_a_turn_of_the_top() {
    assert_eq!(run("cube check --json R U R' U R U2 R' F").object()["repair"], "R U R' U R U2 R'");
}

#[test]
fn one_algorithm_gets_its_case_its_angle_and_its_rivals() {
    let ran = Ran::of(command("cube check --json").args(["y L' U' L U' L' U2 L U", "R U R' U R U2 R", "R Q"]), "");
    let [right, wrong, unreadable] = &ran.objects()[..] else { panic!("{ran:?}") };
    assert_eq!(
        (ran.code, &right["case"], &right["length"], &right["shortest"]),
        (1, &json!("cll/antisune/1"), &json!(7), &json!(7))
    );
    let cube = text(&run("cube algs cll/antisune/1 --json").object(), "stickers").as_bytes().try_into().unwrap();
    for alg in ["alg", "easiest"] {
        assert!(crate::oracle::stickers::is_solved(&crate::oracle::stickers::after(cube, &whole(&right[alg]))));
    }
    assert_eq!((text(wrong, "verdict"), text(unreadable, "verdict")), ("no-case", "unreadable"));
    assert_eq!(run(&format!("cube check {}", text(wrong, "repair"))).code, 0);
}

#[test]
fn a_sheets_text_stays_text() {
    let sheet = xlsx(&[("<b>&", &[&["R U R' U R U2 R'"], &["R U <i> R' U R \u{202e}U2 R'"]])]);
    let page = feed("cube check --html --file -", &sheet).out;
    assert!(
        page.contains("&lt;b&gt;&amp;!A2")
            && !page.contains("<b>")
            && !page.contains("<i>")
            && !page.contains('\u{202e}'),
        "{page}"
    );
}

#[test]
fn a_sheet_that_cannot_be_checked_says_why() {
    let workbook = xlsx(&[("CLL", &[&["R U R' U R U2 R'"]])]);
    for (sheet, message) in [
        (&workbook[..workbook.len() / 2], "nor a sound xlsx or ods workbook"),
        (run("cube algs pbl --html").out.as_bytes(), "this is a web page"),
        (b"Nothing here yet", "this sheet has no algorithms"),
        (b"{\"a\": [\"R U R'\"", "this JSON can't be read"),
        (format!("{}1{}", "{\"a\":".repeat(70), "}".repeat(70)).as_bytes(), "past the limit of 64 deep"),
    ] {
        let ran = feed("cube check --file -", sheet);
        assert!(ran.result() == (2, "") && ran.err.contains(message), "{ran:?}");
    }
    assert_checks("R U R' U R U2 R'\n(R U)501 F R\n", 2, &["line 2, column 1 unreadable"], 39);
}
