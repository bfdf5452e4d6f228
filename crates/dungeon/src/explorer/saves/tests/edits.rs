//! What becomes of a saved game when its level is edited.

use super::*;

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
