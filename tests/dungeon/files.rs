//! Files and input that a transcript cannot hold, and the bundled levels.

use std::fs;

use predicates::prelude::*;
use predicates::str::{contains, ends_with};

use crate::harness::{game, workspace};

#[test]
fn every_bundled_game_is_winnable_with_no_dead_end() {
    for (name, fewest) in [
        ("tutorial.dg", 7),
        ("mansion.dg", 24),
        ("theatre.dg", 28),
        ("waterworks.dg", 88),
        ("burglar.dg", 10),
    ] {
        game()
            .args(["--check", "--strict", name])
            .assert()
            .success()
            .stdout(ends_with("0 errors, 0 warnings, 0 notes\n"));
        let moves = game().args(["--solve", name]).output().unwrap().stdout;
        game()
            .arg(name)
            .write_stdin(moves)
            .assert()
            .success()
            .stdout(ends_with(format!("You Win In {fewest} Moves\n")));
    }
}

#[test]
fn each_ending_of_burglar_can_be_reached() {
    for (ending, fewest) in [("Night Train", 10), ("First Bus", 11), ("Morning Room", 21)] {
        let way = game().args(["--solve", "--to", ending, "burglar"]).output();
        game()
            .arg("burglar")
            .write_stdin(way.unwrap().stdout)
            .assert()
            .success()
            .stdout(contains(format!("\n{ending}\n")))
            .stdout(ends_with(format!("You Win In {fewest} Moves\n")));
    }
}

#[test]
fn every_file_in_levels_is_built_in() {
    for entry in fs::read_dir(workspace().join("levels"))
        .unwrap()
        .map(Result::unwrap)
    {
        let on_disk = game()
            .args(["--map".as_ref(), entry.path().as_os_str()])
            .output()
            .unwrap()
            .stdout;
        game()
            .arg("--map")
            .arg(entry.file_name())
            .assert()
            .success()
            .stdout(on_disk);
    }
}

#[test]
fn odd_command_lines_are_one_entry_each() {
    let input = [&b"\xff\xfe\n"[..], &[b'N'; 70_000], b"\n  NORTH \r\n"].concat();
    let two_refusals = predicate::function(|text: &str| text.matches("What?").count() == 2);
    game()
        .arg("test_dungeon.dg")
        .write_stdin(input)
        .assert()
        .success()
        .stdout(two_refusals.and(contains("FOYER")));
}

#[test]
fn what_is_not_text_is_named() {
    for (bytes, cause) in [
        (
            &b"\x7fELF\x02\x01\0\0"[..],
            "error[not-text]: this is not plain text: line 1 has a code that is no letter",
        ),
        (b"\x89\x01\x02\x03\xff\x04", "save the level as plain text"),
        (b"A\0 \0B\0\n\0", "error[not-text]: this is not plain text"),
        (
            b"A\nA > TEXT > \xe2\x80\x9d\nA > TEXT > \x92",
            "line 3 is not UTF-8, and the file is not Windows-1252 either",
        ),
        (b"CAF\xc9\n\x1b\n", "this is not plain text: line 2"),
        (
            b"\xff\xfeA\0B",
            "the byte-order mark says UTF-16LE, but the text is not valid",
        ),
        (b"\xef\xbb\xbfCAF\xc9", "as plain text, in UTF-8"),
        (b"A B\nA > N > B\x1b[2J\n", "control character U+001B"),
        (b"A\xe2\x80\xae B\n", "delete it; a level is plain text"),
    ] {
        game()
            .args(["--map", "-"])
            .write_stdin(bytes)
            .assert()
            .code(1)
            .stdout("")
            .stderr(contains(cause).and(contains("\x1b").not()));
    }
}

