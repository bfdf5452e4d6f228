//! Cells, and a grid into which a new column or row can be slipped anywhere.

use std::iter;
use std::ops::{Add, Sub};

use crate::level::Direction;

/// Columns count to the east, and rows to the south.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Cell {
    pub column: i32,
    pub row: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Axis {
    NorthSouth,
    EastWest,
}

/// Its cells are counted afresh by [`Grid::renumber`], once for any number of new columns and rows.
pub(super) struct Grid {
    columns: Sequence,
    rows: Sequence,
}

/// A place on a [`Grid`]. It stays the same when a new column or row changes its [`Cell`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Spot {
    column: usize,
    row: usize,
}

/// The columns or the rows, as a linked list, so that putting one in moves no other.
/// In an `IndexSet`, a saved walk through 100,000 rooms to the west would take seconds to lay out.
struct Sequence {
    members: Vec<Member>,
    in_order: Vec<usize>,
}

struct Member {
    /// The member before this one, and the one after it.
    neighbours: [Option<usize>; 2],
    position: i32,
}

const BEFORE: usize = 0;
const AFTER: usize = 1;

impl Cell {
    /// The number of steps along columns and rows from here to `other`.
    pub(super) fn distance_to(self, other: Self) -> i32 {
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

    pub(super) fn other(self) -> Self {
        match self {
            Self::NorthSouth => Self::EastWest,
            Self::EastWest => Self::NorthSouth,
        }
    }
}

impl Grid {
    /// Makes the grid of the cells from (0, 0) to `last`.
    pub(super) fn up_to(last: Cell) -> Self {
        Self {
            columns: Sequence::up_to(last.column),
            rows: Sequence::up_to(last.row),
        }
    }

    pub(super) fn last_cell(&self) -> Cell {
        Cell {
            column: self.columns.in_order.len() as i32 - 1,
            row: self.rows.in_order.len() as i32 - 1,
        }
    }

    pub(super) fn cell(&self, spot: Spot) -> Cell {
        Cell {
            column: self.columns.members[spot.column].position,
            row: self.rows.members[spot.row].position,
        }
    }

    pub(super) fn spot(&self, cell: Cell) -> Option<Spot> {
        Some(Spot {
            column: self.columns.at(cell.column)?,
            row: self.rows.at(cell.row)?,
        })
    }

    /// The spots in a straight line from this one to the edge.
    pub(super) fn beyond(&self, spot: Spot, direction: Direction) -> impl Iterator<Item = Spot> {
        let next = move |&(mut spot): &Spot| {
            match direction {
                Direction::North => spot.row = self.rows.beside(spot.row, BEFORE)?,
                Direction::South => spot.row = self.rows.beside(spot.row, AFTER)?,
                Direction::West => spot.column = self.columns.beside(spot.column, BEFORE)?,
                Direction::East => spot.column = self.columns.beside(spot.column, AFTER)?,
            }
            Some(spot)
        };
        iter::successors(next(&spot), next)
    }

    /// Slips in a column or a row on one side of `spot`, and gives the new spot beside it.
    pub(super) fn insert_beside(&mut self, mut spot: Spot, direction: Direction) -> Spot {
        match direction {
            Direction::North => spot.row = self.rows.insert_beside(spot.row, BEFORE),
            Direction::South => spot.row = self.rows.insert_beside(spot.row, AFTER),
            Direction::West => spot.column = self.columns.insert_beside(spot.column, BEFORE),
            Direction::East => spot.column = self.columns.insert_beside(spot.column, AFTER),
        }
        spot
    }

    pub(super) fn renumber(&mut self) {
        self.columns.renumber();
        self.rows.renumber();
    }
}

impl Sequence {
    fn up_to(last: i32) -> Self {
        let first = Member {
            neighbours: [None, None],
            position: 0,
        };
        let mut sequence = Self {
            members: vec![first],
            in_order: vec![0],
        };
        for member in 0..last as usize {
            sequence.insert_beside(member, AFTER);
        }
        sequence.renumber();
        sequence
    }

    fn at(&self, position: i32) -> Option<usize> {
        self.in_order.get(usize::try_from(position).ok()?).copied()
    }

    fn beside(&self, member: usize, side: usize) -> Option<usize> {
        self.members[member].neighbours[side]
    }

    fn insert_beside(&mut self, member: usize, side: usize) -> usize {
        let new = self.members.len();
        let mut neighbours = [Some(member); 2];
        neighbours[side] = self.beside(member, side);
        if let Some(before) = neighbours[BEFORE] {
            self.members[before].neighbours[AFTER] = Some(new);
        }
        if let Some(after) = neighbours[AFTER] {
            self.members[after].neighbours[BEFORE] = Some(new);
        }
        self.members.push(Member {
            neighbours,
            position: 0,
        });
        new
    }

    fn renumber(&mut self) {
        if self.in_order.len() == self.members.len() {
            return;
        }
        let backwards = iter::successors(self.at(0), |&member| self.beside(member, BEFORE));
        let forwards = iter::successors(backwards.last(), |&member| self.beside(member, AFTER));
        self.in_order = forwards.collect();
        for (position, &member) in (0..).zip(&self.in_order) {
            self.members[member].position = position;
        }
    }
}
