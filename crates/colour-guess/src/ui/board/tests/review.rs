//! Looking back on a game.

use super::*;

#[test]
fn no_letter_of_a_peg_wipes_the_review() {
    let mut playtest = Playtest::against("YRBG");
    playtest.press("yrbg⏎").think().press("y");
    playtest.shows("That game is over. Play another game? (Space/Esc)");
    playtest.press("Yroygbpte⏎").shows("Bob wins!");

    let rules = Rules::new(3, Alphabet::of_symbols("QYN").unwrap(), Repeats::Allowed).unwrap();
    let mut playtest = Playtest::new(Contest::Evil, rules, None);
    playtest.press("⎋!").think();
    for letter in ["q", "y", "n"] {
        assert_eq!(
            playtest.press(letter).shows("That game is over.").flow,
            Flow::Continue
        );
    }
}

#[test]
fn a_guess_of_the_review_is_tried_again_and_the_tally_stays() {
    let mut playtest = Playtest::against("YRBG");
    playtest.press("yrgb⏎tttt⏎yrbg⏎").think();
    playtest.press("↑↑").shows("Enter try again").press("⏎");
    playtest
        .shows("You are back before guess 2. Look for a better one than TTTT")
        .shows("(?)(?)(?)(?)");
    playtest.shows("1 (Y)(R)(G)(B) ##oo").shows("> 2 [.]");
    playtest
        .press("?")
        .shows("Try any guess, and it is priced at once.");
    for guess in ["yrbg⏎", "ryGB⏎"] {
        playtest.press(guess).shows("Thinking...").think();
        playtest.shows("That is better than TTTT").shows("> 2 [.]");
    }
    playtest.press("⎋").shows("Guess 2: Learnt nothing");
    playtest
        .shows("3 (Y)(R)(B)(G) ####")
        .shows("Bob: 1 win and 0 losses");
}

#[test]
fn verdicts_stand_beside_the_rows_at_the_end() {
    let mut playtest = Playtest::against("YRBG");
    playtest
        .press("yrgb⏎ttte⏎etet⏎yrbg⏎⏎")
        .shows("Going over the game...");
    playtest
        .think()
        .shows("3 (E)(T)(E)(T) .... | Learnt nothing");
    playtest.shows("Play another game?");
    playtest
        .press("↑↑↑")
        .shows("Guess 3: Learnt nothing, cost 1.00. 6 of 6 left.");
    assert_eq!(playtest.press("n").flow, Flow::Leave);
}

#[test]
fn one_key_tries_the_worst_guess_again_with_no_better_one_shown() {
    let mut playtest = Playtest::against("YRBG");
    playtest.press("yrgb⏎yrgg⏎tttt⏎yrbg⏎").think();
    let better = playtest.view().verdicts[2].advised.guess.to_string();
    assert!(!playtest.squeezed().contains(&better));
    playtest.shows("< retry worst guess").press("<");
    playtest
        .shows("You are back before guess 3. Look for a better one than TTTT")
        .shows("(?)(?)(?)(?)");
    assert!(!playtest.squeezed().contains(&better));
    playtest.press("⎋").shows("Bob wins!");
    playtest.click(Button::Left, "retry worst").shows("> 3 [.]");
}

#[test]
fn a_game_without_a_poor_guess_offers_none_to_retry() {
    // With three colours in three places, one opening is as good as another.
    let rules = Rules::new(3, Alphabet::standard(3).unwrap(), Repeats::Forbidden).unwrap();
    for keys in ["roy⏎roy⏎", "roy⏎⎋!"] {
        let mut playtest = Playtest::new(Contest::TwoPlayers(Length::Fixed), rules, None);
        playtest
            .press(keys)
            .think()
            .press("<")
            .shows("Play another game?");
        assert!(!playtest.squeezed().contains("retry"));
    }
}

/// After these guesses, five combinations fit.
const TO_AN_ENDGAME: &str = "royg⏎bbpp⏎ropt⏎rtpg⏎roop⏎";

#[test]
fn an_endgame_is_shown_whole_on_one_screen() {
    let mut playtest = Playtest::against("ROOP");
    playtest.press(TO_AN_ENDGAME).think().press("↑↑↑↑");
    playtest
        .shows("Replies to RTPG: 1B 1W: RORP ROOP ROEP  2B 1W: TOPG  4B 0W: RTPG (wins)")
        .shows("Replies to RROR, the best guess: 0B 1W: TOPG")
        .shows("2B 0W: ROOP");
}

#[test]
fn a_fall_in_the_chance_is_called_that() {
    let mut playtest = Playtest::against("TEBE");
    playtest.press("rrrr⏎oooo⏎yyyy⏎gggg⏎⎋!").think();
    playtest.shows("Blunder chance -42%");
}

#[test]
fn a_retry_shows_what_fits_and_the_split_of_each_attempt() {
    let mut playtest = Playtest::against("ROOP");
    playtest.press(TO_AN_ENDGAME).think().press("↑↑↑↑⏎");
    playtest.shows("= what fits").press("ro=").think();
    playtest.shows("They are RORP ROOP ROEP RTPG TOPG.");
    playtest
        .press("ep⏎")
        .think()
        .shows("Replies to ROEP: 1B 1W: RTPG TOPG  3B 0W: RORP ROOP");
    assert!(!playtest.squeezed().contains("RROR"));
}
