//! The only way to make a [`Level`], and so the one place where a level is checked.

use super::{
    Direction, Ending, KeyId, KeySet, Level, Names, Passage, Pathway, Room, RoomId, Subject,
};

pub struct LevelBuilder {
    /// This may break the rules of a level until [`LevelBuilder::build`] has passed it.
    draft: Level,
}

impl LevelBuilder {
    /// Begins a level of these rooms, with no paths. Play starts in the first room.
    pub fn new(room_names: Names) -> Self {
        let draft = Level {
            rooms: vec![Room::default(); room_names.len()],
            room_names,
            key_names: Names::default(),
            title: None,
            texts: Default::default(),
        };
        Self { draft }
    }

    pub fn room_names(&self) -> &Names {
        &self.draft.room_names
    }

    /// The room that has this number in [`LevelBuilder::room_names`].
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

    pub fn path(&self, from: RoomId, direction: Direction) -> Option<Pathway> {
        self.draft.path(from, direction)
    }

    /// This replaces any path on the same side of the same room, with its lock and its text.
    pub fn add_path(&mut self, path: Pathway) {
        let room = &mut self.draft.rooms[path.from.index()];
        let side = path.direction.index();
        let replaces_lock = room.locks[side].is_some();
        room.exits[side] = Some(path.to);
        room.locks[side] = path.lock;
        room.secrets[side] = path.secret;
        if replaces_lock {
            self.draft
                .texts
                .remove(&Subject::Lock(path.from, path.direction));
        }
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

    /// Gives `None` if there is no room, or if a key lies in no room.
    pub fn build(self) -> Option<Level> {
        let level = self.draft;
        let placed = level
            .rooms()
            .map(|room| level.keys_in(room))
            .fold(KeySet::default(), KeySet::union);
        let is_valid = !level.rooms.is_empty() && placed.iter().count() == level.key_count();
        is_valid.then_some(level)
    }
}
