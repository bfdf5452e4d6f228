//! Saved games, from one run of the explorer to the next.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::harness::terminal::Terminal;
use crate::harness::{game, workspace};

const LEVEL: &str = "\
HALL DEN LOFT
HALL > EAST > DEN
DEN > WEST > HALL
DEN > NORTH > LOFT
DEN > KEY > LAMP
";

/// A folder that holds `level.dg`, and the state folder of the games that are played in it.
pub struct Workshop(tempfile::TempDir);

impl Workshop {
    pub fn new() -> Self {
        let workshop = Self(tempfile::tempdir().unwrap());
        workshop.set_level(LEVEL);
        workshop
    }

    pub fn level(&self) -> PathBuf {
        self.0.path().join("level.dg")
    }

    pub fn set_level(&self, text: &str) {
        fs::write(self.level(), text).unwrap();
    }

    pub fn state(&self) -> PathBuf {
        self.0.path().join("state")
    }

    pub fn run(&self, command: &str) -> Terminal {
        let script = format!("export XDG_STATE_HOME=\"$PWD/state\"; {command}");
        let mut terminal = Terminal::run_in(self.0.path(), (80, 24), &script);
        terminal.wait_for("q quit");
        terminal
    }

    pub fn explore(&self) -> Terminal {
        self.run("exec dungeon --explore level.dg")
    }

    /// Runs the explorer to its end, and gives what it leaves on the terminal.
    pub fn play_level(&self, name: &str, keys: &str) -> String {
        let mut terminal = self.run(&format!("dungeon --explore {name}"));
        assert_eq!(terminal.press(keys).press("q").finish(), 0);
        terminal.screen()
    }

    pub fn list_of_levels(&self) -> String {
        self.run("dungeon --levels; echo q quit").screen()
    }

    /// Has the games in `tests/saved-games/RELEASE`, which that release wrote. They must never be
    /// edited to make a test pass.
    pub fn with_games_of(release: &str) -> Self {
        let workshop = Self::new();
        fs::create_dir(workshop.state()).unwrap();
        let mut copy = Command::new("cp");
        copy.arg("-R")
            .arg(workspace().join("tests/saved-games").join(release));
        assert!(
            copy.arg(workshop.state().join("dungeon"))
                .status()
                .unwrap()
                .success()
        );
        workshop
    }

    fn play(&self, keys: &str) {
        self.play_level("level.dg", keys);
    }

    pub fn first_save(&self) -> PathBuf {
        let only_entry = |folder: &Path| fs::read_dir(folder).unwrap().next().unwrap().unwrap();
        only_entry(&self.state().join("dungeon"))
            .path()
            .join("1.txt")
    }
}

#[test]
fn a_killed_game_comes_back_with_its_map_and_its_undo() {
    let workshop = Workshop::new();
    workshop
        .explore()
        .press("dw")
        .wait_for("@LOFT")
        .signal("KILL");
    let mut terminal = workshop.run("exec dungeon --explore ./level.dg");
    terminal
        .wait_for("Moves 0  Rooms seen 1")
        .wait_for("c continues a saved game: LOFT, 2 moves")
        .press("c")
        .wait_for("Continued")
        .wait_for("Moves 2  Rooms seen 3")
        .wait_for("Keys: LAMP")
        .wait_for("HALL")
        .press("u")
        .wait_for("@DEN")
        .press("c")
        .wait_for("There is no other game to continue");
}

#[test]
fn the_games_of_format_1_open_and_go_on_beside_their_files() {
    let workshop = Workshop::with_games_of("4c19605");
    let old = workshop.state().join("dungeon/mansion/1.txt");
    let before = fs::read(&old).unwrap();
    let mut terminal = workshop.run("dungeon --explore mansion");
    terminal.wait_for("c continues a saved game: CELLAR, 10 moves\n");
    terminal.press("c").wait_for("Keys: BRASS");
    assert_eq!(terminal.press("uq").finish(), 0);
    assert_eq!(fs::read(&old).unwrap(), before);
    workshop
        .run("dungeon --explore mansion")
        .wait_for("c continues a saved game: PANTRY, 9 moves\n");
    assert!(
        workshop
            .list_of_levels()
            .contains("mansion 0 of 1, theatre 1 of 1\n")
    );
    workshop
        .run("dungeon --explore theatre")
        .press("c")
        .wait_for("You Win In 28 Moves");
}

