//! Places the rooms of one connected part of a level.
//!
//! Rooms joined by straight two-way paths form a rigid block. Blocks are placed one at a time,
//! where most of their other paths come out right. On a level that fits a grid every path
//! suggests the same place, so the result is that grid.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::grid::Grid;
use crate::incoming::Incoming;
use crate::level::{Direction, Level, RoomId};
use crate::map::Cell;

/// These two limit the places that are tried for a block, which keeps the time linear.
const MOST_SUGGESTIONS: usize = 16;
const SEARCH_RADIUS: i32 = 3;

pub(super) struct Planner<'a> {
    level: &'a Level,
    rooms: Vec<RoomId>,
    incoming: Incoming,
}

impl<'a> Planner<'a> {
    pub(super) fn new(level: &'a Level) -> Self {
        let edges = level
            .paths()
            .map(|path| (path.from.index(), path.direction, path.to.index()));
        Self {
            level,
            rooms: level.rooms().collect(),
            incoming: Incoming::new(level.rooms().len(), edges),
        }
    }

    /// Places every room that is joined to `first`, by paths in either direction.
    pub(super) fn part(&self, first: RoomId) -> Grid {
        let mut part = Grid::default();
        let mut queue = VecDeque::from([(first, Cell::default())]);
        // A room whose cell was taken waits, since another neighbour may offer it a free one.
        let mut displaced = VecDeque::new();
        loop {
            let (room, offered) = match queue.pop_front() {
                Some((room, cell)) if part.room_at(cell).is_some() => {
                    displaced.push_back((room, cell));
                    continue;
                }
                Some(offer) => offer,
                None => match displaced.pop_front() {
                    Some(offer) => offer,
                    None => return part,
                },
            };
            if part.cell(room).is_some() {
                continue;
            }
            let block = self.block(room, &part);
            let shift = self.best_shift(&block, offered, &part);
            part.insert_all(&block, shift);
            for &(room, cell) in &block.placed {
                for (neighbour, side) in self.neighbours(room) {
                    if part.cell(neighbour).is_none() {
                        queue.push_back((neighbour, cell + shift + side.into()));
                    }
                }
            }
        }
    }

    /// Gathers the rooms that straight two-way paths join to `first`, which lies at (0, 0).
    fn block(&self, first: RoomId, part: &Grid) -> Grid {
        let mut block = Grid::default();
        block.insert(first, Cell::default());
        let mut next = 0;
        while let Some(&(room, cell)) = block.placed.get(next) {
            for path in self.level.paths_from(room) {
                let beside = cell + path.direction.into();
                let is_two_way = self.level.way_back(path).is_some();
                let is_new = block.cell(path.to).is_none() && part.cell(path.to).is_none();
                if is_two_way && is_new && block.room_at(beside).is_none() {
                    block.insert(path.to, beside);
                }
            }
            next += 1;
        }
        block
    }

    /// Finds where the block's first room should lie. The cell that was `offered` wins a tie.
    fn best_shift(&self, block: &Grid, offered: Cell, part: &Grid) -> Cell {
        let suggestions = self.suggested_shifts(block, part);
        let badness = |&shift: &Cell| {
            let followed = suggestions.iter().filter(|&&each| each == shift).count();
            let distance: i32 = suggestions.iter().map(|each| each.distance_to(shift)).sum();
            (Reverse(followed), distance)
        };
        let fits = |&shift: &Cell| part.has_space_for(block, shift);

        let exact = [offered].into_iter().chain(suggestions.iter().copied());
        if let Some(shift) = exact.filter(fits).min_by_key(badness) {
            return shift;
        }
        let around = || -SEARCH_RADIUS..=SEARCH_RADIUS;
        let nearby =
            around().flat_map(|row| around().map(move |column| offered + Cell { column, row }));
        if let Some(shift) = nearby.filter(fits).min_by_key(badness) {
            return shift;
        }
        // There is always space beyond the east edge.
        Cell {
            column: part.south_east.column + 1 - block.north_west.column,
            row: offered.row,
        }
    }

    /// Each path between the block and the part suggests the shift that would make it straight.
    fn suggested_shifts(&self, block: &Grid, part: &Grid) -> Vec<Cell> {
        let suggestions = block.placed.iter().flat_map(|&(room, cell)| {
            self.neighbours(room).filter_map(move |(neighbour, side)| {
                Some(part.cell(neighbour)? - side.into() - cell)
            })
        });
        suggestions.take(MOST_SUGGESTIONS).collect()
    }

    /// Gives the rooms that paths join to `room`, and the side of it on which each belongs.
    pub(super) fn neighbours(&self, room: RoomId) -> impl Iterator<Item = (RoomId, Direction)> {
        let outward = self
            .level
            .paths_from(room)
            .map(|path| (path.to, path.direction));
        let inward = self
            .incoming
            .of(room.index())
            .map(|(from, direction)| (self.rooms[from], direction.opposite()));
        outward.chain(inward)
    }
}
