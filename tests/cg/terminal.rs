//! `cg` on a pseudo-terminal.

use crate::harness::terminal::Terminal;
use crate::harness::transcript::{self, Transcript};

const SECRET_PROMPT: &str = "Player 1, please enter your colour combination:";

fn wait_for_prompt(terminal: &mut Terminal, prompt: &str) {
    terminal.wait_until(prompt, |terminal| terminal.screen().ends_with(prompt));
}

#[test]
fn the_specified_screen_sequence_plays_on_a_terminal() {
    let run = &Transcript::read(&transcript::folder().join("specification.txt")).runs[0];
    let mut terminal = Terminal::run(&run.command);
    let mut entries = run.stdin.lines();
    for line in run
        .stdout
        .lines()
        .skip_while(|line| !line.starts_with(SECRET_PROMPT))
    {
        match line.rsplit_once(": ") {
            Some((prompt, _)) => {
                wait_for_prompt(&mut terminal, &format!("{prompt}:"));
                terminal.press(&format!("{}\r", entries.next().unwrap()));
            }
            None => _ = terminal.wait_for(line),
        }
    }
    assert_eq!(terminal.finish(), 0);
    assert!(terminal.screen().ends_with(
        "Robert wins! You now have 3 wins and 2 losses.\n\
             Type review to go over that game, or help for more.\n\
             Play another game? (Y/N): N"
    ));
}

#[test]
fn replies_show_as_pegs_with_and_without_colour() {
    for (script, row) in [
        ("cg Robert", "   Y   G   B   T   ■ ■ ○"),
        ("NO_COLOR=1 cg Robert", "  Y G B T  ■ ■ ○"),
    ] {
        let mut terminal = Terminal::run(script);
        terminal
            .press("YRBG\rYgbt\r")
            .wait_for(&format!("2 Black and 1 White\n{row}\n"));
        assert_eq!(
            terminal.written().contains("\x1b[48;5;"),
            script == "cg Robert"
        );
    }
}

#[test]
fn the_name_of_the_terminal_decides_how_many_colours_it_gets() {
    for (script, has_256) in [
        ("TERM=xterm-kitty cg --solo", true),
        ("FORCE_COLOR=1 cg --solo", true),
        ("TERM=xterm COLORTERM=truecolor cg --solo", true),
        ("TERM=linux NO_COLOR=1 cg --solo --color always", false),
    ] {
        let written = Terminal::run(script).wait_for("number 1:").written();
        assert_eq!(written.contains("48;5;"), has_256, "{script}");
    }
}

#[test]
fn up_recalls_a_guess() {
    Terminal::run("cg Robert")
        .press("YRBG\rRRRR\r\x1b[A\x7fO\r")
        .wait_for("guess number 2: RRRO\n");
}

#[test]
fn down_brings_back_what_was_being_typed() {
    Terminal::run("cg Robert")
        .press("YRBG\rRRRR\rbb\x1b[A\x1b[Boo\r")
        .wait_for("guess number 2: bboo\n");
}

#[test]
fn the_cursor_moves_by_words() {
    for (left, right) in [("\x1b[1;5D", "\x1b[1;5C"), ("\x1bb", "\x1bf")] {
        Terminal::run("cg --solo")
            .press(&format!("red tan blue{left}{left}{right} green\r"))
            .wait_for("guess number 1: red tan green blue\n");
    }
}

/// This terminal gives each heart one column, as tmux does, where others give it two.
#[test]
fn erasing_an_emoji_spares_the_prompt() {
    Terminal::run("cg --solo")
        .press("❤️❤️")
        .wait_for("❤️❤️")
        .press("\x7f\x7frrrr\r")
        .wait_for("guess number 1: rrrr\n");
}

#[test]
fn a_short_review_of_eight_pegs_fits_the_screen() {
    let mut terminal = Terminal::run("cg --solo --length 8 --seed 1");
    terminal
        .resize(100, 40)
        .press("RRRRRRRR\rOOOOOOOO\rq\rreview table\r")
        .wait_for("Luck = Expect");
    assert!(
        terminal
            .screen()
            .lines()
            .all(|row| row.chars().count() <= 80),
        "{}",
        terminal.screen()
    );
}

#[test]
fn a_long_analysis_shows_progress_and_stops_on_ctrl_c() {
    let mut terminal = Terminal::run("exec cg --analyse --length 8 --sample 1000000");
    terminal.wait_for("of 1000000 secrets. Ctrl-C stops.");
    assert_eq!(terminal.send("\x03").finish_by_signal(), 2);
}

