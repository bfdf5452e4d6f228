use std::collections::{HashMap, HashSet};

use proptest::prelude::*;

use super::*;
use crate::game::Action;
use crate::generate::Recipe;
use crate::testing::{actions, puzzle_sketches, read, seeded, sketches};
use Direction::{East, North, South, West};

fn after<'a>(level: &'a Level, actions: &[Action]) -> KnownMap<'a> {
    let mut session = Session::new(level);
    let mut map = KnownMap::of(&session);
    for &action in actions {
        session.apply(action);
        map.catch_up(&session);
    }
    map
}

/// Gives a row of the grid a line, with a dot for an empty cell.
fn picture(map: &KnownMap<'_>) -> Vec<String> {
    let cells = || map.layout.rooms().map(|(_, cell)| cell);
    let name = |column, row| match map.layout.room_at(Cell { column, row }) {
        Some(room) => map.level.name(room),
        None => ".",
    };
    let columns = 0..=cells().map(|cell| cell.column).max().unwrap();
    (0..=cells().map(|cell| cell.row).max().unwrap())
        .map(|row| columns.clone().map(|column| name(column, row)).collect())
        .collect()
}

#[test]
fn a_path_that_was_not_seen_has_no_say() {
    let parsed = read("A B C\nA > N > B\nB > E > C\nC > E > A\n");
    let map = after(parsed.level().unwrap(), &[North, East].map(Action::Go));
    assert_eq!(picture(&map), ["BC", "A."]);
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
    // A wanderer who always takes the open exit that they have used least gets everywhere.
    let mut uses: HashMap<_, usize> = HashMap::new();
    for _ in 0..20_000 {
        let State { room, keys } = session.state();
        let open = level.paths_from(room).filter(|path| path.is_open_for(keys));
        let exits = open.map(|path| (room, path.direction));
        let exit = exits.min_by_key(|exit| uses.get(exit)).unwrap();
        *uses.entry(exit).or_default() += 1;
        session.apply(Action::Go(exit.1));
        if session.ending().is_some() {
            session.apply(Action::Undo);
        }
    }
    for map in [KnownMap::of(&session), KnownMap::whole(level)] {
        assert_eq!(map.room_count(), 150);
        for path in level.paths() {
            let next_door = map.layout.cell(path.from).unwrap() + path.direction.into();
            assert_eq!(map.layout.room_at(next_door), Some(path.to));
        }
    }
}

#[test]
fn a_secret_appears_only_in_its_room_and_stays_after_an_undo() {
    let parsed = read("A <> E <> B\nB > KEY > LAMP\nA <> N <> C > SECRET > LAMP\n");
    let level = parsed.level().unwrap();
    let secret = level.path(level.start(), North).unwrap();
    let mut played = [East, West, North].map(Action::Go).to_vec();
    played.extend([Action::Undo; 3]);
    let knowledge = [1, 2, 3, 6].map(|count| after(level, &played[..count]).knowledge(secret));
    use Knowledge::{Hidden, Known, Untried};
    assert_eq!(knowledge, [Hidden, Untried, Known, Known]);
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
        let mut map = KnownMap::of(&session);
        for action in actions {
            let from = session.state().room;
            session.apply(action);
            let to = session.state().room;
            let is_new = map.layout.cell(to).is_none();
            map.catch_up(&session);
            if let Some(direction) = action.direction() && is_new {
                let next_door = map.layout.cell(from).unwrap() + direction.into();
                prop_assert_eq!(map.layout.room_at(next_door), Some(to));
            }
        }
        prop_assert!(map.layout.rooms().all(|(room, cell)| map.layout.room_at(cell) == Some(room)));
        prop_assert_eq!(picture(&KnownMap::of(&session)), picture(&map));
    }

    #[test]
    fn an_exit_is_on_the_map_just_when_the_player_has_stood_before_it(
        sketch in puzzle_sketches(6),
        mut actions in actions(),
    ) {
        actions.retain(|&action| action != Action::Restart);
        let level = sketch.level();
        let mut session = Session::new(&level);
        let mut states = vec![session.state()];
        for &action in &actions {
            session.apply(action);
            states.push(session.state());
        }
        let map = after(&level, &actions);
        for path in level.paths() {
            let saw = |state: &State| state.room == path.from && path.exists_for(state.keys);
            prop_assert_eq!(map.knowledge(path) != Knowledge::Hidden, states.iter().any(saw));
        }
    }

    #[test]
    fn the_cursor_can_reach_every_room(sketch in sketches(25), actions in actions()) {
        let parsed = read(&sketch.text());
        let map = after(parsed.level().unwrap(), &actions);
        let mut reached = HashSet::new();
        let mut pending = vec![map.level.start()];
        while let Some(room) = pending.pop() {
            if reached.insert(room) {
                let neighbours = Direction::ALL.map(|way| map.room_towards(room, way));
                pending.extend(neighbours.into_iter().flatten());
            }
        }
        prop_assert_eq!(reached.len(), map.room_count());
    }
}
