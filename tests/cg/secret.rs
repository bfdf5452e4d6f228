//! The secret never shows where Player 2 could find it.

use crate::harness::terminal::Terminal;

const SECRET_PROMPT: &str = "Player 1, please enter your colour combination:";

#[test]
fn player_2_starts_on_a_blank_screen_and_the_secret_is_out_of_reach() {
    let mut terminal = Terminal::run("echo earlier work; cg Robert");
    terminal.wait_for(SECRET_PROMPT);
    assert!(
        terminal.screen().starts_with("COLOUR GUESS"),
        "the instructions do not fit"
    );
    // A mistyped try, one that is cut with Ctrl-U, and the secret.
    terminal
        .press("TEPX\r")
        .wait_for("is not a colour")
        .press("TEPO\x15TEPB")
        .wait_for("TEPB")
        .press("\r");
    terminal
        .wait_for("in the wrong place\n\nType quit to concede, or help for more.")
        .wait_for("guess number 1:");
    let screen = terminal.screen();
    assert!(
        screen.starts_with("   R  Red") && screen.contains("E  Empty") && !screen.contains("TEP"),
        "{screen}"
    );

    terminal
        .press("\x1b[A\x1b[A\x19RRRR\r")
        .wait_for("guess number 1: RRRR\nNo win yet");
    let written = terminal.written();
    let entered = written.find("\x1b[?1049h").unwrap();
    let left = written.find("\x1b[?1049l").unwrap();
    assert!(entered < written.find("TEP").unwrap() && written.rfind("TEP").unwrap() < left);
    assert!(written[left..].contains("\x1b[2J") && !written.contains("\x1b[3J"));

    terminal.parser.screen_mut().set_scrollback(usize::MAX);
    assert!(terminal.screen().starts_with("earlier work"));
}

#[test]
fn the_secret_is_masked_on_request_and_where_the_screen_cannot_be_cleared() {
    for script in ["cg --hide Robert", "TERM=dumb cg Robert", "cg Robert | cat"] {
        let mut terminal = Terminal::run(script);
        terminal
            .wait_for(SECRET_PROMPT)
            .press("TEPX\r")
            .wait_for("Try again")
            .press("TEPB\r")
            .wait_for("guess number 1:");
        let written = terminal.written();
        assert!(
            written.contains("****") && !written.contains("TEP"),
            "{script}"
        );
        assert!(
            script.contains("--hide") || !written.contains('\x1b'),
            "{script}"
        );
    }
}

/// Emacs hides the answer to a last line that starts with "Password" and ends in a colon.
#[test]
fn in_emacs_the_secret_is_asked_for_as_a_password_and_again_after_a_stop() {
    const PASSWORD: &str = "Password field for your answer:";
    let asked = format!("{SECRET_PROMPT}\n{PASSWORD}");
    let times_asked = |terminal: &Terminal| terminal.written().matches(PASSWORD).count();
    for name in ["dumb", "dumb-emacs-ansi"] {
        let game = format!("INSIDE_EMACS=28.2,comint TERM={name} cg Robert");
        let mut terminal = Terminal::run(&format!("set -m; {game}; echo shell; read line; fg"));
        terminal.wait_for(&asked).resize(70, 24).press("TEPX\r");
        terminal.wait_for(&format!("colours.\n{asked}"));
        terminal.signal("TSTP").wait_for("shell");
        assert_eq!(times_asked(&terminal), 2);
        terminal.send("\r");
        terminal.wait_until("the prompt", |terminal| times_asked(terminal) == 3);
        terminal.press("TEPB\rROYG\r").wait_for("guess number 2:");
        let written = terminal.written();
        assert!(!written.contains("ROYG") && !written.contains('\x1b'));
    }
}

#[test]
fn no_other_terminal_is_taken_for_emacs() {
    for settings in ["", "TERM=dumb", "INSIDE_EMACS=28.2,term TERM=eterm-color"] {
        let mut terminal = Terminal::run(&format!("stty -echo; {settings} cg Robert"));
        terminal.wait_for(SECRET_PROMPT).press("TEPB\rROYG\r");
        terminal.wait_for("guess number 1: ROYG\n");
        assert!(!terminal.written().contains("Password"), "{settings}");
    }
}

