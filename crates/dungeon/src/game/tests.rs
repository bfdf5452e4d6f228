use proptest::prelude::*;

use super::*;
use crate::level::Direction;
use crate::sketch::{read, seeded, story_sketches};

/// Mostly moves, with some undoing and a few restarts.
pub fn actions() -> impl Strategy<Value = Vec<Action>> {
    let direction = || prop::sample::select(&Direction::ALL[..]);
    let action = prop_oneof![
        12 => direction().prop_map(Action::Go),
        4 => direction().prop_map(Action::GoOn),
        4 => Just(Action::Undo),
        1 => Just(Action::Restart),
    ];
    prop::collection::vec(action, 0..80)
}

#[test]
fn one_undo_takes_back_a_whole_walk_and_its_keys() {
    let parsed = read("A B C\nA > E > B\nB > E > C\nB > KEY > K\n");
    let level = parsed.level().unwrap();
    let mut session = Session::new(level);
    session.apply(Action::Go(Direction::East));
    session.apply(Action::GoOn(Direction::East));
    assert_eq!(session.moves(), 2);
    assert_eq!(session.apply(Action::Undo), Outcome::Undone);
    assert_eq!(session.state(), State::start(level));
    assert_eq!(session.moves(), 0);
    assert_eq!(session.apply(Action::Undo), Outcome::NothingToUndo);
}

#[test]
fn a_session_without_history_keeps_nothing() {
    let parsed = read("A\nA > E > A\n");
    let mut session = Session::without_history(parsed.level().unwrap());
    session.apply(Action::Go(Direction::East));
    assert_eq!(session.moves(), 1);
    assert_eq!(session.log(), []);
    assert_eq!(session.apply(Action::Undo), Outcome::NothingToUndo);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_log_replays_to_the_same_game(sketch in story_sketches(8), actions in actions()) {
        let parsed = read(&sketch.text());
        let level = parsed.level().unwrap();
        let mut played = Session::new(level);
        for action in actions {
            played.apply(action);
        }
        let mut replayed = Session::new(level);
        for entry in played.log() {
            prop_assert!(replayed.apply(entry.action).changed_the_game());
        }
        // The two must agree now, and at every moment that undo returns to.
        loop {
            prop_assert_eq!(replayed.state(), played.state());
            prop_assert_eq!(replayed.moves(), played.moves());
            prop_assert_eq!(replayed.began_at(), played.began_at());
            let outcome = played.apply(Action::Undo);
            prop_assert_eq!(replayed.apply(Action::Undo), outcome);
            if outcome == Outcome::NothingToUndo {
                break;
            }
        }
    }
}
