//! The explorer, by its rendered screen.

use std::time::Duration;
use std::{env, fs, thread};

use super::levels::hub_with_keys;
use crate::harness::terminal::Terminal;

fn explore(level: &str, size: (u16, u16)) -> (Terminal, tempfile::TempDir) {
    let scratch = tempfile::tempdir().unwrap();
    fs::write(scratch.path().join("level.dg"), level).unwrap();
    let mut terminal = Terminal::run_in(scratch.path(), size, "exec dungeon --explore level.dg");
    terminal.wait_for("q quit");
    (terminal, scratch)
}

fn tutorial() -> Terminal {
    let mut terminal = Terminal::run("exec dungeon --explore tutorial");
    terminal.wait_for("q quit");
    terminal
}

#[test]
fn every_kind_of_key_moves_and_a_win_is_measured() {
    let mut terminal = tutorial();
    terminal
        .press("a")
        .wait_for("No Path This Way")
        .press("\x1b[Ak")
        .wait_for("Locked, You Need BRASS");
    terminal
        .press("\x1b[C\x1b[Dlhd\x1b[B")
        .wait_for("You Found BRASS")
        .wait_for("Keys: BRASS");
    terminal
        .press("aWjwskkk")
        .wait_for("You Win In 15 Moves. The fewest possible: 7");
    terminal.wait_for("Moves 15  Rooms seen 6");
    assert_eq!(terminal.press("q").finish(), 0);
}

#[test]
fn the_map_shows_only_what_was_seen_and_keeps_still() {
    let mut terminal = Terminal::run_at((120, 50), "dungeon --explore tutorial");
    let first = terminal.wait_for("q quit").screen();
    assert!(
        first.contains("@JETTY") && !first.contains("YARD"),
        "{first}"
    );
    let second = terminal
        .press("w")
        .wait_for("?▒BRASS▒")
        .wait_for("╟?")
        .screen();
    assert!(
        !second.contains("KITCHEN") && !second.contains("STAIRS"),
        "{second}"
    );
    let place = |screen: &str| {
        (0..)
            .zip(screen.lines())
            .skip(1)
            .find_map(|(y, row)| Some((y, row.split_once("JETTY")?.0.chars().count())))
    };
    assert_eq!(place(&first), place(&second));
    assert_eq!(
        terminal.written().matches("\x1b[2J").count(),
        1,
        "it flickers"
    );
}

#[test]
fn a_bent_path_is_a_reference_once_it_is_taken() {
    let (mut terminal, _scratch) = explore("A B\nA > NORTH > B\nB > WEST > A\n", (80, 24));
    terminal
        .press("w")
        .wait_for("?╢")
        .wait_for("▲")
        .press("a")
        .wait_for("to A ─┤");
    terminal
        .press("?")
        .wait_for("No hint: this level has no goal");
}

#[test]
fn undo_climbs_out_of_a_pit_and_takes_back_a_restart() {
    let (mut terminal, _scratch) = explore(
        "A PIT END\nA > S > PIT\nA > E > END\nEND > GOAL\n",
        (80, 24),
    );
    terminal
        .wait_for("You are @. Each ? is an exit to try")
        .press("u")
        .wait_for("Nothing to undo")
        .press("s?")
        .wait_for("The game can no longer be won");
    terminal
        .press("r")
        .wait_for("Restarted; u takes that back")
        .wait_for("Moves 0  Rooms seen 1");
    terminal
        .press("u")
        .wait_for("Undone")
        .wait_for("Moves 1  Rooms seen 2");
    terminal
        .press("u?")
        .wait_for("Hint: go EAST")
        .press("d")
        .wait_for("You Win In 1 Move.");
}

#[test]
fn the_walk_stops_at_the_nearest_exit_that_can_be_taken() {
    let mut terminal = tutorial();
    terminal
        .press("wdsae")
        .wait_for("Moves 5")
        .wait_for("Go NORTH for an unexplored exit")
        .wait_for("@YARD");
    terminal
        .press("wsse")
        .wait_for("Moves 10")
        .wait_for("@STAIRS");
    let (mut terminal, _scratch) = explore("A B\nA > E > B > NEEDS > K\nB > KEY > K\n", (80, 24));
    terminal
        .press("e")
        .wait_for("No unexplored exit is in reach");
}

