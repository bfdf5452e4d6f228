//! Gives each room a cell of its own.
//!
//! A new room goes next to the room that it was reached from, on the side that the path points to.
//! If that place is taken, a whole new column or row is slipped in for it. That moves rooms apart,
//! but keeps each on the same side of every other, and keeps those in line that were. On a level
//! that fits a grid the place is never taken, so the result is that grid.
//!
//! The explorer adds rooms as the player finds them. [`Layout::of_level`] adds them all.

use std::collections::{HashMap, HashSet, VecDeque};
use std::mem;

use indexmap::IndexMap;

use super::grid::{Axis, Cell, Grid, Spot};
use crate::level::{Direction, Level, Pathway, RoomId};

/// A straight line joins rooms that are at most this many cells apart. The limit is what lets a
/// window be drawn without looking at the whole level.
pub(super) const LONGEST_CORRIDOR: usize = 8;
/// Unconnected parts are set side by side up to this column, or to the width of the widest.
const SHELF_WIDTH: i32 = 6;

pub(super) struct Layout {
    grid: Grid,
    /// The rooms are in the order of their numbers.
    placed: IndexMap<RoomId, Spot>,
    occupants: HashMap<Spot, RoomId>,
}

impl Layout {
    pub(super) fn of_one_room(room: RoomId) -> Self {
        Self::of_cells(vec![(Cell::default(), room)])
    }

    /// The rooms are numbered column by column, each from north to south.
    pub(super) fn of_level(level: &Level) -> Self {
        let paths = paths_both_ways(level);
        let mut cells = Vec::new();
        let mut done = HashSet::new();
        let mut corner = Cell::default();
        let mut last = Cell::default();
        for first in level.rooms() {
            if done.contains(&first) {
                continue;
            }
            let part = Self::of_part(level, &paths, first);
            let size = part.grid.last_cell();
            if corner.column > 0 && corner.column + size.column > last.column.max(SHELF_WIDTH) {
                corner.column = 0;
                corner.row = last.row + 2;
            }
            cells.extend(part.rooms().map(|(room, cell)| (corner + cell, room)));
            done.extend(part.placed.into_keys());
            last.column = last.column.max(corner.column + size.column);
            last.row = last.row.max(corner.row + size.row);
            corner.column += size.column + 2;
        }
        cells.sort_by_key(|&(cell, _)| cell);
        Self::of_cells(cells)
    }

    /// Lays out the rooms that are joined to `first`.
    fn of_part(level: &Level, paths: &[Vec<Pathway>], first: RoomId) -> Self {
        let mut part = Self::of_one_room(first);
        // A path that runs both ways is the best evidence of where a room lies, so those go first.
        let mut two_way = VecDeque::new();
        let mut one_way = VecDeque::new();
        // A room whose place is taken waits, since another path may lead it to a free one.
        let mut waiting = VecDeque::new();
        let mut new_paths = &paths[first.index()][..];
        loop {
            for &path in mem::take(&mut new_paths) {
                if level.path(path.from, path.direction) == Some(path)
                    && level.way_back(path).is_some()
                {
                    two_way.push_back(path);
                } else {
                    one_way.push_back(path);
                }
            }
            let may_wait = two_way.is_empty() && !one_way.is_empty();
            let next = two_way.pop_front().or_else(|| one_way.pop_front());
            match next.or_else(|| waiting.pop_front()) {
                None => break,
                Some(path) if part.placed.contains_key(&path.to) => {}
                Some(path) if may_wait && part.is_taken(level, path, |_| true) => {
                    waiting.push_back(path)
                }
                Some(path) => {
                    part.follow(level, path, |_| true);
                    new_paths = &paths[path.to.index()];
                }
            }
        }
        part.renumber();
        part
    }

    fn of_cells(cells: Vec<(Cell, RoomId)>) -> Self {
        let furthest = |axis: Axis| cells.iter().map(|&(cell, _)| axis.along(cell)).max();
        let mut layout = Self {
            grid: Grid::up_to(Cell {
                column: furthest(Axis::EastWest).unwrap_or(0),
                row: furthest(Axis::NorthSouth).unwrap_or(0),
            }),
            placed: IndexMap::new(),
            occupants: HashMap::new(),
        };
        for (cell, room) in cells {
            let spot = layout.grid.spot(cell).expect("the grid holds every cell");
            layout.put(room, spot);
        }
        layout
    }

