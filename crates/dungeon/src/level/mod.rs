//! What a level is: rooms, the paths between them, keys and texts. It knows nothing of files.

mod builder;
mod keys;
mod text;

use std::collections::HashMap;
use std::fmt;
use std::num::NonZeroU32;

pub use builder::{LevelBuilder, Names};
pub use keys::{Condition, Guard, KeyId, KeySet, MOST_KEYS};
pub use text::{Passage, Text};

/// A level has at least one room. Every path leads to a room, every key lies in one, and no room
/// both holds and drops a key.
#[derive(Debug, PartialEq)]
pub struct Level {
    room_names: Names,
    key_names: Names,
    rooms: Vec<Room>,
    title: Option<String>,
    is_puzzle: bool,
    /// These are kept apart from the rooms, since a large level has few.
    texts: HashMap<Subject, Text>,
}

/// It counts from 1, so that an `Option` of it takes no more space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoomId(NonZeroU32);

/// A way from one room to another. It goes one way only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pathway {
    pub from: RoomId,
    pub direction: Direction,
    pub to: RoomId,
    pub guard: Option<Guard>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Direction {
    North,
    South,
    East,
    West,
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
    /// The loss of this key in this room.
    Drop(RoomId, KeyId),
    /// The walk along the path that leaves this room in this direction.
    Path(RoomId, Direction),
    /// Being stopped by the lock or the bar on that path.
    Guard(RoomId, Direction),
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Room {
    exits: [Option<RoomId>; 4],
    guards: [Option<Guard>; 4],
    keys: KeySet,
    drops: KeySet,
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

    pub fn room_named(&self, name: &str) -> Option<RoomId> {
        self.room_names.find(name).map(RoomId::new)
    }

    pub fn path(&self, from: RoomId, direction: Direction) -> Option<Pathway> {
        let room = &self.rooms[from.index()];
        let to = room.exits[direction.index()]?;
        Some(Pathway {
            from,
            direction,
            to,
            guard: room.guards[direction.index()],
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

    /// A puzzle keeps none of its map from the player.
    pub fn is_puzzle(&self) -> bool {
        self.is_puzzle
    }

    pub fn intro(&self) -> &Text {
        self.text_of(Subject::Intro)
    }

    pub fn text(&self, room: RoomId) -> &Text {
        self.text_of(Subject::Room(room))
    }

    pub fn key_text(&self, room: RoomId, key: KeyId) -> &Text {
        self.text_of(Subject::Key(room, key))
    }

    pub fn drop_text(&self, room: RoomId, key: KeyId) -> &Text {
        self.text_of(Subject::Drop(room, key))
    }

    pub fn path_text(&self, path: Pathway) -> &Text {
        self.text_of(Subject::Path(path.from, path.direction))
    }

    pub fn guard_text(&self, path: Pathway) -> &Text {
        self.text_of(Subject::Guard(path.from, path.direction))
    }

    pub fn text_of(&self, subject: Subject) -> &Text {
        self.texts.get(&subject).unwrap_or(Text::EMPTY)
    }

    pub fn keys_in(&self, room: RoomId) -> KeySet {
        self.rooms[room.index()].keys
    }

    /// The keys that entering the room takes away.
    pub fn drops_in(&self, room: RoomId) -> KeySet {
        self.rooms[room.index()].drops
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

    pub fn keys(&self) -> impl Iterator<Item = KeyId> + use<> {
        (0..self.key_count()).filter_map(KeyId::new)
    }

    /// The keys that some guard asks about.
    pub fn keys_of_paths(&self) -> KeySet {
        self.paths().filter_map(Pathway::key).collect()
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
    /// The key of its guard, of whichever kind.
    pub fn key(self) -> Option<KeyId> {
        self.guard.map(Guard::key)
    }

    pub fn secret(self) -> Option<KeyId> {
        self.key()
            .filter(|&key| self.guard == Some(Guard::Secret(key)))
    }

    pub fn bar(self) -> Option<KeyId> {
        self.key()
            .filter(|&key| self.guard == Some(Guard::Bar(key)))
    }

    /// The same door from its other side.
    pub fn reversed(self) -> Self {
        Self {
            from: self.to,
            direction: self.direction.opposite(),
            to: self.from,
            guard: self.guard,
        }
    }

    pub fn is_open_for(self, held: KeySet) -> bool {
        self.guard.is_none_or(|guard| guard.admits(held))
    }

    /// A secret path does not exist for a player who lacks its key.
    pub fn exists_for(self, held: KeySet) -> bool {
        self.secret().is_none_or(|key| held.contains(key))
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

impl Direction {
    /// Searches try them in this order, which settles ties between routes.
    pub const ALL: [Self; 4] = [Self::North, Self::South, Self::East, Self::West];

    /// The command that goes this way.
    pub const fn name(self) -> &'static str {
        match self {
            Self::North => "NORTH",
            Self::South => "SOUTH",
            Self::East => "EAST",
            Self::West => "WEST",
        }
    }

    pub fn letter(self) -> &'static str {
        &self.name()[..1]
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::South => Self::North,
            Self::East => Self::West,
            Self::West => Self::East,
        }
    }

    /// One step, where x grows to the east and y to the south.
    pub fn offset(self) -> (i32, i32) {
        match self {
            Self::North => (0, -1),
            Self::South => (0, 1),
            Self::East => (1, 0),
            Self::West => (-1, 0),
        }
    }

    pub fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
