use proptest::prelude::*;

use super::*;
use crate::level::Direction;
use crate::testing::{actions, puzzle_sketches, read, seeded};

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

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_log_replays_to_the_same_game(sketch in puzzle_sketches(8), actions in actions()) {
        let level = &sketch.level();
        let mut played = Session::new(level);
        for action in actions {
            played.apply(action);
        }
        let mut replayed = Session::new(level);
        for event in played.log() {
            prop_assert!(replayed.apply(event.action).took_effect());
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
