//! Which saved game is offered, and in what order.

use super::*;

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
