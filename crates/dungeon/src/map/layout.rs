//! Gives each room a cell of its own, as near as it can to where its paths point.
//!
//! Rooms joined by straight two-way paths form a rigid block. Blocks are then placed one at a
//! time where most of their other paths come out right. On a level that fits a grid every path
//! asks for the same place, so the result is that grid.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::ops::{Add, Sub};

use hashbrown::HashMap;

use crate::incoming::Incoming;
use crate::level::{Direction, Level, RoomId};

/// Unconnected parts are set side by side up to this many cells, or the width of the first.
const SHELF_WIDTH: i32 = 6;
/// These two bound the places tried for a block, which keeps the time linear.
const MOST_WISHES: usize = 16;
const SEARCH_RADIUS: i32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Cell {
    pub column: i32,
    pub row: i32,
}

/// Rooms and their cells, both ways round.
#[derive(Default)]
pub(super) struct Layout {
    cells: HashMap<RoomId, Cell>,
    rooms: HashMap<Cell, RoomId>,
    /// In the order of placing, since that of a hash map differs from run to run.
    placed: Vec<(RoomId, Cell)>,
    least: Cell,
    most: Cell,
}

impl Layout {
    /// Lays out the `seeds` and every room that is joined to one. No cell is negative.
    pub(super) fn new(level: &Level, seeds: impl Iterator<Item = RoomId>) -> Self {
        let planner = Planner::new(level);
        let (mut whole, mut corner) = (Self::default(), Cell::default());
        for seed in seeds {
            if whole.cell(seed).is_some() {
                continue;
            }
            let part = planner.part(seed);
            let size = part.most - part.least;
            if corner.column > 0 && corner.column + size.column > whole.most.column.max(SHELF_WIDTH)
            {
                corner = Cell {
                    column: 0,
                    row: whole.most.row + 2,
                };
            }
            whole.insert_all(&part, corner - part.least);
            corner.column += size.column + 2;
        }
        whole
    }

    pub(super) fn cell(&self, room: RoomId) -> Option<Cell> {
        self.cells.get(&room).copied()
    }

    pub(super) fn room_at(&self, cell: Cell) -> Option<RoomId> {
        self.rooms.get(&cell).copied()
    }

    pub(super) fn placed(&self) -> &[(RoomId, Cell)] {
        &self.placed
    }

    /// Columns and rows.
    pub(super) fn size(&self) -> (usize, usize) {
        (self.most.column as usize + 1, self.most.row as usize + 1)
    }

    fn insert(&mut self, room: RoomId, cell: Cell) {
        self.cells.insert(room, cell);
        self.rooms.insert(cell, room);
        self.placed.push((room, cell));
        self.least = Cell {
            column: self.least.column.min(cell.column),
            row: self.least.row.min(cell.row),
        };
        self.most = Cell {
            column: self.most.column.max(cell.column),
            row: self.most.row.max(cell.row),
        };
    }

    fn insert_all(&mut self, other: &Self, shift: Cell) {
        for &(room, cell) in &other.placed {
            self.insert(room, cell + shift);
        }
    }

    fn has_space_for(&self, other: &Self, shift: Cell) -> bool {
        other
            .placed
            .iter()
            .all(|&(_, cell)| self.room_at(cell + shift).is_none())
    }
}

struct Planner<'a> {
    level: &'a Level,
    rooms: Vec<RoomId>,
    incoming: Incoming,
}

impl<'a> Planner<'a> {
    fn new(level: &'a Level) -> Self {
        let edges = level
            .paths()
            .map(|path| (path.from.index(), path.direction, path.to.index()));
        Self {
            level,
            rooms: level.rooms().collect(),
            incoming: Incoming::new(level.rooms().len(), edges),
        }
    }

