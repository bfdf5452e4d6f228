//! The row in hand.

use super::*;

#[test]
fn a_row_is_edited_with_the_usual_keys() {
    let mut playtest = Playtest::against("YRBG");
    playtest.press("royg⌫").shows("(R)(O)(Y)[.]");
    playtest.press("←←b").shows("(R)(B)[Y].");
    playtest.press("↓").shows("(R)(B)[G].");
    playtest.press("↑↑").shows("(R)(B)[O].");
    playtest.press("⌦→→→→").shows("(R)(B).[.]");
    playtest.press("⌫").shows("(R)[.]..");
}

#[test]
fn a_slip_is_explained_and_costs_no_try() {
    let mut playtest = Playtest::against("YRBG");
    playtest.press("x").shows("'x' is not in the palette.");
    playtest.press("r⏎").shows("Fill every hole first.");
    playtest.press(" ").shows("Move to a peg with the arrows.");
    playtest.press("rrrr").shows("(R)(R)(R)(R)");
    playtest.press("r").shows("That is the end of the row.");
    playtest
        .press("⌫r⏎rrrr⏎")
        .shows("you already tried RRRR as guess 1");
    assert_eq!(playtest.view().played.len(), 1);

    let rules = Rules::new(3, Alphabet::STANDARD, Repeats::Forbidden).unwrap();
    Playtest::new(Contest::Evil, rules, None)
        .shows("I keep changing it")
        .press("ror⏎")
        .shows("Not counted: Red is there more than once")
        .shows("> 1 (R)(O)(R)");
}

#[test]
fn a_held_peg_goes_to_the_next_row_and_typing_steps_over_it() {
    Playtest::against("YRBG")
        .press("trtt←←← ⏎")
        .shows("> 2 [.](R*)..")
        .press("bbb")
        .shows("> 2 (B)(R*)(B)(B)")
        .press("←←← ⏎")
        .shows("> 3 [.]...");
}

#[test]
fn typing_a_whole_combination_plays_it_whatever_the_row_held() {
    // Each is what was done to the row before, and what must then be shown for the next one.
    for (before, next_row) in [
        ("g← ", "> 2 (G*)[.].."),
        ("t← ", "> 2 [.]..."),
        ("gr← ←← ", "> 2 (G*)(R*)[.]."),
        ("tt←", "> 2 [.]..."),
    ] {
        let mut playtest = Playtest::against("YRBG");
        playtest.press(before).press("→→grpp⏎");
        playtest.shows("1 (G)(R)(P)(P)").shows(next_row);
    }
}

#[test]
fn a_row_that_lost_a_letter_is_not_played_at_the_first_enter() {
    for (keys, row) in [
        ("tgrpp", "(T)(G)(R)(P)"),
        ("grppt", "(G)(R)(P)(P)"),
        ("g← →rxpp", "(G)(R)(P)(P)"),
        ("gr← ←← →→tpp", "(G)(R)(T)(P)"),
    ] {
        let mut playtest = Playtest::against("YRBG");
        playtest
            .press(keys)
            .press("⏎")
            .shows("Not counted: some of what you typed");
        assert!(playtest.view().played.is_empty());
        playtest
            .press("⏎")
            .shows(&format!("1 {row}"))
            .shows("No win yet");
    }
}

#[test]
fn a_colour_is_struck_off_until_it_is_put_back() {
    let mut playtest = Playtest::against("YRBG");
    playtest.press("-").shows("Type what to strike off");
    playtest.press("r").shows("-R- Red");
    playtest.press("↓").shows("> 1 [O]");
    playtest.press("-R").shows("(R) Red");
}

#[test]
fn symbols_that_are_also_commands_place_pegs() {
    let alphabet = Alphabet::of_symbols("QYN0").unwrap();
    let rules = Rules::new(4, alphabet, Repeats::Allowed).unwrap();
    Playtest::new(Contest::TwoPlayers(Length::Fixed), rules, None)
        .press("qyn0⏎qyn0⏎")
        .shows("Bob wins!");
}

#[test]
fn a_click_too_many_changes_no_peg_and_holds_up_no_guess() {
    let mut playtest = Playtest::against("YRBG");
    playtest.press("g← →");
    for colour in ["Red", "Tan", "Tan", "Empty"] {
        playtest.click(Button::Left, colour);
    }
    playtest.shows("That is the end of the row.");
    playtest.press("⏎").shows("1 (G)(R)(T)(T) #o..");
}
