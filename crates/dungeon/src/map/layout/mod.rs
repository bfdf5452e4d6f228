//! Gives each room of a level a cell of its own, as near as it can to where its paths point.

mod grid;
mod planner;

use self::grid::Grid;
use self::planner::Planner;
use super::{Cell, Chart, Knowledge};
use crate::level::{Level, Pathway, RoomId};
use crate::wording::grouped;

const MOST_ROOMS: usize = 2_000;
/// Unconnected parts are set side by side up to this many cells, or to the width of the first.
const SHELF_WIDTH: i32 = 6;

#[derive(Debug, thiserror::Error)]
#[error(
    "a text or SVG map is limited to {} rooms, and this one needs {}; use `--format list` or `--format dot`",
    grouped(MOST_ROOMS),
    grouped(*.0)
)]
pub struct TooManyRooms(usize);

/// The chart of a whole level. No cell is negative, and every path is known.
pub(super) struct Layout {
    grid: Grid,
    /// The rooms are numbered in this order: column by column, each from north to south.
    in_order: Vec<(RoomId, Cell)>,
}

impl Layout {
    pub(super) fn new(level: &Level) -> Result<Self, TooManyRooms> {
        if level.rooms().len() > MOST_ROOMS {
            return Err(TooManyRooms(level.rooms().len()));
        }
        let planner = Planner::new(level);
        let mut grid = Grid::default();
        let mut corner = Cell::default();
        for room in level.rooms() {
            if grid.cell(room).is_some() {
                continue;
            }
            let part = planner.part(room);
            let size = part.south_east - part.north_west;
            let shelf_width = grid.south_east.column.max(SHELF_WIDTH);
            if corner.column > 0 && corner.column + size.column > shelf_width {
                corner.column = 0;
                corner.row = grid.south_east.row + 2;
            }
            grid.insert_all(&part, corner - part.north_west);
            corner.column += size.column + 2;
        }
        let mut in_order = grid.placed.clone();
        in_order.sort_by_key(|&(_, cell)| cell);
        Ok(Self { grid, in_order })
    }

    /// Gives every room and its cell, in the order of their numbers.
    pub(super) fn rooms(&self) -> &[(RoomId, Cell)] {
        &self.in_order
    }

    pub(super) fn cell_of(&self, room: RoomId) -> Cell {
        self.grid.cell(room).unwrap_or_default()
    }
}

impl Chart for Layout {
    fn cell(&self, room: RoomId) -> Option<Cell> {
        self.grid.cell(room)
    }

    fn room_at(&self, cell: Cell) -> Option<RoomId> {
        self.grid.room_at(cell)
    }

    fn number(&self, room: RoomId) -> usize {
        let cell = self.cell_of(room);
        self.in_order.partition_point(|&(_, other)| other <= cell)
    }

    fn knowledge(&self, _: Pathway) -> Knowledge {
        Knowledge::Known
    }

    fn player(&self) -> Option<RoomId> {
        None
    }
}
