//! The command line.

use std::fs;

use predicates::str::{contains, ends_with};

use crate::harness::{game, workspace};

#[test]
fn an_option_outside_its_mode_names_what_it_needs() {
    for (arguments, need) in [
        ("--solve --no-save a.dg", "provided:\n  <--explore>\n"),
        ("--solve --from A a.dg", "provided:\n  <--explore>\n"),
        ("--explore --to A a.dg", "provided:\n  <--solve>\n"),
        ("--strict a.dg", "provided:\n  <--check>\n"),
        ("--map --strict a.dg", "provided:\n  <--check>\n"),
        ("--format json a.dg", "provided:\n  <--check|--map>\n"),
        ("--width 80 a.dg", "provided:\n  <--map>\n"),
        ("--check --width 80 a.dg", "provided:\n  <--map>\n"),
        ("--keys 2", "provided:\n  <--generate <ROOMS>>\n"),
        ("--levels --seed 2", "provided:\n  <--generate <ROOMS>>\n"),
        ("--check", "provided:\n  <FILE>...\n"),
        ("--levels a.dg", "'--levels' cannot be used with '[FILE]"),
        ("--generate 5 a.dg", "cannot be used with '[FILE]"),
    ] {
        let refusal = game().args(arguments.split(' ')).assert();
        refusal.code(2).stdout("").stderr(contains(need));
    }
}

#[test]
fn a_wildcard_does_not_match_the_dot_that_starts_a_name() {
    let scratch = tempfile::tempdir().unwrap();
    fs::create_dir(scratch.path().join(".old")).unwrap();
    for name in ["a.dg", "._a.dg", ".old/b.dg"] {
        fs::write(scratch.path().join(name), "HALL\n").unwrap();
    }
    for (pattern, only_match) in [
        ("*.dg", "a.dg"),
        ("./?*.dg", "a.dg"),
        (".*.dg", "._a.dg"),
        (".old/*.dg", "b.dg"),
    ] {
        let mut check = game();
        check.current_dir(scratch.path()).args(["--check", pattern]);
        let counts = format!("{only_match}: 1 room, 0 paths; 0 errors, 0 warnings, 0 notes\n");
        check.assert().success().stdout(ends_with(counts));
    }
}

#[test]
fn print_gives_a_built_in_levels_file() {
    let file = fs::read_to_string(workspace().join("levels/tutorial.dg")).unwrap();
    game()
        .args(["--print", "tutorial"])
        .assert()
        .success()
        .stdout(file);
}

#[test]
fn print_copies_a_built_in_level_into_the_empty_file_of_its_name() {
    let file = fs::read_to_string(workspace().join("levels/tutorial.dg")).unwrap();
    let scratch = tempfile::tempdir().unwrap();
    // A shell does this for `> tutorial.dg`, before the game starts.
    fs::write(scratch.path().join("tutorial.dg"), "").unwrap();
    for name in ["tutorial", "tutorial.dg"] {
        let mut game = game();
        game.current_dir(scratch.path()).args(["--print", name]);
        game.assert().success().stdout(file.clone());
    }
}

#[test]
fn the_short_help_fits_one_screen_above_the_prompt() {
    let help = String::from_utf8(game().arg("-h").output().unwrap().stdout).unwrap();
    assert!(help.contains("--explore daily"));
    assert!(help.lines().count() < 24, "{help}");
    assert!(help.lines().all(|line| line.len() <= 80), "{help}");
}

#[test]
#[cfg(unix)]
fn bash_completes_built_in_levels_beside_files_and_no_file_for_a_number() {
    let scratch = tempfile::tempdir().unwrap();
    std::fs::write(scratch.path().join("tunnel one.dg"), "").unwrap();
    let offered = |before: &str, word: &str| {
        let script = format!(
            "eval \"$('{}' --completions bash)\"; COMP_WORDS=(dungeon {before} '{word}'); COMP_CWORD=2
            _dungeon_or_words dungeon '{word}' {before}; printf '%s\\n' \"${{COMPREPLY[@]}}\" | sort",
            crate::BINARY
        );
        let mut bash = std::process::Command::new("bash");
        let output = bash
            .args(["-c", &script])
            .current_dir(scratch.path())
            .output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    assert_eq!(offered("--explore", "tu"), "tunnel one.dg\ntutorial\n");
    assert_eq!(offered("--explore", "--no"), "--no-save\n");
    assert_eq!(offered("--format", "s"), "svg\n");
    assert_eq!(offered("--seed", "tu"), "tu\n");
}

/// macOS has bash 3.2, in which only `complete` can ask for a name's spaces to be quoted.
#[test]
#[cfg(unix)]
fn bash_quotes_a_completed_name_without_compopt() {
    let script =
        "eval \"$(dungeon --completions bash)\"; complete -p dungeon; type _dungeon_or_words";
    let mut bash = std::process::Command::new("bash");
    let path = crate::harness::terminal::search_path();
    let output = bash.args(["-c", script]).env("PATH", path).output();
    let output = String::from_utf8(output.unwrap().stdout).unwrap();
    assert!(output.contains("-o filenames -F _dungeon_or_words"));
    assert!(output.contains("compgen") && !output.contains("compopt"));
}