#[test]
fn a_file_that_is_not_utf8_gets_a_note_that_fails_nothing_and_reaches_no_game_in_a_pipe() {
    let scratch = tempfile::tempdir().unwrap();
    let file = scratch.path().join("mixed.dg");
    fs::write(
        &file,
        b"Caf\xc3\xa9\r\n\r\n> INTRO > Bob\x92s.\r\n> INTRO > \x92",
    )
    .unwrap();
    game()
        .args(["--check", "--strict"])
        .arg(&file)
        .assert()
        .success()
        .stdout(
            contains("note[not-utf8]: line 3 is not UTF-8, so the file was read as Windows-1252")
                .and(contains("mixed.dg:3:14"))
                .and(contains(
                    "save it as UTF-8; if the rest of it already is, retype this character",
                ))
                .and(contains("1 note")),
        );
    game()
        .arg(&file)
        .assert()
        .success()
        .stdout(contains("CafÃ©"))
        .stderr("");
}

#[test]
#[cfg(unix)]
fn a_file_that_cannot_be_opened_is_named_safely() {
    game().arg("/dev/null/\x1b[2J").assert().code(1).stderr(
        contains("the file cannot be read: Not a directory")
            .and(contains("check its name and its permissions"))
            .and(contains("\x1b").not()),
    );
}

#[test]
fn colour_reaches_a_pipe_only_when_asked_for() {
    for mode in ["--check", "--map"] {
        game()
            .args([mode, "test_dungeon.dg"])
            .assert()
            .stdout(contains("\x1b").not());
        game()
            .args([mode, "test_dungeon.dg", "--color", "always"])
            .env("NO_COLOR", "1")
            .assert()
            .stdout(contains("\x1b["));
    }
}

#[test]
fn the_comment_on_a_generated_level_makes_it_again() {
    let level =
        String::from_utf8(game().args(["--generate", "40"]).output().unwrap().stdout).unwrap();
    let command = level
        .lines()
        .next()
        .unwrap()
        .strip_prefix("// dungeon ")
        .unwrap();
    game()
        .args(command.split(' '))
        .assert()
        .success()
        .stdout(level.clone());
}

#[test]
fn check_expands_a_pattern_that_the_shell_has_left() {
    let scratch = tempfile::tempdir().unwrap();
    for name in ["[old] b.dg", "a.dg", "notes.txt"] {
        fs::write(scratch.path().join(name), "HALL\n").unwrap();
    }
    let check = |pattern: &str| {
        game()
            .current_dir(scratch.path())
            .args(["--check", pattern])
            .assert()
    };
    check("*.dg").success().stdout(
        contains("[old] b.dg: 1 room")
            .and(contains("a.dg: 1 room"))
            .and(contains("2 files")),
    );
    check("[old] ?.dg")
        .success()
        .stdout(contains("b.dg: 1 room"));
    check("*.map").code(1).stdout(contains("no such file"));
}

#[test]
fn the_lines_that_the_tutorial_invites_you_to_try_do_work() {
    let level = fs::read_to_string(workspace().join("levels/tutorial.dg"))
        .unwrap()
        .replace("STAIRS LAMP\n", "STAIRS LAMP CAVE ROCKS\n")
        .replace("// JETTY", "JETTY")
        .replace("// ROCKS", "ROCKS");
    game()
        .args(["--check", "--strict", "-"])
        .write_stdin(level)
        .assert()
        .success()
        .stdout(ends_with(
            "-: 8 rooms, 12 paths; 0 errors, 0 warnings, 0 notes\n",
        ));
}

#[test]
fn the_level_that_opens_the_authors_page_is_sound() {
    let page = fs::read_to_string(workspace().join("crates/dungeon/LEVELS.md")).unwrap();
    let level = page
        .split("```")
        .nth(1)
        .unwrap()
        .strip_prefix("text")
        .unwrap();
    game()
        .args(["--check", "--strict", "-"])
        .write_stdin(level)
        .assert()
        .success()
        .stdout(ends_with(
            "-: 6 rooms, 9 paths; 0 errors, 0 warnings, 0 notes\n",
        ));
}
