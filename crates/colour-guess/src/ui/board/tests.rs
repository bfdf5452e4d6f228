//! The board, played without a terminal.

use anstyle::{Ansi256Color, Color};
use crossterm::event::{KeyCode, MouseButton};
use proptest::prelude::*;
use term_util::{ColourDepth, Glyphs, Input, Look, Point, Styling};

use super::draw;
use super::draw::Target;
use super::input::{Flow, respond};
use super::layout::Window;
use super::state::{Board, Work};
use crate::puzzle::{Grade, Puzzle};
use crate::rules::{Alphabet, Repeats, Rules};
use crate::session::{Coaching, Contest, Length, Session, Settings, Stage};
use crate::testing::seeded;

const ASCII: Look = Look {
    styling: Styling::Plain,
    glyphs: Glyphs::Ascii,
};

const COLOURED: Look = Look {
    styling: Styling::Coloured,
    glyphs: Glyphs::Unicode,
};

struct Playtest {
    board: Board,
    window: Window,
    flow: Flow,
}

impl Playtest {
    fn new(contest: Contest, rules: Rules, tries: Option<usize>) -> Self {
        let settings = Settings {
            contest,
            rules,
            tries,
            is_daily: false,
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
        Self::new(contest, usual_rules(), None)
    }

    fn of_puzzle(rules: Rules) -> Self {
        let contest = Contest::Puzzle {
            seed: 7,
            grade: Grade::Easy,
        };
        let mut playtest = Self::new(contest, rules, None);
        assert!(matches!(playtest.board.work, Some(Work::MakePuzzle)));
        playtest.shows("Making a puzzle...").think();
        playtest
    }

    fn puzzle(&self) -> Puzzle {
        self.board.session.puzzle().unwrap().puzzle().clone()
    }

    fn against(secret: &str) -> Self {
        let mut playtest = Self::of(Contest::TwoPlayers(Length::Fixed));
        playtest.press(secret).press("⏎");
        playtest
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars().map(key_for) {
            self.send(Input::Key(key.into()));
        }
        self
    }

    /// Clicks on the last place where `text` begins.
    #[track_caller]
    fn click(&mut self, button: MouseButton, text: &str) -> &mut Self {
        let screen = self.screen_in(ASCII);
        let start = screen
            .rfind(text)
            .unwrap_or_else(|| panic!("no {text:?} in\n{screen}")) as i64;
        let columns = self.window.columns + 1;
        self.send(Input::Click(
            button,
            Point {
                x: start % columns,
                y: start / columns,
            },
        ))
    }

    fn send(&mut self, input: Input) -> &mut Self {
        let frame = self.frame(ASCII);
        self.flow = respond(&mut self.board, &input, &frame);
        self
    }

    fn think(&mut self) -> &mut Self {
        assert!(self.board.work.is_some());
        self.board.do_work().unwrap();
        self
    }

    fn frame(&self, look: Look) -> draw::Frame {
        draw::screen(&self.board, self.window, look, ColourDepth::Indexed)
    }

    fn screen_in(&self, look: Look) -> String {
        let canvas = self.frame(look).canvas;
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

fn usual_rules() -> Rules {
    Rules::new(4, Alphabet::STANDARD, Repeats::Allowed).unwrap()
}

fn key_for(sign: char) -> KeyCode {
    match sign {
        '⏎' => KeyCode::Enter,
        '⎋' => KeyCode::Esc,
        '⇥' => KeyCode::Tab,
        '⌫' => KeyCode::Backspace,
        '⌦' => KeyCode::Delete,
        '←' => KeyCode::Left,
        '→' => KeyCode::Right,
        '↑' => KeyCode::Up,
        '↓' => KeyCode::Down,
        '⇞' => KeyCode::PageUp,
        '⇟' => KeyCode::PageDown,
        _ => KeyCode::Char(sign),
    }
}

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
    assert_eq!(playtest.board.session.game().turns().len(), 1);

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
        assert!(playtest.board.session.game().turns().is_empty());
        playtest
            .press("⏎")
            .shows(&format!("1 {row}"))
            .shows("No win yet");
    }
}

#[test]
fn a_clue_skips_what_the_player_has_struck_off() {
    let mut playtest = Playtest::against("YRBG");
    playtest.press("ttee⏎-t?").think();
    playtest.shows("There is no Empty: see guess 1.");
}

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
fn a_colour_is_struck_off_until_it_is_put_back() {
    let mut playtest = Playtest::against("YRBG");
    playtest.press("-").shows("Type what to strike off");
    playtest.press("r").shows("-R- Red");
    playtest.press("↓").shows("> 1 [O]");
    playtest.press("-R").shows("(R) Red");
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
            assert_eq!(playtest.board.session.stage(), Stage::Guessing);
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
fn symbols_that_are_also_commands_place_pegs() {
    let alphabet = Alphabet::of_symbols("QYN0").unwrap();
    let rules = Rules::new(4, alphabet, Repeats::Allowed).unwrap();
    Playtest::new(Contest::TwoPlayers(Length::Fixed), rules, None)
        .press("qyn0⏎qyn0⏎")
        .shows("Bob wins!");
}

#[test]
fn the_screen_is_the_same_whatever_is_typed_under_the_cover() {
    let screens = |keys: &str| -> Vec<String> {
        let mut playtest = Playtest::of(Contest::TwoPlayers(Length::Fixed));
        keys.chars()
            .map(|key| playtest.press(&key.to_string()).screen_in(COLOURED))
            .collect()
    };
    assert_eq!(screens("ROXG⏎ROYG⏎"), screens("ZEEE⏎TTPB⏎"));
    Playtest::against("ROYGB").shows("Try again: the combination has 4 colours, not 5.");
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
        .shows("Guess 3: Learnt nothing, 6 of 6 left.");
    assert_eq!(playtest.press("n").flow, Flow::Leave);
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
fn the_palette_the_holes_and_the_reply_take_clicks_at_each_size_of_peg() {
    use MouseButton::{Left, Right};
    for (window, tan, fourth_hole, reply) in [
        ((40, 12), "(T)", ".   . . . . ", "guess  |"),
        ((80, 24), "Tan", ".    . . . . ", "guess   |"),
        ((100, 45), "Tan", ".     . . . . ", "guess   |"),
    ] {
        let mut playtest = Playtest::against("YRBG");
        playtest.window = Window::from(window);
        playtest.click(Left, fourth_hole).click(Left, tan);
        playtest.shows("> 1 ...(T)").press("←←←←yrb");
        playtest.click(Left, reply).shows("1 (Y)(R)(B)(T) ###.");
        playtest.click(Right, tan).shows("-T-");
    }
}

#[test]
fn the_right_button_holds_a_peg_and_a_click_on_a_row_reads_its_verdict() {
    use MouseButton::{Left, Right};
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

#[test]
fn a_click_too_many_changes_no_peg_and_holds_up_no_guess() {
    let mut playtest = Playtest::against("YRBG");
    playtest.press("g← →");
    for colour in ["Red", "Tan", "Tan", "Empty"] {
        playtest.click(MouseButton::Left, colour);
    }
    playtest.shows("That is the end of the row.");
    playtest.press("⏎").shows("1 (G)(R)(T)(T) #o..");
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
fn a_puzzle_shows_its_rows_and_notes_in_which_a_colour_is_struck_from_one_place() {
    let mut playtest = Playtest::of_puzzle(usual_rules());
    playtest
        .shows("Puzzle 7, easy")
        .shows("Exactly one combination fits");
    for (number, row) in (1..).zip(playtest.puzzle().rows()) {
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
        .click(MouseButton::Right, "-YG")
        .shows("ROYG ROYG ROYG ROYG");
    playtest
        .click(MouseButton::Right, "YG")
        .shows("ROYG ROYG ROYG RO-G");
    playtest.click(MouseButton::Left, "BP").shows("> ? ...[B]");
    playtest.press("+").think().shows("A puzzle has only clues");
}

#[test]
fn clues_tighten_the_notes_until_they_spell_the_answer_and_the_review_gives_each_step() {
    let mut playtest = Playtest::of_puzzle(usual_rules());
    let puzzle = playtest.puzzle();
    let steps = puzzle.working();
    for step in &steps {
        playtest.press("?").think();
        playtest.shows(&crate::ui::words::puzzle::step(step));
        assert_eq!(playtest.board.notes(), Some(step.notes));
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
    assert_eq!(playtest.board.notes(), Some(steps[0].notes));
    playtest.press(" ").think();
    playtest
        .shows("Puzzle 8, easy")
        .shows("ROYG ROYG ROYG ROYG");
}

#[test]
fn a_wrong_answer_is_told_its_row_and_the_third_ends_the_puzzle() {
    let mut playtest = Playtest::of_puzzle(usual_rules());
    let puzzle = playtest.puzzle();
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
fn the_notes_and_the_row_in_hand_are_in_view_in_the_smallest_window() {
    for (length, symbols) in [(3, "0123456789"), (8, "ABC")] {
        let alphabet = Alphabet::of_symbols(symbols).unwrap();
        let mut playtest =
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
    let mut playtest = Playtest::of_puzzle(usual_rules());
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
fn a_colour_that_the_clues_have_settled_is_no_longer_struck_off() {
    let mut playtest = Playtest::of_puzzle(usual_rules());
    playtest.press("-t").shows("-T- Tan");
    for _ in playtest.puzzle().working() {
        playtest.press("?").think();
    }
    assert_eq!(playtest.puzzle().secret().to_string(), "PBTB");
    playtest.shows("(T) Tan");
}

/// The relative luminance of one of the 256 colours from 16 up, as WCAG 2 defines it.
fn luminance(colour: Color) -> f64 {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match colour {
        Color::Ansi256(Ansi256Color(index @ 232..)) => [8 + 10 * (index - 232); 3],
        Color::Ansi256(Ansi256Color(index @ 16..)) => {
            [36, 6, 1].map(|unit| level((index - 16) / unit % 6))
        }
        _ => panic!("{colour:?} depends on the theme"),
    }
    .map(|channel| match f64::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[test]
fn all_text_is_legible_on_a_light_background_and_on_a_dark_one() {
    let mut playtest = Playtest::against("YRBG");
    let mut runs = Vec::new();
    runs.extend(playtest.press("rrrr⏎-tb").frame(COLOURED).canvas.runs());
    playtest.press("ooo⏎ttee⏎yrbg⏎").think();
    runs.extend(playtest.frame(COLOURED).canvas.runs());
    for (style, text) in runs.concat() {
        if text.contains(|sign: char| sign.is_ascii_graphic()) {
            match (style.get_fg_color(), style.get_bg_color()) {
                (Some(ink), Some(ground)) => {
                    let ratio = (luminance(ink) + 0.05) / (luminance(ground) + 0.05);
                    assert!(ratio.max(1.0 / ratio) >= 4.5, "{text}: {ratio}");
                }
                colours => assert_eq!(colours, (None, None), "{text}"),
            }
        }
    }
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
        prop_assume!(playtest.board.session.stage() == Stage::Guessing);
        let screen = playtest.squeezed();
        prop_assert_eq!(screen.matches("(?)").count(), length);
        let mut in_view = vec!["Bob:0wins".to_owned()];
        if playtest.board.session.game().turns().len() < 3 {
            in_view.extend(["Enterguess".to_owned(), "Escconcede".to_owned()]);
        }
        in_view.extend(symbols.chars().map(|symbol| format!("({symbol})")));
        for text in in_view {
            prop_assert!(screen.contains(&text), "no {} in {}", text, screen);
        }
        prop_assert!(screen.is_ascii());
    }
}
