//! Diagnostics fit a terminal and cannot steer it, whatever a level's names are, and the manual
//! lists them all.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;
use term_util::width;

use super::limits::UNDECIDED_REPORT;
use crate::harness::transcript;
use crate::harness::{game, workspace};

fn check(arguments: &[&str], level: impl AsRef<[u8]>) -> String {
    let output = game()
        .arg("--check")
        .args(arguments)
        .write_stdin(level.as_ref())
        .output()
        .unwrap();
    String::from_utf8(output.stdout).unwrap()
}

/// Gives `error[arrow]` and so on, for the rows of the manual's table.
fn documented_findings() -> BTreeSet<String> {
    let page = fs::read_to_string(workspace().join("crates/dungeon/LEVELS.md")).unwrap();
    let rows = page
        .lines()
        .skip_while(|line| !line.starts_with("| Code |"));
    let mut findings = BTreeSet::new();
    for row in rows.skip(2).take_while(|line| line.starts_with('|')) {
        let cells: Vec<&str> = row.split('|').map(str::trim).collect();
        let codes = cells[1].split(", ").map(|code| code.trim_matches('`'));
        findings.extend(codes.map(|code| format!("{}[{code}]", cells[2])));
    }
    findings
}

#[test]
fn the_manual_lists_just_the_findings_that_the_tests_produce() {
    // The transcripts' own test shows that they are what the game prints.
    let mut reports = vec![UNDECIDED_REPORT.clone()];
    for entry in fs::read_dir(transcript::folder()).unwrap() {
        reports.push(fs::read_to_string(entry.unwrap().path()).unwrap());
    }
    let many_keys: String = (0..65).map(|key| format!("A > KEY > K{key}\n")).collect();
    let unfit_for_a_transcript: [&[u8]; _] = [
        b"\0",
        b"A\x07",
        b"Caf\xe9",
        &[b'A'; 9000],
        &vec![b' '; 33 << 20],
        many_keys.as_bytes(),
    ];
    reports.extend(unfit_for_a_transcript.map(|level| check(&["-"], level)));

    let lines = reports.iter().flat_map(|report| report.lines());
    let headings = lines.filter_map(|line| Some(format!("{}]", line.split_once("]: ")?.0)));
    assert_eq!(headings.collect::<BTreeSet<_>>(), documented_findings());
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
            let report = check(&["-"], "\n".repeat(margin) + &level.replace('@', name));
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
