//! Pipes that are slow, closed or full, and help.

use std::io::{BufRead, BufReader, Write};

use crate::{Ran, command, run, start};

#[test]
fn a_slow_line_is_answered_before_the_next_is_sent() {
    let talks = [
        ("cube solve", [("R\n", "R'"), ("U2\r\n", "U2")]),
        ("cube solve", [("n,scramble\n1,R\n", "R'"), ("2,U2\n", "U2")]),
        ("judge number-game", [("2\n2 2 3 2 2 2\n", "Yes"), ("2 3 3 2 2 2\n", "No")]),
    ];
    for (words, talk) in talks {
        let mut child = start(&mut command(words));
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for (line, answer) in talk {
            child.stdin.as_mut().unwrap().write_all(line.as_bytes()).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer);
        }
        assert_eq!(Ran::wait(child).code, 0);
    }
}

#[test]
fn a_closed_pipe_ends_endless_output_quietly() {
    let endless = format!("numbers solve --from 2 2 2 --to 2 {0}1 {0}2 --steps", "1".repeat(30));
    for words in [&endless, "cube scramble --count 99999999999", "cube solve"] {
        let mut child = start(&mut command(words));
        let mut input = child.stdin.take().unwrap();
        let _ = input.write_all(b"R\n");
        assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().is_some());
        let _ = input.write_all(b"R\n");
        // The input is still open.
        assert_eq!(Ran::wait(child), Ran { code: 0, out: String::new(), err: String::new() });
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let commands = [
        "cube solve R",
        "cube solve --file Cargo.toml",
        "cube scramble --json",
        "cube show",
        "cube stats",
        "numbers reach 9 --from 3 3 3",
        "completions zsh",
        "--help",
    ];
    for words in commands {
        let output = command(words).stdout(std::fs::File::create("/dev/full").unwrap()).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{words}");
        assert!(String::from_utf8(output.stderr).unwrap().contains("error: can't write the output"));
    }
}

#[test]
fn each_help_has_an_example_and_each_shell_has_completions() {
    let commands = "cube,cube solve,cube show,cube scramble,cube stats,numbers,numbers solve,numbers reach,numbers history,judge,stress,tests,completions";
    for words in commands.split(',') {
        let help = run(&format!("{words} --help"));
        assert!(
            help.code == 0 && help.out.split_once("Example").unwrap().1.contains(&format!("fewest {words}")),
            "{words}"
        );
    }
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(run(&format!("completions {shell}")).out.contains("any-colors"));
    }
}