#[test]
fn an_undecided_search_is_owned_up_to() {
    let (level, route) = hub_with_keys(22);
    let (mut terminal, _scratch) = explore(&level, (80, 24));
    terminal
        .press(&route)
        .wait_for("The fewest possible: undecided");
}

#[test]
fn a_hint_says_that_it_searches_and_a_held_key_searches_once() {
    let mut terminal = tutorial();
    terminal.press("???w").wait_for("@YARD");
    let output = terminal.written();
    assert_eq!(output.matches("Searching...").count(), 1);
}

#[test]
fn it_follows_resizes_from_too_small_to_very_wide() {
    let mut terminal = Terminal::run("NO_COLOR=1 dungeon --explore mansion");
    terminal
        .wait_for("q quit")
        .resize(39, 12)
        .wait_for("Too small: needs 40x12. q quits.");
    terminal
        .resize(40, 12)
        .wait_for("@PORCH")
        .wait_for("Space: more 1/2")
        .wait_for("Arrows/WASD/hjkl move  e to next exit\nm map  u undo  r restart  ? hint  q quit")
        .wait_for("q quit");
    terminal.press(" ").wait_for("ticking.");
    terminal
        .resize(300, 60)
        .wait_for("whoever winds it.\" The door is ajar, and for the first time");
    assert!(!terminal.written().contains("\x1b[0m"));
}

#[test]
fn an_unknown_sequence_holds_up_neither_a_resize_nor_an_edit() {
    // Nothing shows when the keypad's 5 has been read, and it must be read by itself.
    let press_keypad_5 = |terminal: &mut Terminal| {
        terminal.press("\x1b[E");
        thread::sleep(Duration::from_millis(100));
    };
    let mut terminal = tutorial();
    press_keypad_5(&mut terminal);
    terminal.resize(39, 12).wait_for("Too small");

    let (mut terminal, scratch) = explore("HALL\n", (80, 24));
    press_keypad_5(&mut terminal);
    fs::write(scratch.path().join("level.dg"), "DEN\n").unwrap();
    terminal.wait_for("@DEN");
}

#[test]
fn option_with_an_arrow_is_no_move() {
    let (mut terminal, _scratch) = explore("DEN <> E <> HALL\nDEN <> W <> LOFT\n", (80, 24));
    terminal.press("\x1b\x1b[D");
    terminal.wait_for("That key does nothing here");
    assert!(terminal.screen().contains("Moves 0"));
}

#[test]
fn nothing_of_it_stays_where_there_is_no_alternate_screen() {
    let mut terminal = tutorial();
    assert_eq!(terminal.press("q").finish(), 0);
    assert!(
        !terminal
            .history_without_alternate_screen()
            .contains("q quit")
    );
}

#[test]
fn a_bad_level_is_reported_before_the_screen_changes() {
    let mut terminal = Terminal::run("dungeon --explore no-such-level");
    assert_eq!(terminal.finish(), 1);
    assert!(terminal.screen().contains("no such file") && !terminal.written().contains("?1049"));
}

/// The game has no panic to provoke, so this binary runs itself on the terminal instead.
#[test]
fn a_panic_restores_the_terminal_before_its_message() {
    if env::var_os("PANIC_ON_FULL_SCREEN").is_some() {
        let _screen = term_util::FullScreen::enter().unwrap();
        panic!("on purpose");
    }
    let this = env::current_exe().unwrap();
    let script = format!(
        "RUST_BACKTRACE=0 PANIC_ON_FULL_SCREEN=1 '{}' --nocapture a_panic_restores",
        this.display()
    );
    let mut terminal = Terminal::run(&script);
    assert_eq!(terminal.finish(), 101);
    assert!(terminal.screen().contains("on purpose"));
}