#[test]
fn the_rules_appear_once_and_a_later_secret_gets_the_colour_key() {
    for (script, name) in [("NO_COLOR=1 cg Robert", ""), ("NO_COLOR=1 cg", "Robert\r")] {
        let mut terminal = Terminal::run(script);
        terminal
            .press(name)
            .press("YRBG\r")
            .wait_for("guess number 1:");
        terminal
            .press("quit\r")
            .wait_for("The combination was YRBG.\n  Y R B G\n");
        terminal.press("y\r").wait_for(SECRET_PROMPT);
        assert!(terminal.screen().starts_with("  R Red"));
        assert_eq!(terminal.written().matches("COLOUR GUESS").count(), 1);
    }
}

#[test]
fn the_board_command_gives_a_line_a_guess() {
    Terminal::run("NO_COLOR=1 cg --ascii Robert")
        .press("YRBG\rYGBT\rOOOO\rboard\r")
        .wait_for(
            " 1. Y G B T  # # o    2 Black and 1 White\n \
             2. O O O O           0 Black and 0 White\n",
        );
}

#[test]
fn the_second_setter_of_a_match_sees_how_the_first_game_ended() {
    Terminal::run("cg --match Ann Bob")
        .press("YRBG\rYRBG\r")
        .wait_for("Bob, please enter your colour combination:")
        .wait_for("Bob breaks the code. Ann scores 1 point.\nScore: Ann 1, Bob 0");
}

#[test]
fn an_overlong_name_is_asked_for_again_with_the_reason() {
    Terminal::run("cg")
        .press(&format!("{}\r", "n".repeat(41)))
        .wait_for("Try again: that name is too long; keep it within 40 characters.")
        .press(&format!("{}\r", "n".repeat(40)))
        .wait_for(SECRET_PROMPT);
}

#[test]
fn no_line_is_left_for_the_terminal_to_wrap() {
    let name = "Wolfeschlegelsteinhausenbergerdorff the Elder of Pennsylvania";
    let rules = "--length 8 --symbols 01234567 --no-repeats --tries 1000";
    let script = format!("cg --help; cg --solo --seed {} {rules} {name}", u64::MAX);
    let mut terminal = Terminal::run_at((80, 200), &script);
    terminal.press("01234567\r01234567\rboard\rquit\rn\r");
    assert_eq!(terminal.finish(), 0);
    assert!(
        terminal
            .screen()
            .contains("18446744073709551615 \\\n --length 8")
    );
    assert!((0..200).all(|row| !terminal.parser.screen().row_wrapped(row)));
}

#[test]
fn a_long_proof_shows_progress_and_stops_on_ctrl_c() {
    let mut terminal = Terminal::run("exec cg --analyse --strategy optimal --symbols 0123456789");
    terminal.wait_for("best total").wait_for("Ctrl-C stops.");
    assert_eq!(terminal.send("\x03").finish_by_signal(), 2);
}

#[test]
fn a_signal_ends_the_game_whether_or_not_its_review_is_ready() {
    let mut terminal = Terminal::run("exec cg --solo --length 8 --seed 1");
    for (number, colour) in (1..).zip("ROYGBPTE".chars()) {
        wait_for_prompt(&mut terminal, &format!("guess number {number}:"));
        terminal.press(&format!("{}\r", colour.to_string().repeat(8)));
    }
    wait_for_prompt(&mut terminal, "guess number 9:");
    terminal.press("quit\r").wait_for("Play another game?");
    terminal.press("review\r").wait_for("(Y/N): review\n");
    assert_eq!(terminal.signal("TERM").finish_by_signal(), 15);
}

#[test]
fn the_short_help_leaves_room_for_the_prompt_on_one_screen() {
    let mut terminal = Terminal::run_at((80, 24), "cg -h");
    assert_eq!(terminal.finish(), 0);
    let screen = terminal.screen();
    assert!(
        screen.starts_with("Colour Guess") && screen.contains("--daily"),
        "{screen}"
    );
    assert!((0..24).all(|row| !terminal.parser.screen().row_wrapped(row)));
}

#[test]
fn every_play_again_prompt_follows_a_word_about_review() {
    for (script, keys, played) in [
        ("cg --solo", "quit\r", "game"),
        ("cg --crack", "4 0\r", "game"),
        ("cg --match Ann Bob", "RRRR\rquit\rRRRR\rquit\r", "round"),
        ("cg --puzzle --seed 1", "quit\r", "puzzle"),
    ] {
        let word = format!("Type review to go over that {played}, or help for more.\nPlay ");
        Terminal::run(script).press(keys).wait_for(&word);
    }
}
