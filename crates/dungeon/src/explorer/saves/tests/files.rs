//! Files that are damaged, shared, locked or cannot be written.

use super::*;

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
