//! What the tests share: random levels in plain numbers, and the way to read one.

use std::fmt::Write;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::format::{Parsed, decode, parse};
use crate::level::{Direction, KeyId, Level, Pathway};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn read(text: &str) -> Parsed {
    parse(&decode(text.into()).unwrap())
}

/// A level in plain numbers, for tests to compare with. Rooms are `R0`.., and keys `K0`...
#[derive(Clone, Debug)]
pub struct Sketch {
    pub exits: Vec<[Option<Exit>; 4]>,
    /// The room of each key.
    pub keys: Vec<usize>,
    pub goals: Vec<usize>,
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
            .prop_map(|(exits, keys, goals)| Sketch { exits, keys, goals })
    })
}

impl Sketch {
    pub fn text(&self) -> String {
        let names: Vec<String> = (0..self.exits.len())
            .map(|room| format!("R{room}"))
            .collect();
        let mut text = names.join(" ") + "\n";
        for (from, direction, to, lock) in self.paths() {
            let needs = lock
                .map(|key| format!(" > NEEDS > K{key}"))
                .unwrap_or_default();
            writeln!(text, "R{from} > {direction} > R{to}{needs}").unwrap();
        }
        for (key, room) in self.keys.iter().enumerate() {
            writeln!(text, "R{room} > KEY > K{key}").unwrap();
        }
        self.goals
            .iter()
            .for_each(|room| writeln!(text, "R{room} > GOAL").unwrap());
        text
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
                path.lock.map(KeyId::index),
            )
        };
        assert_eq!(level.paths().map(numbers).collect::<Vec<_>>(), self.paths());
        assert_eq!(level.rooms().len(), self.exits.len());
        for room in level.rooms() {
            let keys = (0..self.keys.len()).filter(|&key| self.keys[key] == room.index());
            assert!(level.keys_in(room).iter().map(KeyId::index).eq(keys));
            assert_eq!(level.is_goal(room), self.goals.contains(&room.index()));
        }
    }
}
