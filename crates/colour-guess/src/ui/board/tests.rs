//! The board, played without a terminal.

use proptest::prelude::*;
use term_util::{Glyphs, Look, Styling};

use super::keys::Key;
use super::layout::Window;
use super::state::{Board, Flow};
use super::view;
use crate::rules::tests::seeded;
use crate::rules::{Alphabet, Repeats, Rules};
use crate::session::{Coaching, Contest, Length, Session, Settings, Stage};

const ASCII: Look = Look {
    styling: Styling::Plain,
    glyphs: Glyphs::Ascii,
};

struct Sitting {
    board: Board,
    window: Window,
    flow: Flow,
}

impl Sitting {
    fn new(contest: Contest, rules: Rules, tries: Option<usize>) -> Self {
        let settings = Settings {
            contest,
            rules,
            tries,
        };
        let names = if settings.is_match() {
            vec!["Ann".into(), "Bob".into()]
        } else {
            vec!["Bob".into()]
        };
        Self {
            board: Board::new(Session::new(settings, names)),
            window: Window::from((80, 24)),
            flow: Flow::Continue,
        }
    }

    fn of(contest: Contest) -> Self {
        let rules = Rules::new(4, Alphabet::STANDARD, Repeats::Allowed).unwrap();
        Self::new(contest, rules, None)
    }

    fn against(secret: &str) -> Self {
        let mut sitting = Self::of(Contest::TwoPlayers(Length::Fixed));
        sitting.press(secret).press("⏎");
        sitting
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars().map(key_for) {
            let shown = view::draw(&self.board, self.window, ASCII).tries_shown;
            self.flow = self.board.press(key, shown);
        }
        self
    }

    fn think(&mut self) -> &mut Self {
        assert!(self.board.is_thinking());
        self.board.think();
        self
    }

    fn screen_in(&self, look: Look) -> String {
        let canvas = view::draw(&self.board, self.window, look).canvas;
        look.paint_rows(&canvas).collect::<Vec<_>>().join("\n")
    }

    /// Spaces and line ends are left out, so that a test holds at any size of peg.
    fn squeezed(&self) -> String {
        self.screen_in(ASCII).replace([' ', '\n'], "")
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(
            self.squeezed().contains(&text.replace(' ', "")),
            "no {text:?} in\n{}",
            self.screen_in(ASCII)
        );
        self
    }
}

fn key_for(sign: char) -> Key {
    match sign {
        '⏎' => Key::Enter,
        '⎋' => Key::Escape,
        '⇥' => Key::Tab,
        '⌫' => Key::Backspace,
        '⌦' => Key::Delete,
        '←' => Key::Left,
        '→' => Key::Right,
        '↑' => Key::Up,
        '↓' => Key::Down,
        '⇞' => Key::PageUp,
        '⇟' => Key::PageDown,
        _ => Key::Character(sign),
    }
}

#[test]
fn a_guess_gets_its_key_pegs_and_the_next_row() {
    Sitting::against("YRBG")
        .shows("(?)(?)(?)(?)")
        .shows("Bob, you have 7 tries for a 4 colour combination.")
        .press("Ygbt⏎")
        .shows("1 (Y)(G)(B)(T) ##o.")
        .shows("> 2 [.]")
        .shows("No win yet, you get 2 Black and 1 White");
}

#[test]
fn a_row_is_edited_with_the_usual_keys() {
    let mut sitting = Sitting::against("YRBG");
    sitting.press("royg⌫").shows("(R)(O)(Y)[.]");
    sitting.press("←←b").shows("(R)(B)[Y].");
    sitting.press("↓").shows("(R)(B)[G].");
    sitting.press("↑↑").shows("(R)(B)[O].");
    sitting.press("⌦→→→→").shows("(R)(B).[.]");
    sitting.press("⌫").shows("(R)[.]..");
}

#[test]
fn a_slip_is_explained_and_costs_no_try() {
    let mut sitting = Sitting::against("YRBG");
    sitting.press("x").shows("'x' is not in the palette.");
    sitting.press("r⏎").shows("Fill every hole first.");
    sitting.press(" ").shows("Move to a peg with the arrows.");
    sitting.press("rrrr").shows("That is the end of the row.");
    sitting
        .press("⏎rrrr⏎")
        .shows("you already tried RRRR as guess 1");
    assert_eq!(sitting.board.session.game().turns().len(), 1);

    let rules = Rules::new(3, Alphabet::STANDARD, Repeats::Forbidden).unwrap();
    Sitting::new(Contest::Evil, rules, None)
        .shows("I keep changing it")
        .press("ror⏎")
        .shows("Not counted: Red is there more than once")
        .shows("> 1 (R)(O)(R)");
}

#[test]
fn a_held_peg_goes_to_the_next_row_and_typing_steps_over_it() {
    Sitting::against("YRBG")
        .press("trtt←←← ⏎")
        .shows("> 2 [.](R*)..")
        .press("bbb")
        .shows("> 2 (B)(R*)(B)(B)")
        .press("←←← ⏎")
        .shows("> 3 [.]...");
}

#[test]
fn a_colour_is_struck_off_until_it_is_put_back() {
    let mut sitting = Sitting::against("YRBG");
    sitting.press("-").shows("Type the colour to strike off");
    sitting.press("r").shows("-R- Red");
    sitting.press("↓").shows("> 1 [O]");
    sitting.press("-R").shows("(R) Red");
}

#[test]
fn a_question_mark_gives_a_clue_and_then_one_hint() {
    let mut sitting = Sitting::against("YRBG");
    sitting
        .press("tttt⏎?")
        .shows("There is no Tan: see guess 1.");
    sitting.press("?").shows("Thinking...");
    // Seven colours are left for each of four places.
    sitting.think().shows("(2401 combinations still fit)");
    sitting.press("??").shows("(2401 combinations still fit)");
    sitting
        .press("yrbg⏎")
        .think()
        .press("↓")
        .shows("1 hint and 1 clue");
}