#[test]
fn the_games_of_format_2_open_and_keep_their_results() {
    let workshop = Workshop::with_games_of("6d14b04");
    assert!(
        workshop
            .list_of_levels()
            .contains("\nPuzzles under way: easy-1\n")
    );
    for name in ["daily-2026-12-25", "medium-20261225"] {
        let lines = workshop.play_level(name, "c");
        assert!(lines.contains("Solved in 27 moves (the fewest is 27), 1 undo, 2 hints\n"));
    }
    let lines = workshop.play_level("easy-1", "csdwsawwd");
    assert!(lines.contains("(the fewest is 10), 1 hint\n"), "{lines}");
    workshop
        .run("dungeon --explore tutorial")
        .wait_for("c continues a saved game: BOATHOUSE, 3 moves\n")
        .press("cu")
        .wait_for("@KITCHEN");
}

#[test]
fn a_game_of_nothing_but_hints_is_not_offered() {
    let workshop = Workshop::new();
    workshop.play("?");
    let mut terminal = workshop.explore();
    assert!(!terminal.screen().contains("c continue"));
    terminal
        .press("c")
        .wait_for("There is no other game to continue");

    workshop.play("dw");
    let mut terminal = workshop.explore();
    terminal.press("?c").wait_for("@LOFT");
    terminal
        .press("c")
        .wait_for("There is no other game to continue");
}

#[test]
fn the_offer_stays_for_the_first_move_after_a_hint() {
    let workshop = Workshop::new();
    workshop.play("dw");
    let mut terminal = workshop.explore();
    terminal.press("?d").wait_for("@DEN");
    terminal.wait_for("c continues a saved game: LOFT, 2 moves");
}

#[test]
fn a_hint_does_not_hide_that_no_move_still_works() {
    let workshop = Workshop::new();
    workshop.play("?d");
    workshop.set_level("HALL\n");
    let mut terminal = workshop.explore();
    terminal.wait_for("a saved game no longer works from its first move");
    assert!(!terminal.screen().contains("c continue"));
}

#[test]
fn false_starts_do_not_hide_the_real_game() {
    let workshop = Workshop::new();
    for keys in ["dadw", "d", "d", "rd"] {
        workshop.play(keys);
    }
    workshop
        .explore()
        .wait_for("c continues a saved game: LOFT, 4 moves. Press it again for others")
        .press("c")
        .wait_for("c continues another saved game: DEN, 1 move")
        .press("c")
        .wait_for("Moves 1  Rooms seen 2")
        .press("c")
        .wait_for("Moves 4  Rooms seen 3");
}

#[test]
fn endings_are_counted_over_the_saved_games() {
    let workshop = Workshop::new();
    workshop.set_level("A > W > NEAR\nA > E > B\nB > E > FAR\nNEAR > GOAL\nFAR > GOAL\n");
    workshop.play("a");
    workshop
        .explore()
        .press("?")
        .wait_for("Hint: go EAST, towards a new ending")
        .press("dd")
        .wait_for("2 of 2 endings found");
}

#[test]
fn a_built_in_level_has_one_set_of_games_under_both_its_names() {
    let workshop = Workshop::new();
    let mut first = workshop.run("dungeon --explore tutorial");
    assert_eq!(first.press("wq").finish(), 0);
    assert!(workshop.state().join("dungeon/tutorial/1.txt").is_file());
    workshop
        .run("dungeon --explore tutorial.dg")
        .wait_for("saved game: YARD, 1 move");
}

#[test]
fn a_file_has_one_set_of_games_under_both_its_names_and_is_followed() {
    let workshop = Workshop::new();
    workshop.play("d");
    let mut terminal = workshop.run("exec dungeon --explore level");
    terminal.wait_for("saved game: DEN, 1 move");
    workshop.set_level(&format!("{LEVEL}HALL > TEXT > Swept.\n"));
    terminal.wait_for("Swept.");
}

#[test]
fn nothing_is_read_or_written_with_no_save_or_in_line_mode() {
    let workshop = Workshop::new();
    let without_saves = "dungeon --explore --no-save level.dg";
    assert_eq!(workshop.run(without_saves).press("dq").finish(), 0);
    game()
        .current_dir(workshop.0.path())
        .env("XDG_STATE_HOME", workshop.state())
        .arg("level.dg")
        .write_stdin("EAST\n")
        .assert()
        .success();
    assert!(!workshop.state().exists());

    workshop.play("d");
    workshop
        .run(without_saves)
        .press("c")
        .wait_for("There is no other game to continue");
}

