//! Line mode on a pseudo-terminal.

use crate::harness::terminal::Terminal;
use crate::harness::transcript::{self, Transcript};

#[test]
fn the_specified_examples_play_on_a_terminal() {
    for example in 1..=4 {
        let transcript =
            Transcript::read(&transcript::folder().join(format!("specification-{example}.txt")));
        let run = &transcript.runs[0];
        let scratch = transcript.scratch();
        let mut terminal = Terminal::run_in(scratch.path(), (80, 60), &run.command);
        let mut expected = String::new();
        let mut commands = run.stdin.lines();
        let mut walls = 0;
        for line in run.stdout.lines() {
            expected += &format!("{}\n", line.trim_end());
            walls += usize::from(line.starts_with(" ---"));
            if walls == 2 {
                terminal.wait_for(expected.trim_end());
                if let Some(command) = commands.next() {
                    terminal.press(&format!("{command}\r"));
                    expected += &format!("{command}\n");
                } else {
                    terminal.press("\x04");
                }
                walls = 0;
            }
        }
        if example == 3 {
            expected += "note: try `dungeon tutorial` or `dungeon --explore daily`\n";
            expected += "note: `dungeon --levels` lists the levels, and `dungeon -h` the rest\n";
        }
        assert_eq!(terminal.finish(), i32::from(example == 3));
        assert_eq!(terminal.screen(), expected.trim_end());
        assert_eq!(
            usize::from(terminal.parser.screen().cursor_position().0),
            expected.lines().count()
        );
    }
}

#[test]
fn a_player_is_told_of_a_file_that_is_not_utf8() {
    let scratch = tempfile::tempdir().unwrap();
    std::fs::write(scratch.path().join("old.dg"), b"\nCaf\xe9\n").unwrap();
    Terminal::run_in(scratch.path(), (80, 24), "dungeon old.dg").wait_for(
        "note: line 2 is not UTF-8, so the file was read as Windows-1252; save as UTF-8\nCafé",
    );
}

#[test]
fn tab_completes_and_up_recalls() {
    Terminal::run("dungeon test_dungeon.dg")
        .press("n\t\r\x1b[A\r")
        .wait_for("NORTH\nNo Path This Way\nFOYER");
}

#[test]
fn no_pasted_line_is_lost() {
    let mut terminal = Terminal::run("dungeon test_dungeon.dg");
    assert_eq!(
        terminal
            .press(&("NORTH\rSOUTH\r".repeat(150) + "QUIT\r"))
            .finish(),
        0
    );
    assert_eq!(terminal.written().matches("FOYER").count(), 150);
}

#[test]
fn text_wraps_between_words() {
    let mut terminal = Terminal::run_at((36, 24), "dungeon tutorial");
    terminal.wait_for("The lighthouse should have been lit\nan hour ago. Go NORTH.");
}

#[test]
fn keys_that_were_typed_ahead_for_the_shell_reach_it() {
    for (game, keys) in [
        ("dungeon test_dungeon.dg", "NORTH\rQUIT\r"),
        ("dungeon --explore tutorial", "wq"),
    ] {
        Terminal::run(&format!("{game}; head -c 5 | tr a-z A-Z"))
            .press(&format!("{keys}after\n"))
            .send("\n")
            .wait_for("AFTER");
    }
}

#[test]
fn the_first_near_miss_is_told_of_capitals_on_a_terminal_alone() {
    let notes = |script: &str, keys: &str| {
        let mut terminal = Terminal::run(script);
        assert_eq!(terminal.press(keys).press("QUIT\r").finish(), 0);
        terminal.written().matches("typed in capitals").count()
    };
    for near_miss in ["quit", "north", "n", "help", "go North"] {
        let keys = format!("{near_miss}\r{near_miss}\r");
        assert_eq!(notes("dungeon test_dungeon.dg", &keys), 1);
    }
    assert_eq!(notes("dungeon test_dungeon.dg", "ksamdkl\r\r"), 0);
    assert_eq!(notes("dungeon test_dungeon.dg 2>&1 | cat", "quit\r"), 0);

    let mut terminal = Terminal::run("echo quit | dungeon test_dungeon.dg");
    assert_eq!(terminal.finish(), 0);
    assert!(!terminal.written().contains("capitals"));
}

#[test]
fn the_explorer_plays_no_answer_of_the_terminal_and_no_piece_of_an_arrow() {
    let mut terminal = Terminal::run("dungeon --explore tutorial");
    terminal.wait_for("q quit").press_slowly(&["\x1b[", "A"]);
    terminal.wait_for("@YARD");
    terminal.press("\x1b]11;rgb:2828/2c2c/3434\x1b\\\x1bOP");
    terminal.wait_for("That key does nothing here");
    let screen = terminal.screen();
    assert!(
        screen.contains("@YARD") && screen.contains("Moves 1"),
        "{screen}"
    );
}
