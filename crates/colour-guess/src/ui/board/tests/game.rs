//! A game on the board, from its secret to its result.

use super::*;

#[test]
fn a_guess_gets_its_key_pegs_and_the_next_row() {
    Playtest::against("YRBG")
        .shows("(?)(?)(?)(?)")
        .shows("Bob, you have 7 tries for a 4 colour combination.")
        .press("Ygbt⏎")
        .shows("1 (Y)(G)(B)(T) ##o.")
        .shows("> 2 [.]")
        .shows("No win yet, you get 2 Black and 1 White");
}

#[test]
fn a_clue_skips_what_the_player_has_struck_off() {
    let mut playtest = Playtest::against("YRBG");
    playtest.press("ttee⏎-t?").think();
    playtest.shows("There is no Empty: see guess 1.");
}

#[test]
fn a_question_mark_is_always_a_clue_and_other_help_has_its_own_keys() {
    let mut playtest = Playtest::against("YRBG");
    playtest
        .press("ttee⏎?")
        .think()
        .shows("There is no Tan: see guess 1.");
    playtest
        .press("?")
        .think()
        .shows("There is no Empty: see guess 1.");
    // Six colours are left for each of four places.
    playtest
        .press("=")
        .think()
        .shows("1296 combinations still fit.");
    playtest.press("+").shows("Thinking...");
    playtest.think().shows("(1296 combinations still fit)");
    playtest
        .press("+")
        .think()
        .shows("(1296 combinations still fit)");
    playtest
        .press("yrbg⏎")
        .think()
        .press("↓")
        .shows("1 hint, 2 clues and 1 look");
}

#[test]
fn no_stray_key_concedes() {
    for stray in "⎋qQ!".chars() {
        for next in "⎋qQyY⏎ ".chars() {
            let mut playtest = Playtest::against("YRBG");
            playtest.press(&format!("{stray}{next}"));
            assert!(!playtest.view().is_over);
        }
    }
    Playtest::against("YRBG")
        .press("⎋")
        .shows("Press ! to concede this game")
        .press("!")
        .shows("(Y)(R)(B)(G)")
        .shows("You concede.")
        .shows("Bob: 0 wins and 1 loss");
}

#[test]
fn a_match_changes_places_and_is_not_left_by_one_key_in_mid_round() {
    let mut playtest = Playtest::of(Contest::Match(Coaching::Off));
    playtest.shows("Ann, type a secret of 4 colours for Bob");
    playtest
        .press("royg⏎?")
        .think()
        .shows("Hints and clues are off.");
    playtest
        .press("rrrr⏎royg⏎")
        .think()
        .shows("Score: Ann 2, Bob 0")
        .shows("Bob sets next");
    assert_eq!(
        playtest.press("n").shows("Press ! to leave").flow,
        Flow::Continue
    );
    playtest
        .press("x ")
        .shows("Bob, type a secret of 4 colours for Ann");
    playtest
        .press("bbbb⏎⎋!")
        .think()
        .shows("Score: Ann 2, Bob 8")
        .shows("Play another round?");
    assert_eq!(playtest.press("n").flow, Flow::Leave);
}

#[test]
fn the_right_button_holds_a_peg_and_a_click_on_a_row_reads_its_verdict() {
    use Button::{Left, Right};
    let mut playtest = Playtest::against("YRBG");
    playtest
        .press("trbe")
        .click(Right, "( R ) ( B )")
        .press("⏎");
    playtest.shows("> 2 [.](R*)..");
    playtest
        .click(Right, "( B ) ( E )")
        .shows("> 2 [.](R*)(B*).");
    playtest.click(Left, "( T ) ( R )");
    playtest.shows("Guess 1 gets its verdict when the game is over.");
    playtest.press("yg⏎").think();
    playtest.click(Left, "( T ) ( R )").shows("Guess 1:");
    playtest.click(Left, "# # # #").shows("Guess 2:");
    playtest.click(Left, "Space").shows("type a secret");
}
