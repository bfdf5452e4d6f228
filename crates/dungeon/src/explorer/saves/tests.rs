use std::fs::{self, File};

use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::explorer::results;
use crate::level::Direction::{self, East, North, South, West};
use crate::testing::actions;
use crate::testing::{puzzle_sketches, read, seeded};

/// It has one of each kind of rule that version 1 began with, so that its fingerprint pins them all.
const LEVEL: &str = "\
HALL DEN CELLAR VAULT PIT
HALL <> EAST <> DEN
DEN <> SOUTH <> CELLAR
CELLAR > KEY > LAMP
HALL > NORTH > VAULT > NEEDS > LAMP
CELLAR > SOUTH > PIT > SECRET > LAMP
VAULT > GOAL
PIT > LOSE
";

/// This is a game in version 1 of the format. It must never be edited to make a test pass.
const VERSION_1: &str = "\
dungeon saved game 1
level cfd4594fc5da3d26
go EAST DEN
restart
undo
go SOUTH CELLAR
go NORTH DEN
then WEST HALL
undo
";

/// The same game in version 2, where it goes on to a hint and a win. Never edit this either.
const VERSION_2_WON: &str = "\
dungeon saved game 2
level cfd4594fc5da3d26
go EAST DEN
restart
undo
go SOUTH CELLAR
go NORTH DEN
then WEST HALL
undo
hint
go NORTH DEN
go WEST HALL
go NORTH VAULT
won in 5
";

/// And in version 3.
const VERSION_3_WON: &str = "\
dungeon saved game 3
level cfd4594fc5da3d26
rooms HALL > DEN > CELLAR > VAULT > PIT
go EAST DEN
restart
undo
go SOUTH CELLAR
go NORTH DEN
then WEST HALL
undo
hint
go NORTH DEN
go WEST HALL
go NORTH VAULT
result first moves 5 undos 2 restarts 1 hints 1 other-hints 0
";

/// The game of [`VERSION_1`], as it is written today.
const TODAY: &str = VERSION_3_WON.split_at(VERSION_1.len() + ROOMS.len()).0;
const ROOMS: &str = "rooms HALL > DEN > CELLAR > VAULT > PIT\n";

const VERSION_1_ACTIONS: [Action; 7] = [
    Action::Go(East),
    Action::Restart,
    Action::Undo,
    Action::Go(South),
    Action::Go(North),
    Action::GoOn(West),
    Action::Undo,
];

/// One run of the explorer.
struct Player<'a> {
    saves: Saves<'a>,
    session: Session<'a>,
    failure: Option<Failure>,
}

impl<'a> Player<'a> {
    fn new(level: &'a Level, folder: &Path) -> Self {
        let folder = Some(Folder(folder.to_owned()));
        Self {
            saves: Saves::in_folder(&Session::new(level), format::fingerprint(level), folder),
            session: Session::new(level),
            failure: None,
        }
    }

    fn play(&mut self, actions: &[Action]) {
        for &action in actions {
            self.session.apply(action);
            self.failure = self.saves.record(&self.session).err();
        }
    }

    fn resume(&mut self) -> Option<Fit> {
        self.saves.accept_offer(&mut self.session)
    }

    fn place(&self) -> (&str, usize) {
        let room = self.session.level().name(self.session.state().room);
        (room, self.session.moves())
    }
}

fn folder_with(contents: impl AsRef<[u8]>) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("1.txt"), contents).unwrap();
    folder
}

fn file(folder: &TempDir, number: usize) -> String {
    fs::read_to_string(folder.path().join(format!("{number}.txt"))).unwrap()
}