#[test]
fn no_stray_key_concedes() {
    for stray in "⎋qQ!".chars() {
        for next in "⎋qQyY⏎ ".chars() {
            let mut sitting = Sitting::against("YRBG");
            sitting.press(&format!("{stray}{next}"));
            assert_eq!(sitting.board.session.stage(), Stage::Guessing);
        }
    }
    Sitting::against("YRBG")
        .press("⎋")
        .shows("Press ! to concede this game")
        .press("!")
        .shows("(Y)(R)(B)(G)")
        .shows("You concede.")
        .shows("Bob: 0 wins and 1 loss");
}

#[test]
fn symbols_that_are_also_commands_place_pegs() {
    let alphabet = Alphabet::of_symbols("QYN0").unwrap();
    let rules = Rules::new(4, alphabet, Repeats::Allowed).unwrap();
    Sitting::new(Contest::TwoPlayers(Length::Fixed), rules, None)
        .press("qyn0⏎qyn0⏎")
        .shows("Bob wins!");
}

#[test]
fn the_screen_is_the_same_whatever_is_typed_under_the_cover() {
    let coloured = Look {
        styling: Styling::Coloured,
        glyphs: Glyphs::Unicode,
    };
    let screens = |keys: &str| -> Vec<String> {
        let mut sitting = Sitting::of(Contest::TwoPlayers(Length::Fixed));
        keys.chars()
            .map(|key| sitting.press(&key.to_string()).screen_in(coloured))
            .collect()
    };
    assert_eq!(screens("ROXG⏎ROYG⏎"), screens("ZEEE⏎TTPB⏎"));
    Sitting::against("ROYGB").shows("Try again: the combination has 4 colours, not 5.");
}

#[test]
fn verdicts_stand_beside_the_rows_at_the_end() {
    let mut sitting = Sitting::against("YRBG");
    sitting
        .press("tttt⏎ttte⏎etet⏎yrbg⏎⏎")
        .shows("Going over the game...");
    sitting
        .think()
        .shows("3 (E)(T)(E)(T) .... | Learnt nothing");
    sitting.shows("Play another game? (Y/N)");
    sitting.press("↑↑↑").shows("Guess 3: Learnt nothing.");
    assert_eq!(sitting.press("n").flow, Flow::Leave);
}

#[test]
fn a_match_changes_places_and_is_not_left_by_one_key_in_mid_round() {
    let mut sitting = Sitting::of(Contest::Match(Coaching::Off));
    sitting.shows("Ann, type a secret of 4 colours for Bob");
    sitting.press("royg⏎?").shows("Hints and clues are off.");
    sitting
        .press("rrrr⏎royg⏎")
        .think()
        .shows("Score: Ann 2, Bob 0")
        .shows("Bob sets next.");
    assert_eq!(
        sitting.press("n").shows("Press ! to leave").flow,
        Flow::Continue
    );
    sitting
        .press("x ")
        .shows("Bob, type a secret of 4 colours for Ann");
    sitting
        .press("bbbb⏎⎋!")
        .think()
        .shows("Score: Ann 2, Bob 8")
        .shows("Play another round?");
    assert_eq!(sitting.press("n").flow, Flow::Leave);
}

#[test]
fn a_small_window_scrolls_the_rows_and_pages_a_long_text() {
    let mut sitting = Sitting::against("YRBG");
    sitting.window = Window::from((40, 12));
    sitting
        .press("rrrr⏎oooo⏎yyyy⏎gggg⏎bbbb⏎pppp⏎")
        .shows("> 7 [.]");
    assert!(!sitting.squeezed().contains("1(R)(R)(R)(R)"));
    sitting.press("⇟").shows("1 (R)(R)(R)(R)");
    sitting.press("t").shows("> 7 (T)[.]");
    sitting
        .press("ttt⏎")
        .think()
        .press("↓")
        .shows("Total cost")
        .shows("[Tab: more]");
    assert!(!sitting.press("⇥").squeezed().contains("Totalcost"));
    let later_parts: String = (0..4).map(|_| sitting.press("⇥").squeezed()).collect();
    assert!(later_parts.contains("[Tab:fromthestart]") && later_parts.contains("Totalcost"));

    sitting.window = Window::from((39, 12));
    sitting.shows("The board needs a window of 40x12 or more.");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_cover_the_palette_the_score_and_the_keys_are_always_in_view(
        window in (40..130_usize, 12..50_usize),
        length in 3..=8_usize,
        colours in 2..=10_usize,
        tries in prop::sample::select(vec![1, 2, 7, 15, 1000]),
        keys in "[0-9 x⌫←→↑↓⇞⇟⇥⏎]{0,30}",
    ) {
        let symbols = &"0123456789"[..colours];
        let rules = Rules::new(length, Alphabet::of_symbols(symbols).unwrap(), Repeats::Allowed);
        prop_assume!(rules.is_ok());
        let mut sitting = Sitting::new(Contest::Solo { seed: 1 }, rules.unwrap(), Some(tries));
        sitting.window = Window::from(window);
        sitting.press(&keys);
        prop_assume!(sitting.board.session.stage() == Stage::Guessing);
        prop_assert_eq!(sitting.squeezed().matches("(?)").count(), length);
        sitting.shows("Bob: 0 wins").shows("Enter guess").shows("Esc concede");
        for symbol in symbols.chars() {
            sitting.shows(&format!("({symbol})"));
        }
        prop_assert!(sitting.screen_in(ASCII).is_ascii());
    }
}
