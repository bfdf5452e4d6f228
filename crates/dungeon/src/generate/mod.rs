//! Makes levels that are winnable and free of dead ends by construction.
//!
//! A seed names its level in every release, so nothing here may change what it prints.

mod dice;
mod maze;
mod names;
#[cfg(test)]
mod tests;

use std::fmt;

use crate::level::{Direction, MOST_KEYS};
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
}

impl fmt::Display for Recipe {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rooms, keys, seed } = *self;
        let mut dice = Dice::new(seed);
        let maze = Maze::new(rooms, keys, &mut dice);
        let names = names::rooms(rooms, &mut dice);

        writeln!(
            out,
            "// dungeon --generate {rooms} --keys {keys} --seed {seed}"
        )?;
        let list: Vec<&str> = maze
            .rooms_in_order
            .iter()
            .map(|&room| &*names[room])
            .collect();
        writeln!(out, "{}\n", list.join(" "))?;
        for (zone, end) in maze.far_ends().into_iter().enumerate() {
            if zone < keys {
                writeln!(out, "{} > KEY > {}", names[end], names::key(zone))?;
            } else {
                writeln!(out, "{} > GOAL\n", names[end])?;
            }
        }
        for &room in &maze.rooms_in_order {
            for (direction, next) in Direction::ALL.into_iter().zip(maze.exits[room]) {
                let Some(next) = next else { continue };
                write!(out, "{} > {direction} > {}", names[room], names[next])?;
                if maze.zones[next] > maze.zones[room] {
                    write!(out, " > NEEDS > {}", names::key(maze.zones[next] - 1))?;
                }
                writeln!(out)?;
            }
        }
        Ok(())
    }
}
