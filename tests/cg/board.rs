//! `cg --board` on a pseudo-terminal. Its keys and its layout are tested beside its code.

use std::collections::HashSet;

use vt100::{Cell, Color, MouseProtocolMode};

use crate::harness::terminal::Terminal;

#[test]
fn a_match_asks_for_names_and_leaves_its_result_behind() {
    let mut terminal = Terminal::run("cg --board --match");
    terminal
        .wait_for("Player 1, please enter your name:")
        .press("\r")
        .wait_for("Try again: a name cannot be blank.")
        .press("Ann\rBob\r")
        .wait_for("or 8 if the")
        .press("ROYG\rRRRR\rROYG\r")
        .wait_for("Bob sets next")
        .press(" TEPB\rTEPB\r")
        .wait_for("Play another round?")
        .press("n");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(terminal.screen(), "Ann wins the match, 2 to 1.");
}

#[test]
fn a_secret_that_is_pasted_with_a_name_is_never_drawn() {
    let mut terminal = Terminal::run("NO_COLOR=1 cg --board --length 3");
    terminal
        .press("Bob\nred red red\n")
        .wait_for("Bob, you have 7 tries");
    // The only R that has been drawn as a peg, of any size, is the palette's.
    let written = terminal.written();
    assert!(!written.contains("red"));
    let squeezed = written.replace(' ', "");
    let in_the_palette = squeezed.matches("(R)Red").count();
    assert!(in_the_palette > 0);
    assert_eq!(squeezed.matches("(R)").count(), in_the_palette);
}

#[test]
fn the_board_follows_the_window_and_keeps_the_row_in_hand() {
    let mut terminal = Terminal::run("cg --board --solo --seed 1 --color never --ascii");
    terminal.press("ROYG\rGR").wait_for("2 ( G ) ( R ) [ . ]");
    terminal.resize(30, 8).wait_for("40x12");
    terminal.resize(40, 12).wait_for("2 (G)  (R)  [.]");
    terminal
        .resize(120, 50)
        .wait_for("2 (  G  )  (  R  )  [  .  ]");
    terminal
        .press("PP\r")
        .wait_for("Play another game?")
        .press("n");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(
        terminal.screen(),
        "Player leaves with 1 win and 0 losses.\n\
         A friend can play this game with: cg --board --solo --seed 1"
    );
    assert!(terminal.written().is_ascii());
}

#[test]
fn a_long_paste_is_not_drawn_again_for_each_character() {
    let paste = "R".repeat(10_000);
    let mut terminal = Terminal::run("cg --board");
    terminal
        .wait_for("please enter your name:")
        .press(&format!("{paste}\rBob\r{paste}\r"))
        .wait_for("3 to 8 colours, not 10000.")
        .press(&format!("ROYG\r{paste}\r\r"))
        .wait_for("1 Black and 0 White");
    let begin_frame = "\x1b[?2026h";
    let frames = terminal.written().matches(begin_frame).count();
    assert!((1..1_000).contains(&frames), "{frames} frames");
}

fn cells(terminal: &Terminal) -> impl Iterator<Item = &Cell> {
    let screen = terminal.parser.screen();
    (0..24).flat_map(move |row| (0..80).filter_map(move |column| screen.cell(row, column)))
}

#[test]
fn with_eight_colours_every_peg_and_reply_can_be_told_apart() {
    for (flags, last_reply) in [("--board", "1 Black and 1 White"), ("", "number 3:")] {
        // The secret is GRPP.
        let mut terminal = Terminal::run(&format!("TERM=linux cg --solo --seed 1 {flags}"));
        terminal.press("YBTE\rGOOR\r").wait_for(last_reply);
        let written = terminal.written();
        assert!(!written.contains("38;5;") && !written.contains("48;5;"));

        let mut bodies = HashSet::new();
        for sign in ["R", "O", "Y", "G", "B", "P", "T", "E", "■", "○"] {
            let painted = cells(&terminal)
                .filter(|cell| cell.contents() == sign && cell.bgcolor() != Color::Default);
            let cell = painted.last().unwrap();
            assert_ne!(cell.fgcolor(), cell.bgcolor(), "{sign}");
            if sign.is_ascii() {
                assert!(bodies.insert(format!("{:?}", cell.bgcolor())), "{sign}");
            }
        }
    }
}

const LEFT: u8 = 0;
const RIGHT: u8 = 2;

