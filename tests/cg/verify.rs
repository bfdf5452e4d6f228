//! Strategies go out as games, and come back in to be checked.

use predicates::str::contains;
use serde_json::Value;

use crate::harness::game;

fn stdout(arguments: &str, stdin: impl Into<Vec<u8>>) -> String {
    let run = game()
        .args(arguments.split(' '))
        .write_stdin(stdin)
        .assert()
        .success();
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

#[test]
fn our_strategy_for_five_pegs_is_sound() {
    let games = stdout("--analyse --length 5 --format games", "");
    let report = stdout("--verify --length 5 --format json", games);
    let report: Value = serde_json::from_str(&report).unwrap();
    assert_eq!(report["secrets"], 32_768);
    assert_eq!(report["total"], 178_374);
}

#[test]
fn games_give_the_report_of_their_analysis_however_they_were_saved() {
    for rules in [
        "--length 3 --palette 5",
        "--length 3 --symbols 012AB --no-repeats",
    ] {
        let games = stdout(&format!("--analyse {rules} --format games"), "");
        let lines: Vec<&str> = games.lines().rev().collect();
        for (line_end, format) in [("\r\n", "text"), ("\r", "json")] {
            let saved = lines.join(line_end).replace(' ', ", ").to_lowercase();
            assert_eq!(
                stdout(
                    &format!("--verify {rules} --format {format}"),
                    format!("\u{feff}{saved}")
                ),
                stdout(&format!("--analyse {rules} --format {format}"), "")
            );
        }
    }
}

#[test]
fn lines_are_numbered_alike_whatever_ends_them() {
    for line_end in ["\n", "\r\n", "\r"] {
        let games = ["ROYG", "", "ROYG"].join(line_end);
        let run = game().arg("--verify").write_stdin(games).assert();
        run.code(1)
            .stderr(contains("line 3: the secret ROYG was already on line 1"));
    }
}

#[test]
fn a_huge_or_binary_line_is_named() {
    for (line, fault) in [
        (&[b'R'; 70_000][..], "line 2: it is too long to be a game"),
        (b"RO\x1bY", r"line 2: guess 1 holds '\u{1b}'"),
    ] {
        let run = game()
            .arg("--verify")
            .write_stdin([b"ROYG\n", line].concat())
            .assert();
        run.code(1).stdout("").stderr(contains(fault));
    }
}

#[cfg(unix)]
#[test]
fn a_terminal_is_told_what_to_type() {
    crate::harness::terminal::Terminal::run("cg --verify").wait_for("Type a game on each line");
}
