//! Random levels in plain numbers, for tests to compare a [`Level`] with.

use std::fmt::Write;

use proptest::prelude::*;

use crate::level::{Direction, KeyId, Level, Pathway};

/// A level in plain numbers, for tests to compare with. Rooms are `R0`.., and keys `K0`...
#[derive(Clone, Debug)]
pub struct Sketch {
    pub exits: Vec<[Option<Exit>; 4]>,
    /// The room of each key.
    pub keys: Vec<usize>,
    pub goals: Vec<usize>,
    /// These rooms lose the game. None of them is a goal.
    pub deadly: Vec<usize>,
    /// The key of each of these exits, if it has one, is for a secret and not for a lock.
    pub secrets: Vec<(usize, Direction)>,
}

/// Where it leads, and the key that it needs.
type Exit = (usize, Option<usize>);

pub fn sketches(most_rooms: usize) -> impl Strategy<Value = Sketch> {
    (1..=most_rooms, 0..=4_usize, 0.2..0.8).prop_flat_map(|(rooms, keys, density)| {
        let lock = (0..8_usize).prop_map(move |key| (key < keys).then_some(key));
        let exit = prop::option::weighted(density, (0..rooms, lock));
        let exits = prop::collection::vec(prop::array::uniform4(exit), rooms);
        (
            exits,
            prop::collection::vec(0..rooms, keys),
            prop::collection::vec(0..rooms, 0..=2),
        )
            .prop_map(|(exits, keys, goals)| Sketch {
                exits,
                keys,
                goals,
                deadly: Vec::new(),
                secrets: Vec::new(),
            })
    })
}

/// These sketches also have secret paths, and rooms that lose.
pub fn story_sketches(most_rooms: usize) -> impl Strategy<Value = Sketch> {
    sketches(most_rooms).prop_flat_map(|sketch| {
        let rooms = sketch.exits.len();
        let exit = (0..rooms, prop::sample::select(&Direction::ALL[..]));
        let deadly = prop::collection::vec(0..rooms, 0..=2);
        (deadly, prop::collection::vec(exit, 0..=3 * rooms)).prop_map(
            move |(mut deadly, secrets)| {
                deadly.retain(|room| !sketch.goals.contains(room));
                Sketch {
                    deadly,
                    secrets,
                    ..sketch.clone()
                }
            },
        )
    })
}

impl Sketch {
    pub fn text(&self) -> String {
        let names: Vec<String> = (0..self.exits.len())
            .map(|room| format!("R{room}"))
            .collect();
        let mut text = names.join(" ") + "\n";
        for (from, direction, to, lock) in self.paths() {
            let guard = if self.is_secret(from, direction) {
                "SECRET"
            } else {
                "NEEDS"
            };
            let needs = lock
                .map(|key| format!(" > {guard} > K{key}"))
                .unwrap_or_default();
            writeln!(text, "R{from} > {direction} > R{to}{needs}").unwrap();
        }
        for (key, room) in self.keys.iter().enumerate() {
            writeln!(text, "R{room} > KEY > K{key}").unwrap();
        }
        for room in &self.goals {
            writeln!(text, "R{room} > GOAL").unwrap();
        }
        for room in &self.deadly {
            writeln!(text, "R{room} > LOSE").unwrap();
        }
        text
    }

    pub fn is_secret(&self, from: usize, direction: Direction) -> bool {
        let has_key = matches!(self.exits[from][direction.index()], Some((_, Some(_))));
        has_key && self.secrets.contains(&(from, direction))
    }

    pub fn paths(&self) -> Vec<(usize, Direction, usize, Option<usize>)> {
        let from_room = |(from, exits): (usize, &[_; 4])| {
            let present = move |(direction, exit): (_, Option<_>)| {
                exit.map(|(to, lock)| (from, direction, to, lock))
            };
            Direction::ALL.into_iter().zip(*exits).filter_map(present)
        };
        self.exits.iter().enumerate().flat_map(from_room).collect()
    }

    pub fn assert_is(&self, level: &Level) {
        let numbers = |path: Pathway| {
            (
                path.from.index(),
                path.direction,
                path.to.index(),
                path.key().map(KeyId::index),
            )
        };
        assert_eq!(level.paths().map(numbers).collect::<Vec<_>>(), self.paths());
        for path in level.paths() {
            assert_eq!(
                path.secret().is_some(),
                self.is_secret(path.from.index(), path.direction)
            );
        }
        assert_eq!(level.rooms().len(), self.exits.len());
        for room in level.rooms() {
            let keys = (0..self.keys.len()).filter(|&key| self.keys[key] == room.index());
            assert!(level.keys_in(room).iter().map(KeyId::index).eq(keys));
            assert_eq!(level.is_deadly(room), self.deadly.contains(&room.index()));
            assert_eq!(level.is_goal(room), self.goals.contains(&room.index()));
        }
    }
}
