//! The one rule of movement. Playing, solving and checking all go through it.

use crate::level::{Direction, Ending, KeyId, KeySet, Level, Pathway, RoomId};

/// All that matters about a game in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub room: RoomId,
    pub keys: KeySet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocked {
    NoPath,
    Locked {
        path: Pathway,
        key: KeyId,
    },
    /// Nobody walks on from a room that ends the game.
    GameOver,
}

impl State {
    pub fn start(level: &Level) -> Self {
        Self {
            room: level.start(),
            keys: level.keys_in(level.start()),
        }
    }

    pub fn step(self, level: &Level, direction: Direction) -> Result<Self, Blocked> {
        if self.ending(level).is_some() {
            return Err(Blocked::GameOver);
        }
        let Some(path) = self.path(level, direction) else {
            return Err(Blocked::NoPath);
        };
        match path.lock {
            Some(key) if !self.keys.contains(key) => Err(Blocked::Locked { path, key }),
            _ => Ok(Self {
                room: path.to,
                keys: self.keys.union(level.keys_in(path.to)),
            }),
        }
    }

    /// The path on this side of the room, unless it is a secret whose key is not held.
    pub fn path(self, level: &Level, direction: Direction) -> Option<Pathway> {
        let path = level.path(self.room, direction)?;
        path.exists_for(self.keys).then_some(path)
    }

    pub fn ending(self, level: &Level) -> Option<Ending> {
        level.ending(self.room)
    }

    pub fn has_won(self, level: &Level) -> bool {
        level.is_goal(self.room)
    }
}