#[test]
fn version_3_is_written_and_version_2_reads_the_same() {
    let parsed = read(LEVEL);
    let level = parsed.level().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let mut first = Player::new(level, folder.path());
    first.play(&VERSION_1_ACTIONS);
    first.play(&[Action::Hint]);
    first.play(&[North, West, North].map(Action::Go));
    first.play(&[Action::Settle(results::earned(&first.session, &[]))]);
    assert_eq!(file(&folder, 1), VERSION_3_WON);

    for folder in [folder, folder_with(VERSION_2_WON)] {
        let mut second = Player::new(level, folder.path());
        assert_eq!(second.resume(), Some(Fit::SameLevel));
        assert_eq!(second.session.log(), first.session.log());
        assert!(second.saves.take_notices().is_empty());
    }
}

#[test]
fn a_game_of_version_1_goes_on_in_a_new_file_and_is_offered_once() {
    let parsed = read(LEVEL);
    let level = parsed.level().unwrap();
    let folder = folder_with(VERSION_1);
    let mut player = Player::new(level, folder.path());
    player.resume();
    player.play(&[Action::Hint]);
    assert_eq!(file(&folder, 1), VERSION_1);
    assert_eq!(file(&folder, 2), format!("{TODAY}hint\n"));
    assert_eq!(Player::new(level, folder.path()).saves.offers.len(), 1);
}

#[test]
fn version_1_is_read() {
    let parsed = read(LEVEL);
    let edited = format!("\u{feff}{}", VERSION_1.replace('\n', " \r\n\r\n"));
    for text in [VERSION_1, VERSION_1.trim_end(), &edited] {
        let folder = folder_with(text);
        let mut player = Player::new(parsed.level().unwrap(), folder.path());
        assert_eq!(player.resume(), Some(Fit::SameLevel));
        let log = player.session.log().iter().map(|entry| entry.action);
        assert_eq!(log.collect::<Vec<_>>(), VERSION_1_ACTIONS);
        assert!(player.saves.take_notices().is_empty());
    }
}

#[test]
fn a_changed_level_is_replayed_as_far_as_it_works() {
    let reworded = format!("// New.\n{LEVEL}DEN > TEXT > Warm.\n> TITLE > Home\n");
    let reordered = LEVEL.replace("DEN CELLAR VAULT", "VAULT CELLAR DEN");
    let extended = format!("{LEVEL}DEN > NORTH > PIT\n");
    let rerouted = format!("{LEVEL}DEN > SOUTH > HALL\n");
    let locked = format!("{LEVEL}DEN > SOUTH > CELLAR > NEEDS > LAMP\n");
    let folder = folder_with(TODAY);
    for (text, fit, place) in [
        (reworded, Fit::SameLevel, ("CELLAR", 2)),
        (reordered, Fit::SameLevel, ("CELLAR", 2)),
        (extended, Fit::ChangedButAllWorks, ("CELLAR", 2)),
        (rerouted, Fit::ChangedAndCutShort, ("DEN", 1)),
        (locked, Fit::ChangedAndCutShort, ("DEN", 1)),
    ] {
        let parsed = read(&text);
        let mut player = Player::new(parsed.level().unwrap(), folder.path());
        assert_eq!(player.resume(), Some(fit), "{text}");
        assert_eq!(player.place(), place, "{text}");
    }
}

#[test]
fn drops_and_bars_change_the_fingerprint_and_words_do_not() {
    let with = |line: &str| format::fingerprint(read(&format!("{LEVEL}{line}\n")).level().unwrap());
    let rules = [
        "",
        "DEN > DROP > LAMP",
        "HALL > DROP > LAMP",
        "HALL > EAST > DEN > UNLESS > LAMP",
        "HALL > EAST > DEN > NEEDS > LAMP",
    ];
    assert_eq!(HashSet::from(rules.map(with)).len(), rules.len());
    for words in ["HALL > EAST > DEN > TEXT > Creak.", "> PUZZLE"] {
        assert_eq!(with(words), with(""));
    }
}