/// Presses and releases a button where `text` begins, as xterm reports that.
fn click<'a>(terminal: &'a mut Terminal, button: u8, text: &str) -> &'a mut Terminal {
    let screen = terminal.wait_for(text).screen();
    let find = |(y, line): (usize, &str)| Some((line.find(text)? + 1, y));
    let (x, y) = (1..).zip(screen.lines()).find_map(find).unwrap();
    terminal.press(&format!("\x1b[<{button};{x};{y}M\x1b[<{button};{x};{y}m"))
}

fn reports_mouse(terminal: &Terminal) -> bool {
    terminal.parser.screen().mouse_protocol_mode() != MouseProtocolMode::None
}

#[test]
fn a_game_is_played_and_reviewed_with_the_mouse_alone() {
    let terminal = &mut Terminal::run("cg --board --solo --seed 1 --color never --ascii");
    click(terminal, RIGHT, "Tan").wait_for("-T-");
    assert!(reports_mouse(terminal));
    for colour in ["Green", "Blue", "Purple", "Purple"] {
        click(terminal, LEFT, colour);
    }
    click(terminal, RIGHT, "( G ) ( B )").wait_for("( G*) ( B )");
    click(terminal, LEFT, "( B ) ( P )").wait_for("[ B ]");
    click(terminal, LEFT, "Red").wait_for("( R ) [ P ]");
    click(terminal, LEFT, "guess   |").wait_for("Play another game?");
    click(terminal, LEFT, "# # # #").wait_for("Guess 1:");
    click(terminal, LEFT, "Esc leave");
    assert_eq!(terminal.finish(), 0);
}

/// The tests of signals try the other ways to end.
#[test]
fn only_clicks_are_asked_for_and_the_mouse_is_given_back_at_a_stop() {
    let mut terminal = Terminal::run("set -m; cg --board --solo; echo shell; read line; fg");
    terminal.wait_until("the mouse", reports_mouse);
    terminal.press("\x1a").wait_for("shell");
    assert!(!reports_mouse(&terminal));
    terminal.send("\r").wait_until("the mouse", reports_mouse);
    let mode = terminal.parser.screen().mouse_protocol_mode();
    assert_eq!(mode, MouseProtocolMode::PressRelease);
    assert_eq!(terminal.press("\x04").finish(), 0);
}

#[test]
fn the_end_of_a_click_is_not_left_for_the_shell() {
    let mut terminal = Terminal::run("cg --board --solo; echo shell; read line; echo \"[$line]\"");
    terminal.press_slowly(&["\x1b[<0;1;1M\x04", "\x1b[<0;1;1m"]);
    terminal.wait_for("shell").send("ls\r").wait_for("[ls]");
}

#[test]
fn no_part_of_a_sequence_places_a_peg() {
    let mut terminal = Terminal::run("cg --board --solo --symbols 34578B --color never");
    terminal.wait_for("you have 7 tries");
    terminal.press_slowly(&["\x1b\x1b[B", "\x1b", "[<35;4;8M", "\x1b[<35", ";4;8M"]);
    terminal.press("\x1b]11;rgb:2828/2c2c/3434\x1b\\");
    terminal.press("\x1b[D7").wait_for("► 1 ( 7 ) [ • ]");
}

#[test]
fn an_arrow_that_is_cut_is_still_an_arrow_and_the_keypad_and_wide_digits_type() {
    let mut terminal = Terminal::run("cg --board --solo --seed 1 --color never");
    terminal.wait_for("you have 7 tries");
    terminal.press_slowly(&["\x1b[", "B", "\x1bO", "B"]);
    terminal.wait_for("► 1 [ O ]");

    Terminal::run("cg --board --solo --seed 1 --symbols 0-9 --color never")
        .press("\x1bOx\x1bOp１２\x1bOM")
        .wait_for("1 ( 8 ) ( 0 ) ( 1 ) ( 2 )")
        .wait_for("No win yet");
}

#[test]
fn ctrl_c_leaves_the_lines_of_a_finished_daily_too() {
    for flags in ["", "--puzzle"] {
        let mut terminal = Terminal::run(&format!("exec cg --board --daily 2026-12-25 {flags}"));
        terminal.wait_for("Esc").press("q!");
        terminal.wait_for("a few lines to paste").press("\x03");
        assert_eq!(terminal.finish_by_signal(), 2);
        assert!(terminal.screen().starts_with("Colour Guess 2026-12-25"));
    }
}