#[test]
fn ctrl_c_at_the_secret_restores_the_terminal_and_erases_it() {
    let mut terminal = Terminal::run("exec cg Robert");
    terminal
        .wait_for(SECRET_PROMPT)
        .press("TEP")
        .wait_for("TEP");
    assert_eq!(terminal.press("\x03").finish_by_signal(), 2);
    assert_no_trace_of("TEP", &terminal);
}

#[test]
fn a_secret_that_was_typed_ahead_never_reaches_the_shell() {
    let shell = "echo shell; read line; echo \"[$line]\"";
    let until_the_pipe_closes = "trap '' PIPE; while echo 2>&-; do :; done";
    let script = format!("read go; ({until_the_pipe_closes}; cg) | true; {shell}");
    let mut terminal = Terminal::run(&script);
    terminal.send("\rRobert\rTPBG\r");
    terminal.wait_for("shell").send("ls\r").wait_for("[ls]");

    let mut terminal = Terminal::run(&format!("set -m; cg --hide Robert; {shell}"));
    terminal.wait_for(SECRET_PROMPT).press("\x1aTPBG\r");
    terminal.wait_for("shell").send("ls\r").wait_for("[ls]");
}

#[test]
fn a_byte_that_is_no_character_spoils_neither_a_secret_nor_a_try() {
    Terminal::run("cg --hide Robert")
        .wait_for(SECRET_PROMPT)
        .press("")
        .send(b"r\xe9oyg\r")
        .wait_for("Try again: part of that is not one of this game's colours.")
        .press("royg\r")
        .wait_for("for a 4 colour combination")
        .send(b"ro\xe9ygb\rroyg\r")
        .wait_for("Not counted")
        .wait_for("number 1: royg\n");
}

#[test]
fn a_secret_typed_after_a_stop_is_not_echoed() {
    for game in ["cg Robert | cat", "TERM=dumb cg --hide Robert"] {
        let mut terminal = Terminal::run(&format!("set -m; {game}; echo shell; read line; fg"));
        terminal
            .wait_for(SECRET_PROMPT)
            .press("\x1a")
            .wait_for("shell");
        terminal
            .send("\r")
            .press("TPBG\r")
            .wait_for("guess number 1:");
        assert!(!terminal.written().contains("TPBG"), "{game}");
    }
}

#[test]
fn lines_typed_ahead_show_only_as_their_prompts_choose() {
    for script in ["cg | cat", "TERM=dumb cg", "cg --hide"] {
        let mut terminal = Terminal::run(script);
        terminal
            .press("Robert\rTPBG\rRRRRX\x7f\r")
            .wait_for("you get 0 Black and 0 White");
        let written = terminal.written();
        assert!(
            written.contains("RRRR") && !written.contains("TPB"),
            "{script}"
        );
    }
}

#[test]
fn a_secret_typed_while_the_game_is_busy_is_not_echoed() {
    let mut terminal = Terminal::run("cg --hide Robert");
    terminal
        .press("RRRROOOO\rRORORORO\rRRRROOOO\rreview\r")
        .wait_for("(Y/N): review\n")
        .send("y\rTPBG\r")
        .wait_for("for a 4 colour combination");
    assert!(!terminal.written().contains("TPB"));
}

/// A row that is cleared from its start to the end of the screen may go to the scrollback too.
fn assert_no_trace_of(word: &str, terminal: &Terminal) {
    assert!(terminal.written().contains(word));
    assert!(!terminal.written().contains("\x1b[J"));
    assert!(!terminal.history_without_alternate_screen().contains(word));
}

#[test]
fn a_long_secret_leaves_no_trace_where_there_is_no_alternate_screen() {
    let start = || Terminal::run_at((20, 3), "exec cg Robert");
    let secret = "tan purple blue green tan purple blue green";

    let mut terminal = start();
    terminal.press(secret).wait_for("blue green").press("\r");
    assert_no_trace_of("purple", terminal.wait_for("1:"));

    let mut terminal = start();
    terminal.press(secret).wait_for("blue green").signal("TERM");
    assert_eq!(terminal.finish_by_signal(), 15);
    assert_no_trace_of("purple", &terminal);
}

#[test]
fn a_masked_paste_is_not_drawn_again_for_each_character() {
    let mut terminal = Terminal::run("cg --hide Robert");
    terminal.wait_for(SECRET_PROMPT);
    terminal
        .press(&"R".repeat(10_000))
        .press("\r")
        .wait_for("Try again");
    assert!(terminal.written().len() < 20_000);
}