#[test]
fn a_game_that_is_cut_short_goes_on_in_a_new_file() {
    let parsed = read(LEVEL);
    let damaged = TODAY.replace("go SOUTH", "go SOU\0H");
    let folder = folder_with(&damaged);
    let mut player = Player::new(parsed.level().unwrap(), folder.path());
    let notices = player.saves.take_notices();
    assert!(matches!(notices[..], [Notice::PartlyDamaged(_)]));
    player.resume();
    player.play(&[Action::Go(West)]);
    assert_eq!(file(&folder, 1), damaged);
    assert!(file(&folder, 2).ends_with("restart\nundo\ngo WEST HALL\n"));
}

fn file_count(folder: &TempDir) -> usize {
    fs::read_dir(folder.path()).unwrap().count()
}

/// Does as the explorer does after an edit.
fn after_edit<'a>(level: &'a Level, history: &History, folder: &TempDir) -> Player<'a> {
    let session = replay(level, history).session;
    let folder = Some(Folder(folder.path().to_owned()));
    let mut saves = Saves::in_folder(&session, format::fingerprint(level), folder);
    let failure = saves.record(&session).err();
    Player {
        saves,
        session,
        failure,
    }
}

#[test]
fn two_hundred_edits_leave_one_file_for_each_game() {
    let folder = folder_with(VERSION_3_WON);
    let mut history = History::default();
    for edit in 0..200 {
        // Every fifth edit breaks the game at its second move, and the next mends that.
        let is_broken = edit % 5 == 3;
        let way_back = if is_broken { "DEN > WEST > PIT" } else { "" };
        let text = format!("{LEVEL}PIT > KEY > K{edit}\n{way_back}\n");
        let parsed = read(&text.replace("DEN", &format!("DEN{edit}")));
        let mut player = after_edit(parsed.level().unwrap(), &history, &folder);
        if !is_broken {
            player.play(&[East, West].map(Action::Go));
            history = History::of(&player.session);
        }
    }
    assert_eq!(
        (file_count(&folder), &*file(&folder, 1)),
        (2, VERSION_3_WON)
    );
    let parsed = read(LEVEL);
    let offers = Player::new(parsed.level().unwrap(), folder.path())
        .saves
        .offers;
    let moves: Vec<usize> = offers.iter().map(|offer| offer.session.moves()).collect();
    assert_eq!(moves, [5, 320]);
}

#[test]
fn a_file_is_kept_if_an_edit_cut_its_game_short_or_another_explorer_added_to_it() {
    let parsed = read(&format!("{LEVEL}DEN > SOUTH > HALL\n"));
    let folder = folder_with(TODAY);
    let mut player = Player::new(parsed.level().unwrap(), folder.path());
    player.resume();
    player.play(&[Action::Go(West)]);
    assert_eq!((file_count(&folder), &*file(&folder, 1)), (2, TODAY));

    let parsed = read(&format!("{LEVEL}DEN > NORTH > PIT\n"));
    let folder = folder_with(TODAY);
    let mut player = Player::new(parsed.level().unwrap(), folder.path());
    fs::write(folder.path().join("1.txt"), VERSION_3_WON).unwrap();
    player.resume();
    player.play(&[Action::Go(North)]);
    assert_eq!(
        (file_count(&folder), &*file(&folder, 1)),
        (2, VERSION_3_WON)
    );
}

#[test]
fn two_explorers_on_one_game_each_keep_their_own() {
    let parsed = read(LEVEL);
    let folder = folder_with(TODAY);
    let mut one = Player::new(parsed.level().unwrap(), folder.path());
    let mut other = Player::new(parsed.level().unwrap(), folder.path());
    one.resume();
    other.resume();
    one.play(&[Action::Go(North)]);
    other.play(&[Action::Go(South)]);
    one.play(&[Action::Go(West)]);
    other.play(&[Action::Undo]);
    let ours = format!("{TODAY}go NORTH DEN\ngo WEST HALL\n");
    assert_eq!(file(&folder, 1), ours);
    assert_eq!(file(&folder, 2), format!("{TODAY}go SOUTH PIT\nundo\n"));
}

