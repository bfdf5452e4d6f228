//! What the transcripts cannot show of the coach: a terminal, and the widest review.

use crate::harness::game;

#[cfg(unix)]
#[test]
fn a_terminal_gets_the_words_alone_at_its_own_width() {
    let mut terminal = crate::harness::terminal::Terminal::run("cg --solo --seed 1");
    terminal
        .resize(50, 40)
        .press("RROO\rq\rreview\r")
        .wait_for("\n    It tests only 2 colours, which is too few for\n    an opening.")
        .wait_for("Total cost");
    assert!(!terminal.written().contains("Contradicts"));
    terminal.press("review table\r").wait_for("Contradicts");
}

/// Each guess goes against most of the earlier replies, which makes the longest rows.
#[test]
fn the_longest_review_fits_80_columns() {
    let guess = |turn: usize| -> String {
        let peg = |place: usize| char::from(b"ROYGBPTE"[(turn + place * (1 + turn / 4)) % 8]);
        (0..8).map(peg).chain(['\n']).collect()
    };
    let guesses: String = (0..15).map(guess).collect();
    let run = game()
        .args(["--solo", "--length", "8", "--seed", "1"])
        .write_stdin(guesses + "review\n")
        .assert()
        .success();
    let text = str::from_utf8(&run.get_output().stdout).unwrap();
    let (_, review) = text.split_once("(Y/N): review\n").unwrap();
    assert!(review.lines().all(|line| line.len() <= 80), "{review}");
    let last_row = review.lines().nth(15).unwrap();
    assert_eq!(last_row.split_whitespace().count(), 11, "{review}");
    assert!(last_row.matches(',').count() >= 10, "{review}");
}