#[test]
fn the_cursor_rests_on_the_active_hole_and_a_pasted_line_end_is_one_enter() {
    let mut terminal = Terminal::run("cg --board --solo --seed 1 --color never --ascii");
    let is_on_the_hole = |terminal: &Terminal| {
        let screen = terminal.parser.screen();
        let (row, column) = screen.cursor_position();
        let line = terminal.screen().lines().nth(row.into()).map(str::to_owned);
        let hole = line.and_then(|line| line.find("[ . ]"));
        !screen.hide_cursor() && hole.is_some_and(|start| start + 2 == usize::from(column))
    };
    terminal.press("royg\r\n").wait_for("2 [ . ]");
    terminal
        .wait_for("No win yet")
        .wait_until("the cursor", is_on_the_hole);
    terminal.press("g").wait_for("2 ( G ) [ . ]");
    terminal.wait_until("the cursor", is_on_the_hole);
    assert!(!terminal.written().contains("Fill every hole"));
}

#[test]
fn keys_typed_ahead_do_not_wipe_the_review_and_leaving_gives_the_averages() {
    let mut terminal = Terminal::run("cg --board --solo --seed 1 --palette 2 --length 3 --tries 1");
    terminal
        .press("RRO\ry r n \x1b[A")
        .wait_for("Play another game?");
    let has_asked_again =
        |terminal: &Terminal| terminal.written().matches("Play another game?").count() == 2;
    terminal
        .press(" ROR\r")
        .wait_until("the second review", has_asked_again)
        .press("n");
    assert_eq!(terminal.finish(), 0);
    // A last try that fits costs nothing.
    let screen = terminal.screen().replace('\n', " ");
    assert!(
        screen.contains("Over 2 games, Player made 1.0 guesses on average."),
        "{screen}"
    );
    assert!(
        screen.contains("The average cost against perfect play was nothing."),
        "{screen}"
    );
    assert!(
        screen.contains("cg --board --solo --seed 2 --length 3"),
        "{screen}"
    );
}

#[test]
fn the_game_of_the_day_is_played_once_and_leaves_its_lines_on_the_screen() {
    let mut terminal = Terminal::run("cg --board --daily 2026-12-25 --ascii");
    terminal
        .wait_for("Game of 2026-12-25")
        .press("q!")
        .wait_for("a few lines to paste")
        .press(" n");
    assert_eq!(terminal.finish(), 0);
    let screen = terminal.screen();
    assert!(screen.starts_with("Colour Guess 2"), "{screen}");
    assert!(screen.contains("Conceded after 0 of 7 tries."), "{screen}");
    assert!(screen.contains("cg --board --daily 2"), "{screen}");
    assert!(terminal.written().is_ascii());
}

#[test]
fn the_puzzle_of_the_day_is_played_once_and_leaves_its_lines_on_the_screen() {
    let mut terminal = Terminal::run("cg --board --puzzle --daily 20261225 --length 3");
    terminal.wait_for("Puzzle of 2026-12-25, easy").press("q!");
    terminal.wait_for("a few lines to paste").press(" n");
    assert_eq!(terminal.finish(), 0);
    let screen = terminal.screen();
    assert!(screen.starts_with("Colour Guess 2"), "{screen}");
    assert!(screen.contains("cg --board --puzzle"), "{screen}");
}

#[test]
fn a_puzzle_asks_for_no_name_and_offers_the_next() {
    let mut terminal = Terminal::run("cg --board --puzzle --seed 7 --symbols 0-9 --length 3");
    terminal.wait_for("Puzzle 7, easy").press("q!");
    terminal.wait_for("Play the next puzzle?").press(" ");
    terminal.wait_for("Puzzle 8, easy").press("\x04");
    assert_eq!(terminal.finish(), 0);
    assert!(terminal.written().contains("Making a puzzle..."));
    let screen = terminal.screen();
    assert!(screen.starts_with("You solved 0 of 1 puzzle."), "{screen}");
    assert!(screen.contains("cg --board --puzzle"), "{screen}");
}

#[test]
fn rules_without_a_puzzle_of_the_grade_are_refused_on_the_ordinary_screen() {
    let mut terminal = Terminal::run("cg --board --puzzle --grade hard --palette 2 --length 3");
    assert_eq!(terminal.finish(), 1);
    assert!(terminal.screen().contains("no hard puzzle"));
}