#[test]
fn a_file_that_is_locked_or_gone_is_written_anew() {
    let parsed = read(LEVEL);
    let folder = folder_with(TODAY);
    let mut player = Player::new(parsed.level().unwrap(), folder.path());
    player.resume();
    let holder = File::open(folder.path().join("1.txt")).unwrap();
    holder.lock().unwrap();
    player.play(&[Action::Undo]);
    drop(holder);
    assert_eq!(file(&folder, 1), TODAY);
    fs::remove_dir_all(folder.path()).unwrap();
    player.play(&[Action::Restart]);
    assert_eq!(file(&folder, 1), format!("{TODAY}undo\nrestart\n"));
}

#[test]
fn a_failure_to_save_stands_until_it_is_made_good() {
    let parsed = read(LEVEL);
    let scratch = folder_with("a file in the way");
    let blocked = scratch.path().join("1.txt");
    let mut player = Player::new(parsed.level().unwrap(), &blocked);
    player.play(&VERSION_1_ACTIONS[..2]);
    assert!(matches!(player.failure, Some(Failure::CannotWrite(..))));
    player.play(&VERSION_1_ACTIONS[2..4]);
    assert!(player.failure.is_some());
    fs::remove_file(&blocked).unwrap();
    player.play(&VERSION_1_ACTIONS[4..]);
    assert!(player.failure.is_none());
    assert_eq!(fs::read_to_string(blocked.join("1.txt")).unwrap(), TODAY);
}

#[test]
fn every_game_gets_its_turn_and_the_one_just_left_comes_first() {
    let parsed = read(LEVEL);
    let level = parsed.level().unwrap();
    let folder = tempfile::tempdir().unwrap();
    Player::new(level, folder.path()).play(&[East, South, North, West].map(Action::Go));
    Player::new(level, folder.path()).play(&[Action::Restart, Action::Go(East)]);
    let mut player = Player::new(level, folder.path());
    player.play(&[East, West, East].map(Action::Go));
    for moves in [4, 3, 1, 4, 3] {
        player.resume();
        assert_eq!(player.session.moves(), moves);
    }
}

/// Gives the moves of each game on offer, in order.
fn offered(level: &Level, games: &[&[Direction]]) -> Vec<usize> {
    let folder = tempfile::tempdir().unwrap();
    for game in games {
        let actions: Vec<Action> = game.iter().copied().map(Action::Go).collect();
        Player::new(level, folder.path()).play(&actions);
    }
    let offers = Player::new(level, folder.path()).saves.offers;
    offers.iter().map(|offer| offer.session.moves()).collect()
}

#[test]
fn the_best_game_is_offered_first_and_none_that_another_contains() {
    let parsed = read(&format!("{LEVEL}HALL <> SOUTH <> DEN\n"));
    let level = parsed.level().unwrap();
    let under_way = [East, South, North, West];
    let won = [East, South, North, West, East, West, North];
    let other_way = [South, South, North, North];
    assert_eq!(
        offered(level, &[&under_way, &[East], &[East], &[South]]),
        [4, 1]
    );
    assert_eq!(offered(level, &[&under_way, &under_way]), [4]);
    assert_eq!(offered(level, &[&other_way, &won]), [4, 7]);
    assert_eq!(offered(level, &[&won, &[South]]), [7, 1]);
}

#[test]
fn a_game_that_was_restarted_is_worth_only_what_came_after() {
    let parsed = read(&format!("{LEVEL}HALL <> SOUTH <> DEN\n"));
    let level = parsed.level().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let mut restarted = Player::new(level, folder.path());
    restarted.play(&[East, South, North, West, North].map(Action::Go));
    restarted.play(&[Action::Restart]);
    Player::new(level, folder.path()).play(&[South, South, North, West].map(Action::Go));
    let mut player = Player::new(level, folder.path());
    player.resume();
    assert_eq!(player.place(), ("HALL", 4));
}

