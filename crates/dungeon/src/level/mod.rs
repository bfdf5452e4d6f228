//! What a level is: rooms, the paths between them, and keys. It knows nothing of files.

mod builder;
mod direction;
mod keys;
mod names;

use std::num::NonZeroU32;

use hashbrown::HashMap;

pub use builder::LevelBuilder;
pub use direction::Direction;
pub use keys::{KeyId, KeySet, MOST_KEYS};
pub use names::Names;

/// A level has at least one room. Every path leads to a room, and every key lies in one.
pub struct Level {
    room_names: Names,
    key_names: Names,
    rooms: Vec<Room>,
    /// These are kept apart from the rooms, since a large level has few.
    texts: HashMap<RoomId, String>,
}

/// One of a level's rooms. It counts from 1, so that an `Option` of it takes no more space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomId(NonZeroU32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pathway {
    pub from: RoomId,
    pub direction: Direction,
    pub to: RoomId,
    pub lock: Option<KeyId>,
}

#[derive(Clone, Default)]
struct Room {
    exits: [Option<RoomId>; 4],
    locks: [Option<KeyId>; 4],
    keys: KeySet,
    is_goal: bool,
}

impl Level {
    pub fn start(&self) -> RoomId {
        RoomId::new(0)
    }

    /// In the order of the room list.
    pub fn rooms(&self) -> impl ExactSizeIterator<Item = RoomId> + use<> {
        (0..self.rooms.len()).map(RoomId::new)
    }

    #[inline(always)]
    pub fn name(&self, room: RoomId) -> &str {
        self.room_names.get(room.index())
    }

    pub fn path(&self, from: RoomId, direction: Direction) -> Option<Pathway> {
        let room = &self.rooms[from.index()];
        let to = room.exits[direction.index()]?;
        Some(Pathway {
            from,
            direction,
            to,
            lock: room.locks[direction.index()],
        })
    }

    pub fn paths_from(&self, room: RoomId) -> impl Iterator<Item = Pathway> {
        Direction::ALL
            .into_iter()
            .filter_map(move |direction| self.path(room, direction))
    }

    pub fn paths(&self) -> impl Iterator<Item = Pathway> {
        self.rooms().flat_map(|room| self.paths_from(room))
    }

    /// The path that leads straight back along `path`, if there is one.
    pub fn way_back(&self, path: Pathway) -> Option<Pathway> {
        self.path(path.to, path.direction.opposite())
            .filter(|back| back.to == path.from)
    }

    /// Empty for a room without TEXT lines.
    pub fn text(&self, room: RoomId) -> &str {
        self.texts.get(&room).map_or("", String::as_str)
    }

    pub fn keys_in(&self, room: RoomId) -> KeySet {
        self.rooms[room.index()].keys
    }

    pub fn rooms_with(&self, key: KeyId) -> impl Iterator<Item = RoomId> {
        self.rooms()
            .filter(move |&room| self.keys_in(room).contains(key))
    }

    pub fn is_goal(&self, room: RoomId) -> bool {
        self.rooms[room.index()].is_goal
    }

    pub fn goals(&self) -> impl Iterator<Item = RoomId> {
        self.rooms().filter(|&room| self.is_goal(room))
    }

    pub fn keys(&self) -> impl Iterator<Item = KeyId> + use<> {
        (0..self.key_count()).filter_map(KeyId::new)
    }

    pub fn key_count(&self) -> usize {
        self.key_names.len()
    }

    pub fn key_name(&self, key: KeyId) -> &str {
        self.key_names.get(key.index())
    }

    pub fn key_names(&self, keys: KeySet) -> impl Iterator<Item = &str> {
        keys.iter().map(|key| self.key_name(key))
    }
}

impl RoomId {
    fn new(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    /// For tables that have an entry a room.
    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}
