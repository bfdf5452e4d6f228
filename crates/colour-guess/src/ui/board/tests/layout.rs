//! What stays in view, in windows of every size.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;
use crate::ui::board::draw::Target;

#[test]
fn in_a_small_window_the_keys_give_way_to_the_guesses() {
    let mut playtest = Playtest::against("YRBG");
    playtest.window = Window::from((40, 12));
    playtest.press("rrrr⏎").shows("Esc concede");
    playtest.press("oooo⏎yyyy⏎gggg⏎bbbb⏎pppp⏎");
    playtest.shows("> 7 [.]").shows("1 (R)(R)(R)(R)");
    assert!(!playtest.squeezed().contains("Enterguess"));
}

#[test]
fn a_small_window_scrolls_the_rows_and_pages_a_long_text() {
    let mut playtest = Playtest::new(Contest::TwoPlayers(Length::Fixed), usual_rules(), Some(8));
    playtest.window = Window::from((40, 12));
    playtest
        .press("yrbg⏎rrrr⏎oooo⏎yyyy⏎gggg⏎bbbb⏎pppp⏎eeee⏎")
        .shows("> 8 [.]");
    assert!(!playtest.squeezed().contains("1(R)(R)(R)(R)"));
    playtest.press("⇟").shows("1 (R)(R)(R)(R)");
    playtest.press("t").shows("> 8 (T)[.]");

    let mut playtest = Playtest::against("YRBG");
    playtest.window = Window::from((40, 12));
    let first_part = "4096 combinations still fit.";
    playtest
        .press("=")
        .think()
        .shows(first_part)
        .shows("[Tab: more]");
    playtest.press("⇥").shows("[Tab: from the start]");
    assert!(!playtest.squeezed().contains("4096"));
    playtest.press("⇥").shows(first_part);

    playtest.window = Window::from((39, 12));
    playtest.shows("The board needs a window of 40x12 or more.");
}

#[test]
fn the_wheel_scrolls_the_rows_and_changes_no_peg() {
    let mut playtest = Playtest::new(Contest::Evil, usual_rules(), Some(50));
    playtest.press("r←");
    assert_eq!(
        playtest
            .send(Input::Wheel(-1))
            .frame(ASCII)
            .rows_shown
            .start,
        1
    );
    playtest.send(Input::Wheel(1)).shows("> 1 [R]");
}

#[test]
fn the_notes_and_the_row_in_hand_are_in_view_in_the_smallest_window() {
    for (length, symbols) in [(3, "0123456789"), (8, "ABC")] {
        let alphabet = Alphabet::of_symbols(symbols).unwrap();
        let (mut playtest, _) =
            Playtest::of_puzzle(Rules::new(length, alphabet, Repeats::Allowed).unwrap());
        playtest.window = Window::from((40, 12));
        let frame = playtest.shows("> ? [.]").frame(ASCII);
        let cells = (0..12).flat_map(|y| (0..40).map(move |x| Point { x, y }));
        let is_note = |&cell: &Point| matches!(frame.target_at(cell), Some(Target::Note(..)));
        assert_eq!(cells.filter(is_note).count(), length * symbols.len());
    }
}

#[test]
fn a_small_window_shows_the_row_that_a_clue_or_a_step_cites() {
    let (mut playtest, _) = Playtest::of_puzzle(usual_rules());
    playtest.window = Window::from((40, 12));
    assert!(!playtest.frame(ASCII).rows_shown.contains(&0));
    playtest
        .press("⏎")
        .shows("Fill every hole first. Type, or click the palette.");
    playtest
        .press("?")
        .think()
        .shows("Row 1 has")
        .shows("* 1 (");
    playtest.press("b").shows("> ? (B)[.]");
    playtest
        .press("?")
        .think()
        .shows("Noted: Blue and Purple at least once.");
    playtest
        .press("⎋!")
        .think()
        .shows("1 (R)(G)(O)(E)")
        .press("↓");
    playtest.shows("Step 1 of").shows("* 1 (");
    // No room is kept for verdicts, and no outline runs between the notes.
    playtest.shows("..Y. ..Y. ..Y. ..Y.");
}