#[test]
fn a_false_start_is_not_offered_back() {
    let parsed = read(LEVEL);
    let folder = folder_with(TODAY);
    let mut player = Player::new(parsed.level().unwrap(), folder.path());
    player.play(&[Action::Go(East)]);
    assert_eq!(player.resume(), Some(Fit::SameLevel));
    assert_eq!(player.resume(), None);
}

#[test]
fn a_move_that_was_taken_back_spoils_nothing_when_its_room_is_renamed() {
    let level = "HALL <> E <> DEN\nHALL <> W <> SHED\nSHED <> W <> YARD\n";
    let (before, after) = (read(level), read(&level.replace("SHED", "BARN")));
    let [west, east] = [West, East].map(Action::Go);
    for game in [
        &[west, west, Action::Undo, Action::Undo, east][..],
        &[west, Action::GoOn(West), Action::Undo, east],
        &[west, west, Action::Restart, east],
        &[east, Action::Restart, west, Action::Undo, Action::Undo],
    ] {
        let folder = tempfile::tempdir().unwrap();
        Player::new(before.level().unwrap(), folder.path()).play(game);
        let mut player = Player::new(after.level().unwrap(), folder.path());
        assert_eq!(player.resume(), Some(Fit::ChangedButAllWorks), "{game:?}");
        assert_eq!(player.place(), ("DEN", 1), "{game:?}");
    }
}

#[test]
fn a_room_that_was_renamed_costs_no_game_and_no_result() {
    let parsed = read(&LEVEL.replace("DEN", "SNUG").replace("VAULT", "SAFE"));
    for (text, place, is_won) in [
        (VERSION_1, ("CELLAR", 2), false),
        (VERSION_2_WON, ("SAFE", 5), true),
        (VERSION_3_WON, ("SAFE", 5), true),
    ] {
        let folder = folder_with(text);
        let mut player = Player::new(parsed.level().unwrap(), folder.path());
        assert_eq!(player.resume(), Some(Fit::ChangedButAllWorks));
        assert_eq!(player.place(), place);
        assert_eq!(player.session.win().is_some(), is_won);
    }
}

#[test]
fn a_room_that_was_deleted_is_not_taken_to_be_renamed() {
    let level = |rest: &str| read(&format!("Hall > N > Den\nDen > N > {rest}\nRoof > GOAL\n"));
    let before = level("Attic\nAttic > N > Loft\nLoft > N > Roof");
    let today = tempfile::tempdir().unwrap();
    Player::new(before.level().unwrap(), today.path()).play(&[Action::Go(North); 2]);
    let of_version_2 = folder_with("dungeon saved game 2\nlevel 0\ngo NORTH Den\ngo NORTH Attic\n");
    for (folder, rest) in [
        (&today, "Roof"),
        (&today, "Loft\nLoft > N > Roof"),
        (&today, "Sky\nSky > GOAL"),
        (&of_version_2, "Roof"),
    ] {
        let after = level(rest);
        let mut player = Player::new(after.level().unwrap(), folder.path());
        assert_eq!(player.resume(), Some(Fit::ChangedAndCutShort), "{rest}");
        assert_eq!(player.place(), ("Den", 1), "{rest}");
    }
}

#[test]
fn a_bad_file_that_was_played_on_from_is_told_of_only_on_request() {
    let parsed = read(LEVEL);
    let folder = folder_with("damaged");
    Player::new(parsed.level().unwrap(), folder.path()).play(&[Action::Go(East)]);
    let mut player = Player::new(parsed.level().unwrap(), folder.path());
    assert!(player.saves.take_notices().is_empty());
    player.resume();
    assert!(matches!(
        player.saves.take_notices()[..],
        [Notice::Damaged(_)]
    ));
}

