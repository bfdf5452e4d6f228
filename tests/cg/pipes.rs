//! What a transcript cannot hold: odd bytes, escape codes and chance.

use predicates::prelude::*;
use predicates::str::contains;

use crate::harness::game;

fn stdout(arguments: &[&str], stdin: &str) -> String {
    let output = game().args(arguments).write_stdin(stdin).assert().success();
    String::from_utf8(output.get_output().stdout.clone()).unwrap()
}

fn after<'a>(text: &'a str, marker: &str) -> &'a str {
    text.split_once(marker).unwrap().1.lines().next().unwrap()
}

#[test]
fn control_characters_are_never_repeated_raw() {
    let text = stdout(&["Bob\x1b[2J"], "RO\x1bY\nROYG\n\x07\u{9b}\n");
    assert!(text.contains(r"Bob\u{1b}[2J, enter your guess number 1: \u{7}\u{9b}"));
    assert!(!text.replace('\n', "").contains(char::is_control));
}

#[test]
fn a_huge_or_undecodable_line_costs_no_try() {
    let input = [&b"ROYG\n"[..], &[b'R'; 70_000], b"\n\xff\xfe\nROYG\r\n"].concat();
    game()
        .arg("Robert")
        .write_stdin(input)
        .assert()
        .success()
        .stdout(
            contains("Not counted: that line is too long.")
                .and(contains("guess number 1: ROYG\nRobert wins!")),
        );
}

#[test]
fn input_may_end_at_any_prompt() {
    let lines = ["Robert\n", "ROYG\n", "RRRR\n", "ROYG\n", "y\n"];
    for count in 0..=lines.len() {
        assert!(stdout(&[], &lines[..count].concat()).ends_with(": \n"));
    }
}

#[test]
fn colour_reaches_a_pipe_only_when_asked_for() {
    assert!(!stdout(&["Robert"], "ROYG\nRRRR\n").contains('\x1b'));
    game()
        .args(["--colour", "always", "Robert"])
        .env("NO_COLOR", "1")
        .assert()
        .stdout(contains("\x1b[48;5;160m"));
}

#[test]
fn the_command_for_a_friend_plays_the_same_game() {
    let text = stdout(
        &["--solo", "--length", "6", "--palette", "7", "--no-repeats"],
        "quit\ny\nquit\n",
    );
    let second_game = text.split_once("(Y/N): y").unwrap().1;
    let arguments: Vec<&str> = after(second_game, "this game with: cg ")
        .split(' ')
        .collect();
    let revealed = |text| after(text, "The combination was ");
    assert_eq!(
        revealed(&stdout(&arguments, "quit\n")),
        revealed(second_game)
    );
}

#[test]
fn a_hint_depends_on_the_replies_alone() {
    let hint = |secret| {
        after(
            &stdout(&["Robert"], &format!("{secret}\nRROO\nhint\n")),
            "Hint: ",
        )
        .to_owned()
    };
    assert_eq!(hint("BBBB"), hint("TEPY"));
}

/// Gives the lines to paste for Christmas Day 2026.
fn daily(arguments: &[&str], stdin: &str) -> String {
    let text = stdout(&[&["--daily", "2026-12-25"], arguments].concat(), stdin);
    text.rsplit_once("\n\n").unwrap().1.to_owned()
}

#[test]
fn the_game_of_a_day_is_the_solo_game_of_its_date_and_leads_to_no_other() {
    let replay = stdout(&["--solo", "--seed", "20261225"], "quit\n");
    let revealed = |text: &str| after(text, "The combination was ").to_owned();
    for words in [["2026-12-25", "Ann"], ["Ann", "20261225"]] {
        let text = stdout(&["--daily", words[0], words[1]], "quit\ny\n\n");
        assert_eq!(revealed(&text), revealed(&replay));
        assert!(text.contains("A day has only one game."));
        assert_eq!(text.matches("\nAnn, enter your guess number 1:").count(), 1);
        assert!(text.contains("\nConceded after 0 of 7 tries.\nNo hints were used.\n"));
        assert!(text.ends_with("with: cg --daily 2026-12-25\n"));
    }
}

#[test]
fn a_date_that_is_wrong_starts_no_game() {
    for (words, mistake) in [
        (&["2026-02-30"][..], "there is no such date as 2026-02-30"),
        (&["--puzzle", "25/12/2026"], "cannot read the date"),
        (&["today", "yesterday"], "--daily takes one date"),
        (&["Dec", "25"], "-12-25"),
        (&["25", "December"], "-12-25"),
        (&["Ann", "3rd", "of", "May", "2025"], "--daily 2025-05-03"),
        (&["1Sept2026"], "--daily 2026-09-01"),
        (&["25th"], "as in 2026-12-25"),
        (&["12", "25"], "as in 2026-12-25"),
        (&["last", "Friday"], "as in 2026-12-25"),
        (&["２０２６-１２-２５"], "as in 2026-12-25"),
    ] {
        let refusal = game().arg("--daily").args(words).assert();
        refusal
            .code(2)
            .stdout("")
            .stderr(predicates::str::contains(mistake));
    }
}

