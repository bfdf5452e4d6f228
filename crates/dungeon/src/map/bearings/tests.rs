use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::game::Action;
use crate::generate::Recipe;
use crate::testing::actions;
use crate::testing::{read, seeded, sketches};
use Direction::{East, North, South, West};

fn after<'a>(level: &'a Level, actions: &[Action]) -> Bearings<'a> {
    let mut session = Session::new(level);
    let mut bearings = Bearings::of(&session);
    for &action in actions {
        session.apply(action);
        bearings.catch_up(&session);
    }
    bearings
}

/// Gives a row of the grid a line, with a dot for an empty cell.
fn picture(bearings: &Bearings<'_>) -> Vec<String> {
    let positions = |lines: &Lines| (0..).take_while(|&at| lines.at(at).is_some()).count() as i32;
    let name = |column, row| match bearings.room_at(Cell { column, row }) {
        Some(room) => bearings.level.name(room),
        None => ".",
    };
    let columns = 0..positions(&bearings.columns);
    (0..positions(&bearings.rows))
        .map(|row| columns.clone().map(|column| name(column, row)).collect())
        .collect()
}

#[test]
fn a_path_that_was_not_seen_has_no_say() {
    let parsed = read("A B C\nA > N > B\nB > E > C\nC > E > A\n");
    let bearings = after(parsed.level().unwrap(), &[North, East].map(Action::Go));
    assert_eq!(picture(&bearings), ["BC", "A."]);
}

#[test]
fn rooms_move_apart_for_a_new_one_and_no_corridor_is_built_over() {
    let parsed = read("A B C D E F\nA > E > B\nB > S > C\nC > W > D\nD > N > E\nE > E > F\n");
    let level = parsed.level().unwrap();
    let walk = [East, South, West, North, East].map(Action::Go);
    assert_eq!(picture(&after(level, &walk[..4])), ["AB", "E.", "DC"]);
    assert_eq!(picture(&after(level, &walk)), ["A.B", "EF.", "D.C"]);
}

#[test]
fn undoing_a_restart_keeps_every_room_seen() {
    let parsed = read("A B C\nA > E > B\nA > S > C\n");
    let level = parsed.level().unwrap();
    let mut played = vec![Action::Go(East), Action::Restart, Action::Go(South)];
    assert_eq!(picture(&after(level, &played)), ["A", "C"]);
    played.extend([Action::Undo, Action::Undo]);
    assert_eq!(picture(&after(level, &played)), ["AB", "C."]);
}

#[test]
fn a_level_that_fits_a_grid_ends_as_that_grid() {
    let generated = Recipe::new(150, Some(4), 1).unwrap().to_string();
    let parsed = read(&generated);
    let level = parsed.level().unwrap();
    let mut session = Session::new(level);
    let mut bearings = Bearings::of(&session);
    while let Some((route, exit)) = bearings.route_to_unexplored() {
        for direction in route.into_iter().chain([exit]) {
            session.apply(Action::Go(direction));
        }
        if session.ending().is_some() {
            session.apply(Action::Undo);
        }
        bearings.catch_up(&session);
    }
    assert_eq!(bearings.room_count(), 150);
    for path in level.paths() {
        let next_door = bearings.cell(path.from).unwrap() + path.direction.into();
        assert_eq!(bearings.room_at(next_door), Some(path.to));
    }
}

#[test]
fn a_route_uses_only_known_paths() {
    let parsed = read("A B C\nA > E > B\nB > S > C\nC > W > A\nA > S > C\n");
    let level = parsed.level().unwrap();
    let bearings = after(level, &[East, South, West].map(Action::Go));
    let last = level.rooms().last().unwrap();
    assert_eq!(bearings.route_to(last), Some(vec![East, South]));
    assert_eq!(bearings.route_to_unexplored(), Some((vec![], South)));
    let bearings = after(level, &[Action::Go(East)]);
    assert_eq!(bearings.route_to(level.start()), None);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_new_room_appears_next_door_and_a_replay_gives_the_same_map(
        sketch in sketches(25),
        actions in actions(),
    ) {
        let parsed = read(&sketch.text());
        let mut session = Session::new(parsed.level().unwrap());
        let mut bearings = Bearings::of(&session);
        for action in actions {
            let from = session.state().room;
            session.apply(action);
            let to = session.state().room;
            let is_new = bearings.cell(to).is_none();
            bearings.catch_up(&session);
            if let Some(direction) = action.direction() && is_new {
                let next_door = bearings.cell(from).unwrap() + direction.into();
                prop_assert_eq!(bearings.room_at(next_door), Some(to));
            }
        }
        prop_assert_eq!(bearings.occupants.len(), bearings.room_count());
        prop_assert_eq!(picture(&Bearings::of(&session)), picture(&bearings));
    }

    #[test]
    fn the_cursor_can_reach_every_room(sketch in sketches(25), actions in actions()) {
        let parsed = read(&sketch.text());
        let bearings = after(parsed.level().unwrap(), &actions);
        let mut reached = HashSet::new();
        let mut pending = vec![bearings.player.room];
        while let Some(room) = pending.pop() {
            if reached.insert(room) {
                let neighbours = Direction::ALL.map(|way| bearings.room_towards(room, way));
                pending.extend(neighbours.into_iter().flatten());
            }
        }
        prop_assert_eq!(reached.len(), bearings.room_count());
    }
}
