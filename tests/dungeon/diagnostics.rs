//! Diagnostics fit a terminal and cannot steer it, whatever a level's names are.

use serde_json::Value;
use term_util::width;

use crate::harness::game;

fn check(arguments: &[&str], level: &str) -> String {
    let output = game()
        .arg("--check")
        .args(arguments)
        .write_stdin(level)
        .output()
        .unwrap();
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn every_line_fits_eighty_columns() {
    let broken =
        "@ B\n@ > NORTH > @X\n@ > GOAL > @ @ @\n@ > TEXT > @\n@ @\n@ > N > B > @\n@ > KEY > @ @\n";
    let flawed = "@1 > N > @2\n@1 <> N <> @3\n@3 > E > @1\n@1 > W > @4 > NEEDS > @\n@4 > KEY > @\n@4 > GOAL\n";
    for name in [
        "A",
        "ANTECHAMBER_OF_THE_MOON",
        &"東".repeat(30),
        &"x".repeat(300),
    ] {
        for (level, margin) in [(broken, 0), (broken, 10_000), (flawed, 0), (flawed, 10_000)] {
            let report = check(&["-"], &("\n".repeat(margin) + &level.replace('@', name)));
            assert!(report.matches("= help").count() >= 4, "{report}");
            assert!(report.lines().all(|line| width(line) <= 80), "{report}");
        }
    }
}

#[test]
fn json_escapes_what_could_steer_a_terminal_and_loses_nothing() {
    let file = "a\u{9b}\u{202e}\x7f\u{2028}é.dg";
    let report = check(&["--format", "json", file], "");
    assert!(
        report.starts_with(r#"{"file":"a\u009b\u202e\u007f\u2028é.dg""#),
        "{report}"
    );
    assert_eq!(
        serde_json::from_str::<Value>(&report).unwrap()["file"],
        file
    );

    let report = check(&["--format", "json", "-"], "A\u{9b} A\u{9b}\n");
    assert!(
        report.contains(r#""rooms":["A\u009b"]"#) && report.is_ascii(),
        "{report}"
    );
}
