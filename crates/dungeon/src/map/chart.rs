//! What the drawing needs to know of a layout: where rooms lie, and which paths are known.

use std::ops::{Add, Sub};

use crate::level::{Direction, Pathway, RoomId};

/// A straight line joins rooms that are at most this many cells apart. The limit is what lets a
/// window be drawn without looking at the whole level.
pub(super) const LONGEST_CORRIDOR: usize = 8;

/// Rooms on a grid, each in a cell of its own: a whole level, or what a player has seen of one.
pub trait Chart {
    fn cell(&self, room: RoomId) -> Option<Cell>;

    fn room_at(&self, cell: Cell) -> Option<RoomId>;

    /// The compact form calls a room by this number, which no other room has.
    fn number(&self, room: RoomId) -> usize;

    fn knowledge(&self, path: Pathway) -> Knowledge;

    /// The room where the player stands, if the chart is of a game.
    fn player(&self) -> Option<RoomId>;

    /// The first room that a straight line from `cell` would meet, if one is near enough.
    fn first_room_towards(&self, mut cell: Cell, direction: Direction) -> Option<RoomId> {
        (0..LONGEST_CORRIDOR).find_map(|_| {
            cell = cell + direction.into();
            self.room_at(cell)
        })
    }
}

/// How much of a path a map may show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knowledge {
    /// Nothing may give it away.
    Hidden,
    /// Its door is shown, but not where it leads.
    Untried,
    Known,
}

/// A place on the grid. Columns grow to the east, and rows to the south.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub column: i32,
    pub row: i32,
}

impl Cell {
    /// The number of steps along columns and rows from here to `other`.
    pub fn distance_to(self, other: Self) -> i32 {
        (self.column - other.column).abs() + (self.row - other.row).abs()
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Axis {
    NorthSouth,
    EastWest,
}

impl Axis {
    pub(super) fn of(direction: Direction) -> Self {
        match direction {
            Direction::North | Direction::South => Self::NorthSouth,
            Direction::East | Direction::West => Self::EastWest,
        }
    }

    /// Says how far along this axis a cell lies.
    pub(super) fn along(self, cell: Cell) -> i32 {
        match self {
            Self::NorthSouth => cell.row,
            Self::EastWest => cell.column,
        }
    }

    /// Says which of the lines that run along this axis a cell lies on.
    pub(super) fn across(self, cell: Cell) -> i32 {
        self.other().along(cell)
    }

    pub(super) fn other(self) -> Self {
        match self {
            Self::NorthSouth => Self::EastWest,
            Self::EastWest => Self::NorthSouth,
        }
    }
}
