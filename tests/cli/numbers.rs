use serde_json::json;

use crate::{Ran, command, run};

#[test]
fn a_play_is_a_list_of_runs() {
    let runs = [("middle", "7"), ("smallest", "2"), ("middle", "121")]
        .map(|(erase, times)| json!({"erase": erase, "times": times}));
    for from in [&["3", "3", "3"][..], &["3,3,3"], &["(3, 3, 3)"], &["3,", "3,", "3"]] {
        let ran = Ran::of(command("numbers solve --json --to 17 1967 1983 --from").args(from), "");
        assert_eq!((ran.code, ran.object()), (0, json!({"reachable": true, "moves": "130", "play": runs})));
    }
}

#[test]
fn steps_are_one_board_a_line() {
    assert_eq!(run("numbers solve --from 10 3 2 --to 2 11 12 --steps").result(), (0, "2 3 10\n2 10 11\n2 11 12\n"));
    assert_eq!(
        run("numbers reach 5 --from 3 3 3 --steps --json").object()["steps"],
        json!([["3", "3", "3"], ["3", "3", "5"]])
    );
}

#[test]
fn no_is_an_answer_with_a_reason() {
    for (words, kind) in [
        ("solve --from 2 2 2 --to 17 1967 1983", "gcd-mismatch"),
        ("reach 1984 --from 3 3 3", "gcd-mismatch"),
        ("reach 7 --from 4 5 6", "no-combination"),
    ] {
        let ran = run(&format!("numbers {words} --json"));
        assert_eq!(
            (ran.code, &ran.object()["reachable"], &ran.object()["reason"]["kind"]),
            (1, &json!(false), &json!(kind))
        );
        assert!(run(&format!("numbers {words}")).out.contains(ran.object()["reason"]["message"].as_str().unwrap()));
    }
}

#[test]
fn a_reached_number_is_proven_or_marked() {
    let proven = run("numbers reach --json --from 3,3,3 1983").object();
    assert_eq!(
        [&proven["moves"], &proven["lower_bound"], &proven["board"][2], &proven["proven"]],
        [&json!("15"), &json!("15"), &json!("1983"), &json!(true)]
    );
    let hard = "numbers reach 1000000000000000000 --from 2 2 2 --time-limit 0";
    let (json, plain) = (run(&format!("{hard} --json")), run(hard));
    assert_eq!((json.code, &json.object()["proven"]), (3, &json!(false)));
    assert!(plain.code == 3 && plain.out.starts_with("Unproven") && !plain.out.contains("fewest"));
}

#[test]
fn a_bad_board_or_number_gets_its_cause() {
    let cases = [
        ("solve --from -3,3,3 --to 1 1 1", "not-positive"),
        ("solve --from 3 3 3 --to 1 0 1", "not-positive"),
        ("solve --from 3 3 3 3 --to 1 1 1", "board-size"),
        ("solve --from 3 3 x --to 1 1 1", "bad-number"),
        ("reach -5 --from 3 3 3", "not-positive"),
        ("reach 1000000000000000001 --from 3 3 3", "limit"),
        ("reach --from 3 3 3", "usage"),
        ("reach 5 --from 3 3 3 --time-limit -1", "usage"),
    ];
    for (words, kind) in cases {
        let ran = run(&format!("numbers {words} --json"));
        assert_eq!((ran.code, &ran.object()["error"]["kind"]), (2, &json!(kind)), "{words}");
    }
}