#[test]
fn a_walk_announces_the_keys_that_it_picks_up() {
    let level = "A B C D\nA > E > B\nB > E > C\nC > E > D\nB > KEY > K\n";
    let (mut terminal, _scratch) = explore(level, (80, 24));
    terminal
        .press("dduue")
        .wait_for("You Found K\nGo EAST for an unexplored exit");
}

#[test]
fn the_keypad_moves_and_the_wheel_does_not() {
    let mut terminal = tutorial();
    assert!(terminal.written().contains("\x1b[?1000h"), "no mouse");
    terminal
        .press("\x1b[<64;9;9M\x1b[<0;9;9M")
        .press("862248")
        .wait_for("@YARD")
        .wait_for("Moves 5");
}

#[test]
fn a_key_that_means_nothing_says_so_and_takes_nothing_away() {
    tutorial()
        .press("wdsц")
        .wait_for("The key ц does nothing here")
        .press("\x1bw")
        .wait_for("That key does nothing here")
        .wait_for("You Found BRASS");
}

#[test]
fn the_terminals_cursor_rests_on_the_player() {
    let is_on_the_player = |terminal: &Terminal| {
        let screen = terminal.parser.screen();
        let (row, column) = screen.cursor_position();
        !screen.hide_cursor() && screen.cell(row, column).unwrap().contents() == "@"
    };
    let mut terminal = tutorial();
    for (key, room) in [("", "@JETTY"), ("w", "@YARD"), ("d", "@KITCHEN")] {
        terminal
            .press(key)
            .wait_for(room)
            .wait_until("the cursor", is_on_the_player);
    }
}

#[test]
fn a_paste_is_not_a_run_of_keys() {
    tutorial()
        .press("\x1b[200~wwq\x1b[201~")
        .wait_for("Pasted text is ignored")
        .wait_for("Moves 0");
}

#[test]
fn the_overview_shows_a_chosen_room_and_walks_there() {
    let level = "A B C D\nA <> E <> B\nB <> S <> C\nC > S > D\nA > TEXT > Cold.\n";
    let (mut terminal, _scratch) = explore(level, (80, 24));
    terminal
        .press("dsm")
        .wait_for("Enter walks there")
        .press("\x1b[A")
        .wait_for("\nB ───")
        .press("\x1b[D")
        .wait_for("\nA ───")
        .wait_for("Cold.")
        .press("\r")
        .wait_for("Moves 4")
        .wait_for("@A");
    terminal
        .press("u")
        .wait_for("Moves 2")
        .press("smw\r")
        .wait_for("You know no open way to that room")
        .press("m")
        .wait_for("Keys: none");
}

#[test]
fn a_story_is_told_and_a_loss_can_be_undone() {
    let level = "\
HALL DEN PIT
> TITLE > The Last Night
> INTRO > It rains.
HALL > TEXT > Dust.
HALL > TEXT >
HALL > WITH > LAMP > TEXT > A crack shows.
HALL <> EAST <> DEN
HALL > NORTH > PIT > SECRET > LAMP
HALL > SOUTH > DEN > NEEDS > LAMP > TEXT > Too dark.
DEN > WITHOUT > LAMP > TEXT > A lamp hangs here.
DEN > KEY > LAMP > TEXT > It is warm.
PIT > LOSE
";
    let (mut terminal, _scratch) = explore(level, (80, 24));
    terminal
        .wait_for("The Last Night: HALL")
        .wait_for("It rains.\n\nDust.")
        .press("w")
        .wait_for("No Path This Way");
    assert!(!terminal.screen().contains('╧'), "the secret door shows");
    terminal
        .press("s")
        .wait_for("Locked, You Need LAMP\nToo dark.")
        .press("d")
        .wait_for("A lamp hangs here.")
        .wait_for("You Found LAMP\nIt is warm.")
        .press("a")
        .wait_for("Dust.\n\nA crack shows.")
        .wait_for("╧")
        .press("w")
        .wait_for("You Lose In 3 Moves. u takes that back")
        .press("u")
        .wait_for("Moves 2")
        .wait_for("@HALL");
}
