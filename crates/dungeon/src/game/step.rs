//! The one rule of movement. Playing, solving and checking all go through it.

use crate::level::{Direction, KeyId, KeySet, Level, RoomId};

/// All that matters about a game in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub room: RoomId,
    pub keys: KeySet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocked {
    NoPath,
    Locked(KeyId),
    /// Nobody walks on from a goal.
    GameOver,
}

impl State {
    pub fn start(level: &Level) -> Self {
        Self {
            room: level.start(),
            keys: level.keys_in(level.start()),
        }
    }

    #[inline(always)]
    pub fn step(self, level: &Level, direction: Direction) -> Result<Self, Blocked> {
        if self.has_won(level) {
            return Err(Blocked::GameOver);
        }
        let path = level.path(self.room, direction).ok_or(Blocked::NoPath)?;
        match path.lock {
            Some(key) if !self.keys.contains(key) => Err(Blocked::Locked(key)),
            _ => Ok(Self {
                room: path.to,
                keys: self.keys.union(level.keys_in(path.to)),
            }),
        }
    }

    pub fn has_won(self, level: &Level) -> bool {
        level.is_goal(self.room)
    }
}
