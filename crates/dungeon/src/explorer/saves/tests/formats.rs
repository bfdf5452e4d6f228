//! Each format of a saved game reads back as the game that it was.

use super::*;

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
