//! Makes levels that are winnable and free of dead ends by construction.
//!
//! A seed names its level in every release, so nothing here may change what it prints.

mod dice;
mod maze;
mod names;
#[cfg(test)]
mod tests;

use std::fmt;

use crate::format;
use crate::level::{Direction, Ending, Guard, Level, LevelBuilder, MOST_KEYS, Names, Pathway};
use dice::Dice;
use maze::Maze;

/// What to generate. Its `Display` is the level's text.
pub struct Recipe {
    rooms: usize,
    keys: usize,
    seed: u64,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecipeError {
    #[error("a generated level has 2 to 100,000 rooms, not {0}")]
    Rooms(usize),
    #[error("too many keys: {rooms} rooms have space for {most} at most")]
    Keys { rooms: usize, most: usize },
}

impl Recipe {
    pub fn new(rooms: usize, keys: Option<usize>, seed: u64) -> Result<Self, RecipeError> {
        if !(2..=100_000).contains(&rooms) {
            return Err(RecipeError::Rooms(rooms));
        }
        // Each key has a room to itself, which is neither the start nor the goal.
        let most = MOST_KEYS.min(rooms - 2);
        match keys.unwrap_or((rooms / 6).min(3)) {
            keys if keys > most => Err(RecipeError::Keys { rooms, most }),
            keys => Ok(Self { rooms, keys, seed }),
        }
    }

    /// This gives `None` only if the generator has a fault.
    fn level(&self) -> Option<Level> {
        let mut dice = Dice::new(self.seed);
        let maze = Maze::new(self.rooms, self.keys, &mut dice);
        let cell_names = names::rooms(self.rooms, &mut dice);

        let mut room_names = Names::default();
        let mut room_numbers = vec![0; self.rooms];
        for (number, &cell) in maze.rooms_in_order.iter().enumerate() {
            room_names.insert(&cell_names[cell]);
            room_numbers[cell] = number;
        }
        let mut builder = LevelBuilder::new(room_names);
        let rooms: Vec<_> = room_numbers
            .iter()
            .map(|&number| builder.room(number))
            .collect();

        let mut keys = Vec::new();
        for (zone, end) in maze.far_ends().into_iter().enumerate() {
            if zone < self.keys {
                let key = builder.add_key(&names::key(zone))?;
                builder.place_key(key, rooms[end]);
                keys.push(key);
            } else {
                builder.set_ending(rooms[end], Ending::Win);
            }
        }
        for (cell, exits) in maze.exits.iter().enumerate() {
            for (direction, next) in Direction::ALL.into_iter().zip(*exits) {
                let Some(next) = next else { continue };
                let is_locked = maze.zones[next] > maze.zones[cell];
                builder.add_path(Pathway {
                    from: rooms[cell],
                    direction,
                    to: rooms[next],
                    guard: is_locked.then(|| Guard::Lock(keys[maze.zones[next] - 1])),
                });
            }
        }
        builder.build()
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rooms, keys, seed } = self;
        writeln!(
            out,
            "// dungeon --generate {rooms} --keys {keys} --seed {seed}"
        )?;
        format::write(out, &self.level().ok_or(fmt::Error)?)
    }
}