#[test]
fn an_empty_file_is_no_game_and_no_damage() {
    let parsed = read(LEVEL);
    let folder = folder_with("");
    let mut player = Player::new(parsed.level().unwrap(), folder.path());
    assert!(player.saves.take_notices().is_empty());
    player.play(&VERSION_1_ACTIONS);
    assert_eq!(file(&folder, 2), TODAY);
}

#[test]
#[cfg(unix)]
fn the_state_folder_needs_a_full_path_or_a_home() {
    let absolute = folder::state_folder(|_| Some("/state".into()), None);
    assert_eq!(absolute, Some("/state".into()));
    let relative = folder::state_folder(|_| Some("state".into()), Some("/home/ann".into()));
    assert_eq!(relative, Some("/home/ann/.local/state".into()));
    assert_eq!(folder::state_folder(|_| None, None), None);
}

#[test]
fn a_user_without_a_home_is_told_at_the_first_move() {
    let parsed = read(LEVEL);
    let level = parsed.level().unwrap();
    let mut player = Player {
        saves: Saves::in_folder(&Session::new(level), 0, None),
        session: Session::new(level),
        failure: None,
    };
    player.play(&VERSION_1_ACTIONS);
    assert!(matches!(player.failure, Some(Failure::NoHome)));
}

#[test]
fn nothing_is_written_that_would_be_too_large_to_read() {
    let name = "𐌰".repeat(32);
    let parsed = read(&format!("{name} > EAST > {name}\n"));
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::new(parsed.level().unwrap(), folder.path());
    let space = (16 << 20) - format::heading(parsed.level().unwrap(), 0).len();
    let most_moves = space / format!("go EAST {name}\n").len();
    for _ in 1..most_moves {
        player.session.apply(Action::Go(East));
    }
    player.play(&[Action::Go(East)]);
    assert!(player.failure.is_none());
    player.play(&[Action::Go(East)]);
    assert!(matches!(player.failure, Some(Failure::CannotWrite(..))));
    assert_eq!(file(&folder, 1).lines().count(), 3 + most_moves);
}

#[test]
fn a_long_name_is_saved_by_its_start() {
    let name = format!("{} Garden", "é".repeat(31));
    let parsed = read(&format!("Main Hall > EAST > {name}\n"));
    let folder = tempfile::tempdir().unwrap();
    Player::new(parsed.level().unwrap(), folder.path()).play(&[Action::Go(East)]);
    assert!(file(&folder, 1).ends_with(&format!("go EAST {}\n", "é".repeat(31))));
    let mut player = Player::new(parsed.level().unwrap(), folder.path());
    player.resume();
    assert_eq!(player.place(), (name.as_str(), 1));
}

#[test]
fn a_file_that_is_cut_off_anywhere_gives_the_start_of_its_game() {
    let parsed = read(LEVEL);
    for length in 0..TODAY.len() {
        let kept = &TODAY[..length];
        let whole_steps = kept.matches('\n').count().saturating_sub(3);
        let Ok(saved) = format::read(kept.as_bytes()) else {
            assert_eq!(whole_steps, 0);
            continue;
        };
        let session = replay(parsed.level().unwrap(), &saved.history).session;
        let log: Vec<Action> = session.log().iter().map(|entry| entry.action).collect();
        assert!(VERSION_1_ACTIONS.starts_with(&log) && log.len() >= whole_steps);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_game_comes_back_whole(sketch in puzzle_sketches(8), actions in actions()) {
        let parsed = read(&sketch.text());
        let folder = tempfile::tempdir().unwrap();
        let mut first = Player::new(parsed.level().unwrap(), folder.path());
        first.play(&actions);
        let mut second = Player::new(parsed.level().unwrap(), folder.path());
        second.resume();
        let expected = if first.session.has_begun() { first.session.log() } else { &[] };
        prop_assert_eq!(second.session.log(), expected);
        prop_assert!(second.saves.take_notices().is_empty());
    }
}
