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
    assert!(
        terminal.screen().ends_with(
            "Robert wins! You now have 3 wins and 2 losses.\nPlay another game? (Y/N): N"
        )
    );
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
