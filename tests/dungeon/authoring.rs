//! The author's loop: the explorer follows the file, and starts where it is asked to.

use std::fs;
use std::process::Command;

use super::saves::Workshop;
use crate::harness::terminal::Terminal;

const LEVEL: &str = "HALL <> EAST <> DEN\nDEN <> NORTH <> LOFT\nLOFT > TEXT > Dust.\n";

fn explore() -> (Workshop, Terminal) {
    let workshop = Workshop::new();
    workshop.set_level(LEVEL);
    let terminal = workshop.explore();
    (workshop, terminal)
}

#[test]
fn a_file_that_is_not_utf8_is_announced_at_the_start_and_after_an_edit() {
    let workshop = Workshop::new();
    fs::write(workshop.level(), b"Caf\xe9\n").unwrap();
    let mut terminal = workshop.explore();
    terminal.wait_for("Note: line 1 is not UTF-8, so the file was read as Windows-1252");
    fs::write(workshop.level(), b"\nCaf\xe9\n").unwrap();
    terminal.wait_for("Note: line 2 is not UTF-8");
}

#[test]
fn an_edit_shows_with_the_player_where_they_were() {
    let (workshop, mut terminal) = explore();
    terminal.press("dw").wait_for("Dust.");
    workshop.set_level(&LEVEL.replace("Dust", "Rust"));
    terminal
        .wait_for("Rust.")
        .wait_for("The file was edited; this is the new level")
        .wait_for("Moves 2  Rooms seen 3");

    // Many editors write a new file, and give it the name of the old one.
    let draft = workshop.level().with_extension("new");
    fs::write(&draft, LEVEL.replace("LOFT", "ROOF")).unwrap();
    fs::rename(draft, workshop.level()).unwrap();
    terminal.wait_for("@ROOF").press("u").wait_for("@DEN");
}

#[test]
fn moves_that_one_edit_breaks_come_back_with_the_next() {
    let (workshop, mut terminal) = explore();
    terminal.press("dw").wait_for("@LOFT");
    workshop.set_level(&LEVEL.replace("NORTH", "SOUTH"));
    terminal
        .wait_for("The file was edited, and your moves work only this far")
        .wait_for("@DEN");
    workshop.set_level(LEVEL);
    assert_eq!(terminal.wait_for("@LOFT").press("sq").finish(), 0);
    let saved = fs::read_to_string(workshop.first_save()).unwrap();
    assert!(saved.ends_with("go NORTH LOFT\ngo SOUTH DEN\n"), "{saved}");
}

#[test]
fn a_hint_does_not_keep_broken_moves_from_coming_back() {
    let (workshop, mut terminal) = explore();
    terminal.press("dw").wait_for("@LOFT");
    workshop.set_level(&LEVEL.replace("NORTH", "SOUTH"));
    terminal.wait_for("@DEN").press("?").wait_for("No hint");
    workshop.set_level(LEVEL);
    terminal.wait_for("@LOFT");
}

#[test]
fn deleting_the_players_room_wins_nothing() {
    let workshop = Workshop::new();
    workshop.set_level("Hall > N > Den\nDen > N > Attic\nAttic > N > Roof\nRoof > GOAL\n");
    let mut terminal = workshop.explore();
    terminal.press("ww").wait_for("@Attic");
    workshop.set_level("Hall > N > Den\nDen > N > Roof\nRoof > GOAL\n");
    terminal
        .wait_for("your moves work only this far")
        .wait_for("@Den");
    workshop.explore().wait_for("saved game: Den, 1 move");
}

#[test]
fn edits_of_the_rules_leave_the_game_in_one_file() {
    let (workshop, mut terminal) = explore();
    terminal.press("?").wait_for("No hint");
    for (edit, keys) in ["", "d", "", "w", "s"].into_iter().enumerate() {
        workshop.set_level(&format!("{LEVEL}HALL > KEY > K{edit}\n"));
        terminal.wait_for(&format!("Keys: K{edit}")).press(keys);
    }
    assert_eq!(terminal.press("q").finish(), 0);
    let folder = workshop.first_save().with_file_name("");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
    workshop.explore().wait_for("saved game: DEN, 3 moves\n");
}

#[test]
fn what_an_edit_leaves_on_the_screen_is_saved() {
    let (workshop, mut terminal) = explore();
    terminal.press("dw").wait_for("@LOFT");
    workshop.set_level(&LEVEL.replace("DEN", "SNUG"));
    assert_eq!(terminal.wait_for("SNUG").press("q").finish(), 0);
    let mut terminal = workshop.explore();
    terminal.wait_for("c continues a saved game: LOFT, 2 moves\n");
    terminal.press("c").wait_for("Continued\n");
    assert!(!terminal.written().contains("changed"));
}

#[test]
fn the_last_good_level_plays_on_while_the_file_has_errors() {
    let (workshop, mut terminal) = explore();
    workshop.set_level(&format!("{LEVEL}LOFT > EAST\nDEN > EAST\n"));
    let alert = "File error in line 4: ";
    terminal
        .wait_for(alert)
        .press("d")
        .wait_for("@DEN")
        .wait_for(alert);
    fs::remove_file(workshop.level()).unwrap();
    terminal.wait_for("File error: there is no such file");
    workshop.set_level(LEVEL);
    terminal
        .wait_for("The file was edited")
        .wait_until("the alert to go", |terminal| {
            !terminal.screen().contains("error")
        })
        .wait_for("@DEN");
}

#[test]
fn an_edit_that_leaves_no_way_to_win_is_announced() {
    let (workshop, mut terminal) = explore();
    workshop.set_level(&format!(
        "{LEVEL}LOFT > E > ROOF > NEEDS > ROPE\nROOF > KEY > ROPE\nROOF > GOAL\n"
    ));
    terminal
        .wait_for("Now the level is unwinnable")
        .wait_for("ROPE");
}

#[test]
fn a_pipe_in_place_of_the_file_is_not_waited_for() {
    let (workshop, mut terminal) = explore();
    fs::remove_file(workshop.level()).unwrap();
    terminal.wait_for("there is no such file");
    let made = Command::new("mkfifo").arg(workshop.level()).status();
    assert!(made.unwrap().success());
    terminal
        .wait_for("it has become a pipe")
        .press("d")
        .wait_for("@DEN");
}

#[test]
fn a_game_from_a_room_has_the_keys_of_the_way_there_and_is_not_saved() {
    let workshop = Workshop::new();
    workshop.set_level(&format!("{LEVEL}DEN > KEY > LAMP\n"));
    let mut terminal = workshop.run("dungeon --explore --from loft level.dg");
    terminal
        .wait_for("@LOFT")
        .wait_for("Keys: LAMP")
        .wait_for("Moves 2");
    workshop.set_level(&format!("{LEVEL}DEN > KEY > ROPE\n"));
    terminal.wait_for("Keys: ROPE").wait_for("@LOFT");
    assert_eq!(terminal.press("sq").finish(), 0);
    assert!(!workshop.state().exists());
}

#[test]
fn print_sends_a_terminal_no_escape_code() {
    let mut terminal = Terminal::run(r"printf 'A\033[2J\n' | dungeon --print -");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(terminal.screen(), r"A\u{1b}[2J");
}
