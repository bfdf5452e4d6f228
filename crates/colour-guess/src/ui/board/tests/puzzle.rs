//! A puzzle on the board.

use super::*;

#[test]
fn a_puzzle_shows_its_rows_and_notes_in_which_a_colour_is_struck_from_one_place() {
    let (mut playtest, puzzle) = Playtest::of_puzzle(usual_rules());
    playtest
        .shows("Puzzle 7, easy")
        .shows("Exactly one combination fits");
    for (number, row) in (1..).zip(puzzle.rows()) {
        let pegs = row.guess.pegs().map(|peg| format!("({})", peg.letter()));
        let reply = "#".repeat(row.reply.black) + &"o".repeat(row.reply.white);
        playtest.shows(&format!(
            "{number} {} {reply:.<4}",
            pegs.collect::<String>()
        ));
    }
    playtest
        .shows("ROYG ROYG ROYG ROYG")
        .shows("BPTE BPTE BPTE BPTE");
    playtest
        .press("→/")
        .shows("Type what to strike from the notes");
    playtest.press("o").shows("ROYG R-YG ROYG ROYG");
    playtest
        .press("-t")
        .shows("BP-E BP-E BP-E BP-E")
        .shows("-T-");
    playtest
        .click(Button::Right, "-YG")
        .shows("ROYG ROYG ROYG ROYG");
    playtest
        .click(Button::Right, "YG")
        .shows("ROYG ROYG ROYG RO-G");
    playtest.click(Button::Left, "BP").shows("> ? ...[B]");
    playtest.press("=").shows("A puzzle has only clues");
}

#[test]
fn clues_tighten_the_notes_until_they_spell_the_answer_and_the_review_gives_each_step() {
    let (mut playtest, puzzle) = Playtest::of_puzzle(usual_rules());
    let steps = puzzle.working();
    for step in &steps {
        playtest.press("?").think();
        playtest.shows(&crate::ui::words::puzzle::step(step));
        assert_eq!(playtest.view().notes(), Some(step.notes));
        for number in step.rows() {
            playtest.shows(&format!("* {number} ("));
        }
    }
    let notes_on = |letters: &str| -> String {
        let kept = |peg: char| letters.replace(|letter| letter != peg, ".");
        puzzle.secret().to_string().chars().map(kept).collect()
    };
    playtest.shows(&notes_on("ROYG")).shows(&notes_on("BPTE"));

    playtest.press(&format!("{}⏎", puzzle.secret())).think();
    playtest
        .shows("Solved")
        .shows("Down shows the reasoning.")
        .shows("Play the next puzzle?");
    playtest
        .press("↓")
        .shows(&format!("Step 1 of {}.", steps.len()));
    assert_eq!(playtest.view().notes(), Some(steps[0].notes));
    playtest.press(" ").think();
    playtest
        .shows("Puzzle 8, easy")
        .shows("ROYG ROYG ROYG ROYG");
}

#[test]
fn a_wrong_answer_is_told_its_row_and_the_third_ends_the_puzzle() {
    let (mut playtest, puzzle) = Playtest::of_puzzle(usual_rules());
    // A row's own guess would get four Black, so it is never the answer.
    let wrong = |index: usize| format!("{}⏎", puzzle.rows()[index].guess);
    playtest
        .press(&wrong(0))
        .shows("contradicts row 1")
        .shows("* 1 (");
    playtest
        .press(&wrong(0))
        .shows("Not counted: you gave that answer before.");
    playtest.shows("You have 2 answers left.");
    playtest.press(&wrong(1)).press(&wrong(2)).think();
    playtest
        .shows("contradicts row")
        .shows(&format!("The combination was {}.", puzzle.secret()));
    assert_eq!(playtest.squeezed().matches("contradicts").count(), 1);
}

#[test]
fn a_colour_that_the_clues_have_settled_is_no_longer_struck_off() {
    let (mut playtest, puzzle) = Playtest::of_puzzle(usual_rules());
    playtest.press("-t").shows("-T- Tan");
    for _ in puzzle.working() {
        playtest.press("?").think();
    }
    assert_eq!(puzzle.secret().to_string(), "PBTB");
    playtest.shows("(+T+) Tan");
}

#[test]
fn a_colour_is_marked_as_present_by_key_and_is_never_struck_off_as_well() {
    let (mut playtest, _) = Playtest::of_puzzle(usual_rules());
    playtest.shows("+ is present").press("+");
    playtest.shows("Type what to mark as present");
    playtest.press("b").shows("(+B+) Blue").shows("> ? [.]...");
    playtest.press("-b").shows("-B- Blue");
    playtest.press("-b").shows("(B) Blue");
    playtest.press("-b+b").shows("(+B+) Blue");
    playtest.shows("BPTE BPTE BPTE BPTE");
    playtest.press("+b").shows("(B) Blue");
    playtest.window = Window::from((40, 12));
    playtest.press("+b").shows("(G) +B+ (P)");
}

#[test]
fn the_right_button_goes_round_the_marks_and_keeps_a_strike_from_one_place() {
    let (mut playtest, _) = Playtest::of_puzzle(usual_rules());
    playtest.press("/b");
    for mark in ["-B- Blue", "(+B+) Blue", "(B) Blue"] {
        playtest.click(Button::Right, "Blue").shows(mark);
    }
    playtest.shows("-PTE BPTE BPTE BPTE");
}

#[test]
fn a_clue_passes_over_colours_that_are_rightly_marked_as_present() {
    // The second step is that Blue and Purple are there. Yellow is not.
    for (marks, step) in [("+b", 1), ("+b+y", 1), ("+b+p", 2)] {
        let (mut playtest, puzzle) = Playtest::of_puzzle(usual_rules());
        playtest.press("?").think().press(marks).press("?").think();
        playtest.shows(&crate::ui::words::puzzle::step(&puzzle.working()[step]));
    }
}
