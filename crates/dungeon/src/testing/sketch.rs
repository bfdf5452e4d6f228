//! Random levels in plain numbers, for tests to compare a [`Level`] with.

use std::fmt::Write;

use proptest::prelude::*;

use crate::level::{Direction, Ending, Guard, Level, LevelBuilder, Names, Pathway};

/// A level in plain numbers, for tests to compare with. Rooms are `R0`.., and keys `K0`...
#[derive(Clone, Debug, Default)]
pub struct Sketch {
    pub exits: Vec<[Option<Exit>; 4]>,
    /// The room of each key.
    pub keys: Vec<usize>,
    pub goals: Vec<usize>,
    /// These rooms lose the game. None of them is a goal.
    pub deadly: Vec<usize>,
    /// The key of each of these exits, if it has one, is for a secret and not for a lock.
    pub secrets: Vec<(usize, Direction)>,
    /// The key of each of these exits, if it has one, bars it. None of them is among the secrets.
    pub bars: Vec<(usize, Direction)>,
    /// Rooms, each with a key that it takes away and does not hold.
    pub drops: Vec<(usize, usize)>,
}

/// Where it leads, and the key of its guard.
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
                bars: Vec::new(),
                drops: Vec::new(),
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

/// These sketches have all that a story has, and keys that bar paths and can be lost.
pub fn puzzle_sketches(most_rooms: usize) -> impl Strategy<Value = Sketch> {
    story_sketches(most_rooms).prop_flat_map(|sketch| {
        let rooms = sketch.exits.len();
        let exit = (0..rooms, prop::sample::select(&Direction::ALL[..]));
        let drops = prop::collection::btree_set((0..rooms, 0..4_usize), 0..=2 * rooms);
        (drops, prop::collection::vec(exit, 0..=4 * rooms)).prop_map(move |(drops, bars)| {
            let mut sketch = sketch.clone();
            sketch.secrets.retain(|exit| !bars.contains(exit));
            sketch.bars = bars;
            let lies_elsewhere = |&(room, key): &(usize, usize)| {
                sketch.keys.get(key).is_some_and(|&home| home != room)
            };
            sketch.drops = drops.into_iter().filter(lies_elsewhere).collect();
            sketch
        })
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
            } else if self.is_bar(from, direction) {
                "UNLESS"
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
        for (room, key) in &self.drops {
            writeln!(text, "R{room} > DROP > K{key}").unwrap();
        }
        for room in &self.goals {
            writeln!(text, "R{room} > GOAL").unwrap();
        }
        for room in &self.deadly {
            writeln!(text, "R{room} > LOSE").unwrap();
        }
        text
    }

    /// The level itself, made without the parser, and open for texts.
    pub fn builder(&self) -> LevelBuilder {
        let mut names = Names::default();
        for room in 0..self.exits.len() {
            names.insert(&format!("R{room}"));
        }
        let mut builder = LevelBuilder::new(names);
        let mut keys = Vec::new();
        for (number, &room) in self.keys.iter().enumerate() {
            keys.push(builder.add_key(&format!("K{number}")).unwrap());
            builder.place_key(keys[number], builder.room(room));
        }
        for &(room, key) in &self.drops {
            builder.add_drop(keys[key], builder.room(room));
        }
        for &room in &self.goals {
            builder.set_ending(builder.room(room), Ending::Win);
        }
        for &room in &self.deadly {
            builder.set_ending(builder.room(room), Ending::Lose);
        }
        for (from, direction, to, key) in self.paths() {
            let guard = match key {
                Some(key) if self.is_secret(from, direction) => Some(Guard::Secret(keys[key])),
                Some(key) if self.is_bar(from, direction) => Some(Guard::Bar(keys[key])),
                Some(key) => Some(Guard::Lock(keys[key])),
                None => None,
            };
            builder.add_path(Pathway {
                from: builder.room(from),
                direction,
                to: builder.room(to),
                guard,
            });
        }
        builder
    }

    pub fn level(&self) -> Level {
        self.builder().build().unwrap()
    }

    pub fn is_bar(&self, from: usize, direction: Direction) -> bool {
        let has_key = matches!(self.exits[from][direction.index()], Some((_, Some(_))));
        has_key && self.bars.contains(&(from, direction))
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
        let expected = self.level();
        let paths = |level: &Level| level.paths().collect::<Vec<_>>();
        assert_eq!(paths(level), paths(&expected));
        assert_eq!(level.rooms().len(), self.exits.len());
        for room in level.rooms() {
            assert_eq!(level.keys_in(room), expected.keys_in(room));
            assert_eq!(level.drops_in(room), expected.drops_in(room));
            assert_eq!(level.ending(room), expected.ending(room));
        }
    }
}
