//! What a player has seen of a level.

use hashbrown::HashSet;

use super::layout::Layout;
use super::{Cell, Chart, Knowledge};
use crate::level::{Direction, KeySet, Level, Pathway, RoomId};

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

pub struct WholeLayout(Layout);

impl WholeLayout {
    pub fn new(level: &Level) -> Self {
        Self(Layout::of_any_size(level))
    }
}

/// The part of a level's layout that the player has seen.
pub struct SeenChart<'a> {
    pub layout: &'a WholeLayout,
    pub seen: &'a Seen,
    pub player: RoomId,
    pub keys: KeySet,
}

impl Chart for SeenChart<'_> {
    fn cell(&self, room: RoomId) -> Option<Cell> {
        self.layout.0.cell(room)
    }

    fn room_at(&self, cell: Cell) -> Option<RoomId> {
        self.layout
            .0
            .room_at(cell)
            .filter(|&room| self.seen.has_room(room))
    }

    fn number(&self, room: RoomId) -> usize {
        self.layout.0.number(room)
    }

    fn knowledge(&self, path: Pathway) -> Knowledge {
        if !path.exists_for(self.keys) {
            Knowledge::Hidden
        } else if self.seen.has_path(path) {
            Knowledge::Known
        } else {
            Knowledge::Untried
        }
    }

    fn player(&self) -> Option<RoomId> {
        Some(self.player)
    }
}
