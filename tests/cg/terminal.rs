//! `cg` on a pseudo-terminal, and above all the hiding of the secret.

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
    assert!(
        terminal.screen().ends_with(
            "Robert wins! You now have 3 wins and 2 losses.\nPlay another game? (Y/N): N"
        )
    );
}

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
        .wait_for("Type your guess, or hint, board, help or quit.")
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
    let (entered, left) = (
        written.find("\x1b[?1049h").unwrap(),
        written.find("\x1b[?1049l").unwrap(),
    );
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
fn up_recalls_a_guess() {
    Terminal::run("cg Robert")
        .press("YRBG\rRRRR\r\x1b[A\x7fO\r")
        .wait_for("guess number 2: RRRO\n");
}

#[test]
fn the_terminal_is_restored_when_the_secret_is_interrupted() {
    for script in ["exec cg Robert", "TERM=dumb exec cg Robert"] {
        assert_ne!(
            Terminal::run(script)
                .wait_for(SECRET_PROMPT)
                .press("\x03")
                .finish(),
            0
        );
        assert_ne!(
            Terminal::run(script)
                .wait_for(SECRET_PROMPT)
                .press("RO")
                .signal("TERM")
                .finish(),
            0
        );
    }
}

#[test]
fn a_short_review_of_eight_pegs_fits_the_screen() {
    let mut terminal = Terminal::run("cg --solo --length 8 --seed 1");
    terminal
        .resize(100, 40)
        .press("RRRRRRRR\rOOOOOOOO\rq\rreview\r")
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
    assert_ne!(
        terminal
            .wait_for("of 1000000 secrets. Ctrl-C stops.")
            .send("\x03")
            .finish(),
        0
    );
}
