//! Rooms and their cells, with a way to look up either from the other.

use hashbrown::HashMap;

use crate::level::RoomId;
use crate::map::Cell;

/// Every grid holds the cell (0, 0) within its bounds.
#[derive(Default)]
pub(super) struct Grid {
    cells: HashMap<RoomId, Cell>,
    rooms: HashMap<Cell, RoomId>,
    /// The order of placing is kept, because that of a hash map differs from run to run.
    pub placed: Vec<(RoomId, Cell)>,
    pub north_west: Cell,
    pub south_east: Cell,
}

impl Grid {
    pub(super) fn cell(&self, room: RoomId) -> Option<Cell> {
        self.cells.get(&room).copied()
    }

    pub(super) fn room_at(&self, cell: Cell) -> Option<RoomId> {
        self.rooms.get(&cell).copied()
    }

    pub(super) fn insert(&mut self, room: RoomId, cell: Cell) {
        self.cells.insert(room, cell);
        self.rooms.insert(cell, room);
        self.placed.push((room, cell));
        self.north_west.column = self.north_west.column.min(cell.column);
        self.north_west.row = self.north_west.row.min(cell.row);
        self.south_east.column = self.south_east.column.max(cell.column);
        self.south_east.row = self.south_east.row.max(cell.row);
    }

    pub(super) fn insert_all(&mut self, other: &Self, shift: Cell) {
        for &(room, cell) in &other.placed {
            self.insert(room, cell + shift);
        }
    }

    pub(super) fn has_space_for(&self, other: &Self, shift: Cell) -> bool {
        let is_free = |&(_, cell): &(RoomId, Cell)| self.room_at(cell + shift).is_none();
        other.placed.iter().all(is_free)
    }
}
