//! Each stated limit, from just below and just above.

use std::collections::HashSet;
use std::sync::LazyLock;

use predicates::prelude::*;
use predicates::str::contains;
use serde_json::{Value, json};

use super::levels::{hub_with_keys, ring_with_ten_keys, room_list};
use crate::harness::game;

/// This takes seconds to make, so the tests share it.
pub static UNDECIDED_REPORT: LazyLock<String> = LazyLock::new(|| {
    let level = hub_with_keys(22).0 + "HALL0 > W > SIDE21\nSIDE20 > GOAL\n";
    let check = run("--check", level).success();
    String::from_utf8(check.get_output().stdout.clone()).unwrap()
});

fn run(arguments: &str, level: impl Into<Vec<u8>>) -> assert_cmd::assert::Assert {
    game()
        .args(arguments.split(' '))
        .arg("-")
        .write_stdin(level)
        .assert()
}

fn findings(level: impl Into<Vec<u8>>) -> Value {
    serde_json::from_slice(&run("--check --format json", level).get_output().stdout).unwrap()
}

fn corridor(rooms: usize, direction: &str) -> String {
    (1..rooms).fold(room_list(rooms), |text, room| {
        text + &format!("R{} > {direction} > R{room}\n", room - 1)
    })
}

#[test]
fn a_file_may_have_32_mib() {
    let file = |size: usize| format!("A\n//{}", "x".repeat(size - 4));
    run("--check", file(32 << 20)).success();
    run("--check", file((32 << 20) + 1)).code(1).stdout(
        contains("error[file-too-large]: the file is over the limit of 32 MiB")
            .and(contains("check that this is the level, or make it smaller")),
    );
    #[cfg(unix)]
    game()
        .arg("/dev/zero")
        .assert()
        .code(1)
        .stderr(contains("32 MiB"));
}

#[test]
fn a_line_over_8192_characters_gets_a_note_that_fails_nothing() {
    run("--check --strict", "é".repeat(8192))
        .success()
        .stdout(contains("0 notes"));
    run("--check --strict", "é".repeat(8193)).success().stdout(
        contains("note[long-line]: this line is longer than 8,192 characters")
            .and(contains("-:1:8193"))
            .and(contains(
                "it works here, but other programs for this format read no further",
            ))
            .and(predicate::function(|text: &str| text.len() < 600)),
    );
}

#[test]
fn findings_past_fifty_are_counted() {
    let errors = |count| {
        (0..count).fold("A\n".to_owned(), |text, room| {
            text + &format!("A > N > B{room}\n")
        })
    };
    assert_eq!(findings(errors(50))["omitted"], json!({}));
    let report = findings(errors(51));
    assert_eq!(
        (
            report["findings"].as_array().unwrap().len(),
            &report["omitted"]
        ),
        (50, &json!({"undeclared-room": 1}))
    );
    run("--check", room_list(61))
        .stdout(contains("... and 10 more unreachable-room warnings").and(contains("60 warnings")));
}

#[test]
fn a_level_may_have_64_keys() {
    let level = |keys| {
        (0..keys).fold("A\n".to_owned(), |text, key| {
            text + &format!("A > KEY > K{key}\n")
        })
    };
    run("--check", level(64)).success();
    run("--check", level(65)).code(1).stdout(
        contains("`K64` is one key too many: the limit is 64 different keys")
            .and(contains("let one key open several locks")),
    );
}

#[test]
fn text_and_svg_maps_have_a_limit_and_dot_loses_only_its_places() {
    for mode in ["--map", "--map --format svg"] {
        run(mode, corridor(2000, "S")).success();
        run(mode, corridor(2001, "S")).code(1).stderr(contains(
            "a text or SVG map is limited to 2,000 rooms, and this one needs 2,001; use `--format list` or `--format dot`",
        ));
    }
    run("--map --format dot", corridor(2000, "E")).stdout(contains("layout=nop2"));
    run("--map --format dot", corridor(2001, "E")).stdout(
        contains("r1999 -> r2000 [tailport=e, label=\"EAST\"]").and(contains("pos=").not()),
    );
}

#[test]
fn a_piped_map_shows_every_room_within_4000_columns() {
    for rooms in [300, 500, 2000] {
        let drawn = run("--map", corridor(rooms, "E")).success();
        let map = str::from_utf8(&drawn.get_output().stdout).unwrap();
        assert!(map.lines().all(|line| line.chars().count() <= 4000));
        let words: HashSet<&str> = map
            .split(|letter: char| !letter.is_alphanumeric())
            .collect();
        assert!((0..rooms).all(|room| words.contains(&*format!("R{room}"))));
    }
}

#[test]
fn a_deep_level_needs_no_deep_stack() {
    let back: String = (1..100_000)
        .map(|room| format!("R{room} > S > R{}\n", room - 1))
        .collect();
    let level = corridor(100_001, "N") + &back;
    let report = findings(&*level);
    let mut all = report["findings"].as_array().unwrap().iter();
    let trap = all.find(|finding| finding["code"] == "no-way-back");
    assert_eq!(trap.unwrap()["moves"].as_array().unwrap().len(), 100_000);
    run("--check", level).stdout(
        contains("(`--format json` has all 100,000)")
            .and(predicate::function(|text: &str| text.len() < 4000)),
    );
}

#[test]
fn a_thousand_rooms_with_ten_keys_are_decided() {
    run("--check --strict", ring_with_ten_keys()).success();
}

#[test]
fn too_many_states_are_undecided() {
    let (level, _) = hub_with_keys(22);
    let limit = "undecided: the search stopped at its limit of 4,000,000 states";
    run("--solve", &*level)
        .code(1)
        .stdout("")
        .stderr(contains(limit));
    for words in [
        "states; the level can be won, but may have dead ends",
        "use fewer keys, or put each behind the lock of the one before",
        "proved: it can be won at `SIDE20` in 4 moves;",
        "the search stopped before it could rule out other endings\n-:",
    ] {
        assert!(UNDECIDED_REPORT.contains(words), "{}", *UNDECIDED_REPORT);
    }
}

#[test]
fn the_largest_generated_level_passes_a_strict_check() {
    let level = game()
        .args(["--generate", "100000", "--keys", "64", "--seed", "1"])
        .output()
        .unwrap()
        .stdout;
    run("--check --strict", level)
        .success()
        .stdout(contains("100,000 rooms"));
}

#[test]
fn the_search_for_similar_names_gives_up_on_a_very_large_level() {
    let level = |rooms: usize| {
        let others = (0..rooms).map(|room| format!("Room {room:05} > TEXT >\n"));
        others.collect::<String>() + "Greenhouse > TEXT >\nGreenhouse > N > Greenhoues\n"
    };
    let slip = || contains("warning[similar-name]");
    run("--check", level(200)).success().stdout(slip());
    run("--check", level(20_000)).success().stdout(slip().not());
}
