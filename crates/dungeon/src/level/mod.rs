//! What a level is: rooms, the paths between them, keys and texts. It knows nothing of files.

mod builder;
mod direction;
mod keys;
mod names;
mod text;

use std::num::NonZeroU32;

use hashbrown::HashMap;

pub use builder::LevelBuilder;
pub use direction::Direction;
pub use keys::{KeyId, KeySet, MOST_KEYS};
pub use names::Names;
pub use text::{Condition, Passage, Text};

/// A level has at least one room. Every path leads to a room, and every key lies in one.
pub struct Level {
    room_names: Names,
    key_names: Names,
    rooms: Vec<Room>,
    title: Option<String>,
    /// These are kept apart from the rooms, since a large level has few.
    texts: HashMap<Subject, Text>,
}

/// One of a level's rooms. It counts from 1, so that an `Option` of it takes no more space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomId(NonZeroU32);

/// A way from one room to another. It goes one way only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pathway {
    pub from: RoomId,
    pub direction: Direction,
    pub to: RoomId,
    /// Without this key, the player sees the path but cannot take it.
    pub lock: Option<KeyId>,
    /// Without this key, there is no such path. A file gives a path a lock or a secret, not both.
    pub secret: Option<KeyId>,
}

/// How entering a room ends the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Win,
    Lose,
}

/// What a text belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Intro,
    Room(RoomId),
    /// The finding of this key in this room.
    Key(RoomId, KeyId),
    /// The lock on the path that leaves this room in this direction.
    Lock(RoomId, Direction),
}

#[derive(Clone, Default)]
struct Room {
    exits: [Option<RoomId>; 4],
    locks: [Option<KeyId>; 4],
    secrets: [Option<KeyId>; 4],
    keys: KeySet,
    ending: Option<Ending>,
}

impl Level {
    pub fn start(&self) -> RoomId {
        RoomId::new(0)
    }

    /// The rooms come in the order in which they were named.
    pub fn rooms(&self) -> impl ExactSizeIterator<Item = RoomId> + use<> {
        (0..self.rooms.len()).map(RoomId::new)
    }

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
            secret: room.secrets[direction.index()],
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

    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    pub fn intro(&self) -> &Text {
        self.text_of(Subject::Intro)
    }

    pub fn text(&self, room: RoomId) -> &Text {
        self.text_of(Subject::Room(room))
    }

    /// What the player reads on finding `key` in `room`.
    pub fn key_text(&self, room: RoomId, key: KeyId) -> &Text {
        self.text_of(Subject::Key(room, key))
    }

    /// What the player reads on trying `path` without the key to its lock.
    pub fn lock_text(&self, path: Pathway) -> &Text {
        self.text_of(Subject::Lock(path.from, path.direction))
    }

    fn text_of(&self, subject: Subject) -> &Text {
        self.texts.get(&subject).unwrap_or(Text::EMPTY)
    }

    pub fn keys_in(&self, room: RoomId) -> KeySet {
        self.rooms[room.index()].keys
    }

    pub fn rooms_with(&self, key: KeyId) -> impl Iterator<Item = RoomId> {
        self.rooms()
            .filter(move |&room| self.keys_in(room).contains(key))
    }

    pub fn ending(&self, room: RoomId) -> Option<Ending> {
        self.rooms[room.index()].ending
    }

    pub fn is_goal(&self, room: RoomId) -> bool {
        self.ending(room) == Some(Ending::Win)
    }

    pub fn is_deadly(&self, room: RoomId) -> bool {
        self.ending(room) == Some(Ending::Lose)
    }

    pub fn goals(&self) -> impl Iterator<Item = RoomId> {
        self.rooms().filter(|&room| self.is_goal(room))
    }

    pub fn keys(&self) -> impl Iterator<Item = KeyId> + use<> {
        (0..self.key_count()).filter_map(KeyId::new)
    }

    /// The keys that some lock or secret asks for.
    pub fn keys_of_paths(&self) -> KeySet {
        self.paths()
            .filter_map(Pathway::key)
            .fold(KeySet::default(), KeySet::with)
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

impl Pathway {
    /// The key that this path needs, whether for a lock or a secret.
    pub fn key(self) -> Option<KeyId> {
        self.lock.or(self.secret)
    }

    /// A secret path does not exist for a player who lacks its key.
    pub fn exists_for(self, held: KeySet) -> bool {
        self.secret.is_none_or(|key| held.contains(key))
    }
}

impl RoomId {
    fn new(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    /// The room's place in a table that has an entry for each room.
    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}