#[test]
fn in_a_small_window_the_keys_give_way_to_the_guesses_under_review() {
    let mut playtest = Playtest::against("YRBG");
    playtest.window = Window::from((60, 12));
    playtest
        .press("royg⏎yrgb⏎yrbb⏎yrbt⏎yrbe⏎yrbp⏎yrbg⏎")
        .think();
    playtest
        .press("↑")
        .shows("Guess 1:")
        .shows("7 (Y)(R)(B)(G)");
    playtest.shows("> 1 (R)(O)(Y)(G)");
}

#[test]
fn scrolling_keeps_the_part_of_the_text_and_tab_keeps_the_rows() {
    let mut playtest = Playtest::against("YRBG");
    playtest.window = Window::from((40, 12));
    playtest.press("=").think().press("⇥⇞");
    let rows = playtest
        .shows("[Tab: from the start]")
        .frame(ASCII)
        .rows_shown;
    assert!(!rows.contains(&0));
    assert_eq!(playtest.press("⇥").frame(ASCII).rows_shown, rows);
}

#[test]
fn no_clue_hides_the_answer_row_and_at_80x24_none_hides_any_row() {
    for seed in [337, 9, 48, 600] {
        let (mut playtest, puzzle) = Playtest::of_graded_puzzle(usual_rules(), Grade::Hard, seed);
        for _ in puzzle.working() {
            playtest.press("?").think();
            for columns in [40, 59, 80, 120] {
                for rows in 12..=40 {
                    playtest.window = Window::from((columns, rows));
                    playtest.shows("> ? [.]");
                }
            }
            playtest.window = Window::from((80, 24));
            assert_eq!(playtest.frame(ASCII).rows_shown, 0..puzzle.rows().len() + 1);
        }
    }
}

#[test]
fn a_clue_in_a_long_game_shows_the_guess_that_it_cites_under_the_row_in_hand() {
    let mut playtest = Playtest::new(Contest::TwoPlayers(Length::Fixed), usual_rules(), Some(20));
    playtest.window = Window::from((40, 12));
    playtest
        .press("yrbg⏎tttt⏎yyyy⏎rrrr⏎bbbb⏎gggg⏎ryyy⏎byyy⏎gyyy⏎-o-p-e?")
        .think();
    playtest.shows("There is no Tan: see guess 1.");
    playtest.shows("* 1 (T)(T)(T)(T)").shows("> 9 [.]");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_cover_the_palette_the_score_and_at_first_the_keys_are_in_view(
        window in (40..130_usize, 12..50_usize),
        length in 3..=8_usize,
        colours in 2..=10_usize,
        tries in prop::sample::select(vec![1, 2, 7, 15, 1000]),
        keys in "[0-9 x⌫←→↑↓⇞⇟⇥⏎]{0,30}",
    ) {
        let symbols = &"0123456789"[..colours];
        let rules = Rules::new(length, Alphabet::of_symbols(symbols).unwrap(), Repeats::Allowed);
        prop_assume!(rules.is_ok());
        let mut playtest = Playtest::new(Contest::Solo { seed: 1 }, rules.unwrap(), Some(tries));
        playtest.window = Window::from(window);
        playtest.press(&keys);
        prop_assume!(!playtest.view().is_over);
        let screen = playtest.squeezed();
        prop_assert_eq!(screen.matches("(?)").count(), length);
        let mut in_view = vec!["Bob:0wins".to_owned()];
        if playtest.view().played.len() < 3 {
            in_view.extend(["Enterguess".to_owned(), "Escconcede".to_owned()]);
        }
        in_view.extend(symbols.chars().map(|symbol| format!("({symbol})")));
        for text in in_view {
            prop_assert!(screen.contains(&text), "no {} in {}", text, screen);
        }
        prop_assert!(screen.is_ascii());
    }
}