#[test]
fn a_changed_level_is_owned_up_to() {
    let workshop = Workshop::new();
    workshop.play("dw");
    workshop.set_level(&format!("{LEVEL}LOFT > GOAL\n"));
    workshop
        .explore()
        .wait_for("saved game: LOFT, 2 moves (the level has changed)")
        .press("c")
        .wait_for("Continued. The level has changed, but the way here still works");
    workshop.set_level(&format!("{LEVEL}DEN > NORTH > HALL\n"));
    workshop
        .explore()
        .press("c")
        .wait_for("Continued. The level has changed, and the saved moves work only this far")
        .wait_for("@DEN");
    workshop.set_level("HALL\n");
    workshop
        .explore()
        .wait_for("The level has changed, and a saved game no longer works from its first move");
}

#[test]
fn a_bad_save_gets_one_notice_and_is_left_alone() {
    let workshop = Workshop::new();
    workshop.play("d");
    let good = fs::read_to_string(workshop.first_save()).unwrap();
    for (contents, notice) in [
        ("\u{1b}[2J".to_owned(), "is damaged, and is left out"),
        (format!("{good}go"), "goes only as far as the damage"),
        (good.replace("game 3", "game 4"), "needs a newer dungeon"),
    ] {
        fs::write(workshop.first_save(), &contents).unwrap();
        let mut terminal = workshop.explore();
        terminal.wait_for(notice).press("da").wait_for("Moves 2");
        assert_eq!(terminal.press("q").finish(), 0);
        assert_eq!(terminal.written().matches(notice).count(), 1);
        assert_eq!(fs::read_to_string(workshop.first_save()).unwrap(), contents);
        fs::remove_file(workshop.first_save().with_file_name("2.txt")).unwrap();
    }
}

#[test]
fn a_full_disk_is_told_of_until_the_end_and_the_game_goes_on() {
    let workshop = Workshop::new();
    workshop.play("d");
    let before = fs::read(workshop.first_save()).unwrap();
    // A limit on the size of files stands in for the full disk.
    let mut terminal = workshop.run("ulimit -f 0; exec dungeon --explore level.dg");
    let notice = "This game is not being saved";
    terminal.press("cadw").wait_for("@LOFT").wait_for(notice);
    assert_eq!(terminal.press("\x03").finish_by_signal(), 2);
    assert!(terminal.screen().starts_with(notice));
    assert_eq!(fs::read(workshop.first_save()).unwrap(), before);
    assert!(!workshop.first_save().with_file_name("2.txt").exists());
}

#[test]
fn quitting_tries_once_more_to_save() {
    let workshop = Workshop::new();
    fs::write(workshop.state(), "a file in the way").unwrap();
    let mut terminal = workshop.explore();
    terminal.press("d").wait_for("This game is not being saved");
    fs::remove_file(workshop.state()).unwrap();
    assert_eq!(terminal.press("q").finish(), 0);
    assert_eq!(terminal.screen(), "");
    workshop.explore().wait_for("saved game: DEN, 1 move");
}

#[test]
fn a_saved_game_may_have_16_mib() {
    let workshop = Workshop::new();
    workshop.play("d");
    let good = fs::read_to_string(workshop.first_save()).unwrap();
    let pad_to = |size: usize| good.clone() + &" ".repeat(size - good.len());
    fs::write(workshop.first_save(), pad_to(16 << 20)).unwrap();
    workshop.explore().wait_for("saved game: DEN, 1 move");
    fs::write(workshop.first_save(), pad_to((16 << 20) + 1)).unwrap();
    workshop
        .explore()
        .wait_for("A saved game cannot be read. It is over the limit of 16 MiB");
}

#[test]
fn new_folders_are_private() {
    let workshop = Workshop::new();
    let mut terminal = workshop.run("umask 022; dungeon --explore level.dg");
    assert_eq!(terminal.press("dq").finish(), 0);
    for folder in workshop.first_save().ancestors().skip(1).take(3) {
        let mode = folder.metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o700, "{}", folder.display());
    }
}