#[test]
fn a_name_is_not_taken_for_a_date() {
    for name in ["May", "Agent 7", "007"] {
        let text = stdout(&["--daily", name], "");
        assert!(text.contains(&format!("\n{name}, enter your guess")));
    }
    let text = stdout(&["--daily", "today", "Friday"], "");
    assert!(text.contains("\nFriday, enter your guess"));
}

#[test]
fn a_word_that_chooses_a_puzzle_is_not_dropped() {
    for (word, spelling) in [
        ("2026-12-25", "--puzzle --daily 2026-12-25"),
        ("Dec 25 2026", "--daily 2026-12-25"),
        ("8", "--puzzle --seed 8"),
        ("hard", "--puzzle --grade hard"),
    ] {
        let refusal = game().args(["--puzzle", word]).assert();
        refusal.code(2).stdout("").stderr(contains(spelling));
    }
}

#[test]
fn full_width_letters_and_digits_are_read_as_the_usual_ones() {
    assert!(stdout(&["Ann"], "ＲＯＹＧ\nｒｅｄ，ｏ\u{3000}y g\n").contains("Ann wins!"));
    assert!(stdout(&["Ann", "--symbols", "０-９"], "1234\n１２３４\n").contains("Ann wins!"));
}

/// Without repeats, three pegs of three colours answer any guess with three pegs.
#[test]
fn the_lines_to_paste_hold_pegs_and_no_combination() {
    let rules = ["--length", "3", "--palette", "3", "--no-repeats", "--ascii"];
    let pasted = daily(&rules, "hint\nROY\nRYO\nORY\nOYR\nYRO\nYOR\n");
    let lines: Vec<&str> = pasted.lines().collect();
    let [title, replies @ .., tries, cost, help, invitation] = &lines[..] else {
        panic!("{pasted}");
    };
    assert_eq!(*title, "Colour Guess 2026-12-25");
    let (win, misses) = replies.split_last().unwrap();
    assert_eq!(*win, "X X X");
    assert!(misses.iter().all(|row| ["X o o", "o o o"].contains(row)));
    assert_eq!(*tries, format!("Won in {} of 7 tries.", replies.len()));
    assert!(cost.starts_with("Cost against perfect play: "));
    assert!(help.contains("1 hint"));
    assert!(invitation.ends_with("2026-12-25 --length 3 --palette 3 --no-repeats"));
}

#[test]
fn the_puzzle_of_the_day_shares_its_grade_and_wrong_answers() {
    let pasted = daily(&["--puzzle", "--grade", "medium"], "clue\nquit\n");
    let command = "cg --puzzle --grade medium --daily 2026-12-25";
    assert!(pasted.contains("\nI gave up the medium puzzle, after 0 wrong answers.\n"));
    assert!(pasted.contains("1 clue") && pasted.ends_with(&format!("{command}\n")));

    let arguments: Vec<&str> = command.split(' ').skip(1).collect();
    let replay = stdout(&arguments, "quit\n");
    let secret = after(&replay, "The combination was ").trim_end_matches('.');
    let wrong = if secret == "RRRR" { "OOOO" } else { "RRRR" };
    let answers = format!("{wrong}\n{wrong}\n{secret}\n");
    let pasted = daily(&["--puzzle", "--grade", "medium"], &answers);
    assert!(pasted.contains("I solved the medium puzzle, with 1 wrong answer."));
    assert!(!pasted.contains(secret));
}

#[test]
fn digits_are_called_colours_only_in_the_specified_sentences() {
    let entries =
        "clue\nhelp\nrules\nx\n12\n111\n456\n789\nhint\nleft\nquit\nreview\nretry 2\n000\n";
    for mode in [
        "--solo --seed 3",
        "--match A B",
        "--evil",
        "--puzzle --seed 2",
        "--crack",
    ] {
        let arguments = format!("{mode} --symbols 0-9 --length 3");
        let text = stdout(&arguments.split(' ').collect::<Vec<_>>(), entries)
            .replace("please enter your colour combination", "")
            .replace("You have 7 tries for a 3 colour combination.", "");
        assert!(text.contains("digit") && !text.contains("colour"), "{text}");
    }
}
