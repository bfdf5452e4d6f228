//! What a level is: rooms, the paths between them, and keys. It knows nothing of files.

mod direction;
mod keys;
mod names;

use std::num::NonZeroU32;

pub use direction::Direction;
pub use keys::{KeyId, KeySet, MOST_KEYS};
pub use names::Names;

/// Has at least one room. Every path leads to a room, and every lock has a key somewhere.
pub struct Level {
    pub(crate) room_names: Names,
    pub(crate) key_names: Names,
    pub(crate) rooms: Vec<Room>,
    /// Apart from the rooms, since most have none.
    pub(crate) contents: Vec<Contents>,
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
pub(crate) struct Room {
    pub(crate) exits: [Option<RoomId>; 4],
    pub(crate) locks: [Option<KeyId>; 4],
    pub(crate) contents: Option<u32>,
}

#[derive(Default)]
pub(crate) struct Contents {
    pub(crate) text: String,
    pub(crate) keys: KeySet,
    pub(crate) is_goal: bool,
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
        self.contents(room).map_or("", |contents| &contents.text)
    }

    pub fn keys_in(&self, room: RoomId) -> KeySet {
        self.contents(room)
            .map_or(KeySet::default(), |contents| contents.keys)
    }

    pub fn is_goal(&self, room: RoomId) -> bool {
        self.contents(room).is_some_and(|contents| contents.is_goal)
    }

    pub fn goals(&self) -> impl Iterator<Item = RoomId> {
        self.rooms().filter(|&room| self.is_goal(room))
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

    fn contents(&self, room: RoomId) -> Option<&Contents> {
        self.rooms[room.index()]
            .contents
            .map(|slot| &self.contents[slot as usize])
    }

    pub(crate) fn contents_mut(&mut self, room: RoomId) -> &mut Contents {
        let slot = *self.rooms[room.index()].contents.get_or_insert_with(|| {
            self.contents.push(Contents::default());
            self.contents.len() as u32 - 1
        });
        &mut self.contents[slot as usize]
    }
}

impl RoomId {
    pub(crate) fn new(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    /// For tables that have an entry a room.
    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}
