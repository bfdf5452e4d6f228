//! What both games promise of their streams and their common flags.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;

use predicates::prelude::*;
use predicates::str::contains;

use super::{PATIENCE, game, surroundings};

/// A game that is under way after no input, and a harmless line with the last line of its answer.
pub struct Probe {
    pub arguments: &'static [&'static str],
    pub line: &'static str,
    pub answer: &'static str,
    /// These arguments make the game print something in colour.
    pub colourful: &'static [&'static str],
}

/// The game, for a test that handles its streams itself.
fn bare_game() -> Command {
    let mut command = Command::new(crate::BINARY);
    command.current_dir(surroundings::folder());
    command
}

fn spawn(stdout: Stdio) -> Child {
    let mut command = bare_game();
    command
        .args(crate::PROBE.arguments)
        .stdin(Stdio::piped())
        .stdout(stdout)
        .stderr(Stdio::piped());
    command.spawn().unwrap()
}

#[test]
fn a_driver_that_waits_for_each_answer_never_stalls() {
    let mut child = spawn(Stdio::piped());
    let mut stdin = child.stdin.take().unwrap();
    let stdout = child.stdout.take().unwrap();
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(stdout)
            .lines()
            .try_for_each(|line| sender.send(line.unwrap()))
    });
    // Each write is the end of one line and half of the next.
    let (head, tail) = crate::PROBE.line.split_at(2);
    stdin.write_all(head.as_bytes()).unwrap();
    for _ in 0..3 {
        stdin
            .write_all(format!("{tail}\n{head}").as_bytes())
            .unwrap();
        while lines.recv_timeout(PATIENCE).unwrap() != crate::PROBE.answer {}
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_byte_order_mark_is_no_part_of_the_first_line() {
    let play = |start: &str| {
        let input = format!("{start}{}\r\n", crate::PROBE.line);
        let mut game = game();
        game.args(crate::PROBE.arguments).write_stdin(input);
        String::from_utf8(game.output().unwrap().stdout).unwrap()
    };
    assert_eq!(play("\u{feff}"), play(""));
}

#[test]
fn a_closed_pipe_ends_the_game_quietly() {
    let mut child = spawn(Stdio::piped());
    drop(child.stdout.take());
    let mut stdin = child.stdin.take().unwrap();
    let line = format!("{}\n", crate::PROBE.line);
    let refused = (0..1_000_000).any(|_| stdin.write_all(line.as_bytes()).is_err());
    drop(stdin);
    let output = child.wait_with_output().unwrap();
    assert!(refused && output.status.success());
    assert!(!String::from_utf8_lossy(&output.stderr).contains("error"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let full = || std::fs::File::create("/dev/full").unwrap();
    for arguments in [
        crate::PROBE.arguments,
        &["--help"],
        &["--man"],
        &["--completions", "bash"],
    ] {
        let mut command = bare_game();
        command.args(arguments).stdin(Stdio::null()).stdout(full());
        assert_cmd::assert::Assert::new(command.output().unwrap())
            .code(1)
            .stderr(contains("error: cannot write the output: No space left"));
    }
}

#[test]
#[cfg(unix)]
fn unreadable_input_is_an_error() {
    let mut command = bare_game();
    command
        .args(crate::PROBE.arguments)
        .stdin(std::fs::File::open("/").unwrap());
    assert_cmd::assert::Assert::new(command.output().unwrap())
        .code(1)
        .stderr(contains("error: cannot read the input"));
}

#[test]
fn the_documents_come_from_the_flags() {
    game()
        .arg("--help")
        .assert()
        .success()
        .stdout(contains("Examples:").and(contains("--colour")));
    game().arg("--version").assert().success().stdout(format!(
        "{} {}\n",
        crate::NAME,
        env!("CARGO_PKG_VERSION")
    ));
    game()
        .arg("--man")
        .assert()
        .success()
        .stdout(contains(format!(".TH {} 1", crate::NAME.to_uppercase())))
        .stdout(contains(r"\fB\-\-seed\fR \fI"))
        .stdout(contains("\nExamples:\n"));
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        game()
            .args(["--completions", shell])
            .assert()
            .success()
            .stdout(contains("seed"));
    }
}

#[test]
fn colour_forced_into_a_pipe_adds_escape_codes_and_takes_no_text_away() {
    let output = |colour: &str| {
        let mut game = game();
        game.args(crate::PROBE.colourful).args(["--color", colour]);
        String::from_utf8(game.output().unwrap().stdout).unwrap()
    };
    let coloured = output("always");
    assert!(coloured.contains("\x1b["));
    let mut pieces = coloured.split('\x1b');
    let mut text = pieces.next().unwrap().to_owned();
    text.extend(pieces.map(|piece| piece.split_once('m').unwrap().1));
    assert!(
        text.split_whitespace()
            .eq(output("never").split_whitespace())
    );
}

#[test]
fn a_usage_error_exits_2_and_repeats_no_escape() {
    game()
        .args(["--color", "\x1b[2J"])
        .assert()
        .code(2)
        .stdout("")
        .stderr(contains("\x1b").not().and(contains("--color")));
}

#[test]
fn a_long_dash_is_named_and_its_flag_spelled_right() {
    for (arguments, mistakes) in [
        (&["–h"][..], "'–h' begins with a long dash (–); type '-h'"),
        (
            &["—ascii", "−−seed", "5"],
            "'—ascii' begins with a long dash (—); type '--ascii'\n\
             '−−seed' begins with a typeset dash (−); type '--seed'",
        ),
    ] {
        let refusal = game().args(arguments).assert();
        refusal.code(2).stderr(format!("error: {mistakes}\n"));
    }
    let as_a_name = game().args(["--", "—ascii"]).assert();
    as_a_name.stderr(contains("dash").not());
}

#[test]
#[cfg(unix)]
fn an_error_wraps_between_words_on_a_terminal() {
    let script = format!("{} --color sometimes", crate::NAME);
    let mut terminal = super::terminal::Terminal::run_at((26, 24), &script);
    assert_eq!(terminal.finish(), 2);
    assert!(
        terminal
            .screen()
            .starts_with("error: invalid value\n'sometimes' for")
    );
}

/// These zones are a whole day apart, so the date of one is always the other's yesterday.
#[test]
#[cfg(unix)]
fn today_is_the_players_own_date() {
    let date_in = |zone: &str| {
        let date = Command::new("date").arg("+%Y%m%d").env("TZ", zone).output();
        String::from_utf8(date.unwrap().stdout).unwrap()
    };
    for zone in ["WEST+12", "EAST-12"] {
        let before = date_in(zone);
        let output = game().args(crate::DAILY).env("TZ", zone).output();
        let shown = String::from_utf8(output.unwrap().stdout).unwrap();
        assert!(shown.replace('-', "").contains(before.trim()) || date_in(zone) != before);
    }
}