    /// Adds the room that `path` leads to, if it is new. It is kept off the line of any path that
    /// `is_drawn`. The cells are wrong until [`Layout::renumber`] is called.
    pub(super) fn follow(
        &mut self,
        level: &Level,
        path: Pathway,
        is_drawn: impl Fn(Pathway) -> bool,
    ) {
        if self.placed.contains_key(&path.to) {
            return;
        }
        let spot = match self.spot_ahead(path) {
            Some(spot) if !self.is_taken(level, path, is_drawn) => spot,
            _ => self
                .grid
                .insert_beside(self.placed[&path.from], path.direction),
        };
        self.put(path.to, spot);
    }

    pub(super) fn renumber(&mut self) {
        self.grid.renumber();
    }

    fn put(&mut self, room: RoomId, spot: Spot) {
        self.placed.insert(room, spot);
        self.occupants.insert(spot, room);
    }

    /// There is none beyond the edge of the grid.
    fn spot_ahead(&self, path: Pathway) -> Option<Spot> {
        self.grid
            .beyond(self.placed[&path.from], path.direction)
            .next()
    }

    /// Says whether a room stands on the spot that `path` points to, or a corridor crosses it.
    fn is_taken(&self, level: &Level, path: Pathway, is_drawn: impl Fn(Pathway) -> bool) -> bool {
        let Some(spot) = self.spot_ahead(path) else {
            return false;
        };
        let is_crossed = |across: Direction| {
            let behind = self.first_beyond(spot, across.opposite(), LONGEST_CORRIDOR);
            let ahead = self.first_beyond(spot, across, LONGEST_CORRIDOR);
            let corridor = behind.and_then(|room| level.path(room, across));
            corridor.is_some_and(|corridor| Some(corridor.to) == ahead && is_drawn(corridor))
        };
        let is_across = |&direction: &Direction| Axis::of(direction) != Axis::of(path.direction);
        let mut ways_across = Direction::ALL.into_iter().filter(is_across);
        self.occupants.contains_key(&spot) || ways_across.any(is_crossed)
    }

    fn first_beyond(&self, spot: Spot, direction: Direction, most_cells: usize) -> Option<RoomId> {
        let mut spots = self.grid.beyond(spot, direction).take(most_cells);
        spots.find_map(|spot| self.occupants.get(&spot).copied())
    }

    /// The first room that a straight line from `room` meets.
    pub(super) fn in_line(&self, room: RoomId, side: Direction) -> Option<RoomId> {
        self.first_beyond(self.placed[&room], side, usize::MAX)
    }

    pub(super) fn cell(&self, room: RoomId) -> Option<Cell> {
        self.placed.get(&room).map(|&spot| self.grid.cell(spot))
    }

    pub(super) fn room_at(&self, cell: Cell) -> Option<RoomId> {
        self.occupants.get(&self.grid.spot(cell)?).copied()
    }

    /// Rooms are numbered from 1, as they are added.
    pub(super) fn number(&self, room: RoomId) -> usize {
        self.placed.get_index_of(&room).expect("the room is placed") + 1
    }

    /// Gives every room and its cell, in the order of their numbers.
    pub(super) fn rooms(&self) -> impl ExactSizeIterator<Item = (RoomId, Cell)> {
        let with_cell = |(&room, &spot)| (room, self.grid.cell(spot));
        self.placed.iter().map(with_cell)
    }
}

/// Gives the paths out of each room, and then those into it, turned round. Either kind says on
/// which side of the room another one belongs.
fn paths_both_ways(level: &Level) -> Vec<Vec<Pathway>> {
    let mut paths = vec![Vec::new(); level.rooms().len()];
    for path in level.paths().chain(level.paths().map(Pathway::reversed)) {
        paths[path.from.index()].push(path);
    }
    paths
}
