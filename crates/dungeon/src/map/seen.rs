//! What a player has seen of a level.

use hashbrown::HashSet;

use crate::level::{Direction, Level, Pathway, RoomId};

pub struct Seen {
    rooms: HashSet<RoomId>,
    paths: HashSet<(RoomId, Direction)>,
}

impl Seen {
    pub fn only_start(level: &Level) -> Self {
        Self {
            rooms: [level.start()].into(),
            paths: HashSet::new(),
        }
    }

    pub fn everything(level: &Level) -> Self {
        let paths = level.paths().map(|path| (path.from, path.direction));
        Self {
            rooms: level.rooms().collect(),
            paths: paths.collect(),
        }
    }

    /// Walking a path also shows the one that leads straight back along it.
    pub fn walk(&mut self, level: &Level, path: Pathway) {
        self.rooms.insert(path.to);
        let both = [Some(path), level.way_back(path)].into_iter().flatten();
        self.paths
            .extend(both.map(|path| (path.from, path.direction)));
    }

    pub fn has_room(&self, room: RoomId) -> bool {
        self.rooms.contains(&room)
    }

    /// Whether the player knows where it leads.
    pub fn has_path(&self, path: Pathway) -> bool {
        self.paths.contains(&(path.from, path.direction))
    }

    pub fn room_count(&self) -> usize {
        self.rooms.len()
    }
}
