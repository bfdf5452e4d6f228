//! What the transcripts cannot show of the coach: a terminal, and the widest review.

use crate::harness::game;

#[cfg(unix)]
#[test]
fn a_terminal_gets_the_words_alone_at_its_own_width() {
    let mut terminal = crate::harness::terminal::Terminal::run("cg --solo --seed 1");
    terminal
        .resize(50, 40)
        .press("RROO\rq\rreview\r")
        .wait_for(
            "\n    It tested only 2 different colours. With\n    Yellow as the first peg, YROO would have cost",
        )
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

/// No thread can have a stack this large. That stands in for `ulimit -u`, which does not bind root.
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
#[test]
fn the_answers_are_the_same_where_no_thread_can_start() {
    for arguments in [
        "--solo --seed 1 --length 3",
        "--analyse --length 3",
        "--analyse --length 3 --strategy optimal",
    ] {
        let output = |stack: usize| {
            let run = game()
                .args(arguments.split(' '))
                .env("RUST_MIN_STACK", stack.to_string())
                .write_stdin("ROY\nhint\nquit\nreview\ny\nGBP\nquit\nreview\n")
                .assert()
                .success();
            String::from_utf8(run.get_output().stdout.clone()).unwrap()
        };
        let alone = output(1 << 60);
        assert!(alone.contains("Total"), "{alone}");
        assert_eq!(alone, output(1 << 21));
    }
}