    /// All that is joined to `seed`, by paths in either direction.
    fn part(&self, seed: RoomId) -> Layout {
        let mut part = Layout::default();
        let mut wanted = VecDeque::from([(seed, Cell::default())]);
        // Rooms whose cell was taken wait: another neighbour may offer them a free one.
        let mut displaced = VecDeque::new();
        loop {
            let (room, asked) = match wanted.pop_front() {
                Some((room, cell)) if part.room_at(cell).is_some() => {
                    displaced.push_back((room, cell));
                    continue;
                }
                Some(wish) => wish,
                None => match displaced.pop_front() {
                    Some(wish) => wish,
                    None => return part,
                },
            };
            if part.cell(room).is_some() {
                continue;
            }
            let block = self.block(room, &part);
            let shift = self.best_shift(&block, asked, &part);
            part.insert_all(&block, shift);
            for &(room, cell) in &block.placed {
                let unplaced = self
                    .neighbours(room)
                    .filter(|&(other, _)| part.cell(other).is_none());
                wanted.extend(unplaced.map(|(other, side)| (other, cell + shift + side.into())));
            }
        }
    }

    fn block(&self, first: RoomId, part: &Layout) -> Layout {
        let mut block = Layout::default();
        block.insert(first, Cell::default());
        let mut next = 0;
        while let Some(&(room, cell)) = block.placed.get(next) {
            for path in self
                .level
                .paths_from(room)
                .filter(|&path| self.level.way_back(path).is_some())
            {
                let beside = cell + path.direction.into();
                let is_new = block.cell(path.to).is_none() && part.cell(path.to).is_none();
                if is_new && block.room_at(beside).is_none() {
                    block.insert(path.to, beside);
                }
            }
            next += 1;
        }
        block
    }

    /// `asked` wins a tie, so that a room lies where a player who walks there expects it.
    fn best_shift(&self, block: &Layout, asked: Cell, part: &Layout) -> Cell {
        // Each path between the block and the part wishes for one shift.
        let wishes = block.placed.iter().flat_map(|&(room, cell)| {
            let wish = move |(other, side): (RoomId, Direction)| {
                Some(part.cell(other)? - side.into() - cell)
            };
            self.neighbours(room).filter_map(wish)
        });
        let wishes: Vec<Cell> = wishes.take(MOST_WISHES).collect();

        let merit = |shift: Cell| {
            let granted = wishes.iter().filter(|&&wish| wish == shift).count();
            (
                Reverse(granted),
                wishes
                    .iter()
                    .map(|&wish| (wish - shift).length())
                    .sum::<i32>(),
            )
        };
        let fits = |shift: &Cell| part.has_space_for(block, *shift);
        let exact = [asked]
            .into_iter()
            .chain(wishes.iter().copied().filter(|&wish| wish != asked));
        let around = || -SEARCH_RADIUS..=SEARCH_RADIUS;
        let nearby =
            around().flat_map(|row| around().map(move |column| asked + Cell { column, row }));
        let off_the_east_edge = Cell {
            column: part.most.column + 1 - block.least.column,
            ..asked
        };
        exact
            .filter(fits)
            .min_by_key(|&shift| merit(shift))
            .or_else(|| nearby.filter(fits).min_by_key(|&shift| merit(shift)))
            .unwrap_or(off_the_east_edge)
    }

    /// The rooms that paths join to `room`, and the side of it on which each belongs.
    fn neighbours(&self, room: RoomId) -> impl Iterator<Item = (RoomId, Direction)> {
        let outward = self
            .level
            .paths_from(room)
            .map(|path| (path.to, path.direction));
        let inward = self
            .incoming
            .of(room.index())
            .map(|(from, way)| (self.rooms[from], way.opposite()));
        outward.chain(inward)
    }
}

impl Cell {
    fn length(self) -> i32 {
        self.column.abs() + self.row.abs()
    }
}

impl From<Direction> for Cell {
    fn from(direction: Direction) -> Self {
        let (column, row) = direction.offset();
        Self { column, row }
    }
}

impl Add for Cell {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            column: self.column + other.column,
            row: self.row + other.row,
        }
    }
}

impl Sub for Cell {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            column: self.column - other.column,
            row: self.row - other.row,
        }
    }
}
