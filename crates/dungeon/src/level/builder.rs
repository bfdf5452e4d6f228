//! The only way to make a [`Level`], and so the one place where a level is checked.

use string_interner::{DefaultStringInterner, DefaultSymbol, Symbol};

use super::{Direction, Ending, KeyId, KeySet, Level, Passage, Pathway, Room, RoomId, Subject};

pub struct LevelBuilder {
    /// This may break the rules of a level until [`LevelBuilder::build`] has passed it.
    draft: Level,
}

/// A set of names, numbered in the order in which they came. They are interned, because a file
/// of the largest size can hold seven million: an `IndexSet` of boxes takes twice the time and
/// nearly three times the memory.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Names(DefaultStringInterner);

impl LevelBuilder {
    /// Begins a level of these rooms, with no paths. Play starts in the first room.
    pub fn new(room_names: Names) -> Self {
        let draft = Level {
            rooms: vec![Room::default(); room_names.len()],
            room_names,
            key_names: Names::default(),
            title: None,
            is_puzzle: false,
            texts: Default::default(),
        };
        Self { draft }
    }

    /// Adds a room, unless one has this name.
    pub fn add_room(&mut self, name: &str) {
        if self.draft.room_names.insert(name) {
            self.draft.rooms.push(Room::default());
        }
    }

    /// The rooms are numbered in the order in which they came.
    pub fn room(&self, number: usize) -> RoomId {
        assert!(number < self.draft.rooms.len(), "no room has this number");
        RoomId::new(number)
    }

    pub fn path_count(&self) -> usize {
        self.draft.paths().count()
    }

    /// Gives the key of this name, or `None` if it would be one key too many.
    pub fn add_key(&mut self, name: &str) -> Option<KeyId> {
        let names = &mut self.draft.key_names;
        let key = KeyId::new(names.find(name).unwrap_or(names.len()))?;
        names.insert(name);
        Some(key)
    }

    pub fn place_key(&mut self, key: KeyId, room: RoomId) {
        let room = &mut self.draft.rooms[room.index()];
        room.keys = room.keys.with(key);
    }

    pub fn add_drop(&mut self, key: KeyId, room: RoomId) {
        let room = &mut self.draft.rooms[room.index()];
        room.drops = room.drops.with(key);
    }

    pub fn keys_in(&self, room: RoomId) -> KeySet {
        self.draft.keys_in(room)
    }

    pub fn drops_in(&self, room: RoomId) -> KeySet {
        self.draft.drops_in(room)
    }

    pub fn path(&self, from: RoomId, direction: Direction) -> Option<Pathway> {
        self.draft.path(from, direction)
    }

    /// Replaces any path on the same side of the same room, with its guard and the guard's text.
    /// The path's own text stays as long as it leads to the same room.
    pub fn add_path(&mut self, path: Pathway) {
        if let Some(earlier) = self.path(path.from, path.direction) {
            let texts = &mut self.draft.texts;
            texts.remove(&Subject::Guard(path.from, path.direction));
            if earlier.to != path.to {
                texts.remove(&Subject::Path(path.from, path.direction));
            }
        }
        let room = &mut self.draft.rooms[path.from.index()];
        room.exits[path.direction.index()] = Some(path.to);
        room.guards[path.direction.index()] = path.guard;
    }

    pub fn mark_as_puzzle(&mut self) {
        self.draft.is_puzzle = true;
    }

    /// Gives the ending that the room had before.
    pub fn set_ending(&mut self, room: RoomId, ending: Ending) -> Option<Ending> {
        self.draft.rooms[room.index()].ending.replace(ending)
    }

    /// Adds to the end of the title.
    pub fn add_title(&mut self, words: &str) {
        match &mut self.draft.title {
            Some(title) => title.extend([" ", words]),
            None => self.draft.title = Some(words.to_owned()),
        }
    }

    /// Adds to the end of a text.
    pub fn add_text(&mut self, subject: Subject, passage: Passage) {
        self.draft.texts.entry(subject).or_default().push(passage);
    }

    /// Gives `None` if the level would break a rule that [`Level`] states.
    pub fn build(self) -> Option<Level> {
        let level = self.draft;
        let placed = level
            .rooms()
            .map(|room| level.keys_in(room))
            .fold(KeySet::default(), KeySet::union);
        let holds_and_drops = |room: &Room| !room.keys.intersection(room.drops).is_empty();
        let is_valid = !level.rooms.is_empty()
            && !level.rooms.iter().any(holds_and_drops)
            && placed.iter().count() == level.key_count();
        is_valid.then_some(level)
    }
}

impl Names {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn get(&self, number: usize) -> &str {
        let name = DefaultSymbol::try_from_usize(number).and_then(|symbol| self.0.resolve(symbol));
        name.expect("no name has this number")
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(_, name)| name)
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.0.get(name).map(Symbol::to_usize)
    }

    /// Adds the name unless it is already there, and tells whether it was new.
    pub fn insert(&mut self, name: &str) -> bool {
        let next_number = self.len();
        self.0.get_or_intern(name).to_usize() == next_number
    }
}
