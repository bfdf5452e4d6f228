//! The one rule of movement. Playing, solving and checking all go through it.

use crate::level::{Direction, Ending, Guard, KeyId, KeySet, Level, Pathway, RoomId};

/// All that decides what a player can do next.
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
    Barred {
        path: Pathway,
        key: KeyId,
    },
    /// Nobody walks on from a room that ends the game.
    GameOver,
}

/// A game in progress: where the player stands, and after how many moves.
#[derive(Clone, Copy)]
pub struct Game<'a> {
    level: &'a Level,
    state: State,
    moves: usize,
}

/// What entering a room did to the player's keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    /// The path that was walked. There is none at the start of a game.
    pub path: Option<Pathway>,
    pub room: RoomId,
    pub held_before: KeySet,
    pub lost: KeySet,
    pub found: KeySet,
}

impl State {
    pub fn start(level: &Level) -> Self {
        Self::entering(level, level.start(), KeySet::default())
    }

    pub fn step(self, level: &Level, direction: Direction) -> Result<Self, Blocked> {
        if self.ending(level).is_some() {
            return Err(Blocked::GameOver);
        }
        let path = level.path(self.room, direction).ok_or(Blocked::NoPath)?;
        match path.guard.filter(|guard| !guard.admits(self.keys)) {
            None => Ok(Self::entering(level, path.to, self.keys)),
            Some(Guard::Lock(key)) => Err(Blocked::Locked { path, key }),
            Some(Guard::Bar(key)) => Err(Blocked::Barred { path, key }),
            Some(Guard::Secret(_)) => Err(Blocked::NoPath),
        }
    }

    pub fn entering(level: &Level, room: RoomId, held: KeySet) -> Self {
        let kept = held.without(level.drops_in(room));
        Self {
            room,
            keys: kept.union(level.keys_in(room)),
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

impl<'a> Game<'a> {
    pub fn new(level: &'a Level) -> Self {
        Self {
            level,
            state: State::start(level),
            moves: 0,
        }
    }

    pub fn go(&mut self, direction: Direction) -> Result<Arrival, Blocked> {
        let before = self.state;
        self.state = before.step(self.level, direction)?;
        self.moves += 1;
        let path = self.level.path(before.room, direction);
        Ok(Arrival::new(path, before.keys, self.state))
    }

    pub fn level(&self) -> &'a Level {
        self.level
    }

    pub fn state(&self) -> State {
        self.state
    }

    /// Only moves that went through count.
    pub fn moves(&self) -> usize {
        self.moves
    }

    pub fn ending(&self) -> Option<Ending> {
        self.state.ending(self.level)
    }
}

impl Arrival {
    pub fn at_start(level: &Level) -> Self {
        Self::new(None, KeySet::default(), State::start(level))
    }

    pub(super) fn new(path: Option<Pathway>, held_before: KeySet, after: State) -> Self {
        Self {
            path,
            room: after.room,
            held_before,
            lost: held_before.without(after.keys),
            found: after.keys.without(held_before),
        }
    }
}
