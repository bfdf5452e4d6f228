//! What a player has seen of a level, laid out in the order in which they saw it.
//!
//! A new room goes next to the room that it was reached from, on the side that was walked
//! towards. If that place is taken, a whole new column or row is slipped in for it. That moves
//! rooms apart, but keeps each on the same side of every other, and keeps those in line that
//! were. On a level that fits a grid the place is never taken, so the result is that grid.

mod cursor;
mod lines;
mod routes;
#[cfg(test)]
mod tests;

use std::iter;

use hashbrown::HashMap;

use super::chart::{Cell, Chart, Knowledge, LONGEST_CORRIDOR};
use crate::game::{Session, State};
use crate::level::{Direction, Level, Pathway, RoomId};
use lines::{Line, Lines, Side};

pub struct Bearings<'a> {
    pub(super) level: &'a Level,
    player: State,
    seen: HashMap<RoomId, SeenRoom>,
    occupants: HashMap<Spot, RoomId>,
    columns: Lines,
    rows: Lines,
    /// The session's log has been taken in from `began_at` up to `caught_up_to`.
    began_at: usize,
    caught_up_to: usize,
}

struct SeenRoom {
    spot: Spot,
    /// Rooms are numbered from 1 as they are found.
    number: usize,
    /// For each direction, this says whether the player knows where the path that way leads.
    known_exits: [bool; 4],
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Spot {
    column: Line,
    row: Line,
}

impl<'a> Bearings<'a> {
    pub fn of(session: &Session<'a>) -> Self {
        let level = session.level();
        let mut bearings = Self {
            level,
            player: session.state(),
            seen: HashMap::new(),
            occupants: HashMap::new(),
            columns: Lines::new(),
            rows: Lines::new(),
            began_at: session.began_at(),
            caught_up_to: session.began_at(),
        };
        let origin = Spot {
            column: Lines::ORIGIN,
            row: Lines::ORIGIN,
        };
        bearings.place(level.start(), origin);
        bearings.catch_up(session);
        bearings
    }

    /// Takes in what has happened since the last call. A restart wipes the map, and undoing it
    /// brings back all that was seen both before it and after it.
    pub fn catch_up(&mut self, session: &Session<'a>) {
        if session.began_at() != self.began_at {
            *self = Self::of(session);
            return;
        }
        for path in session.paths_walked_since(self.caught_up_to) {
            self.walk(path);
        }
        self.caught_up_to = session.log().len();
        self.player = session.state();
        self.columns.renumber();
        self.rows.renumber();
    }

    pub fn knowledge(&self, path: Pathway) -> Knowledge {
        Chart::knowledge(self, path)
    }

    pub fn room_count(&self) -> usize {
        self.seen.len()
    }

    /// Walking a path also shows the one that leads straight back along it.
    fn walk(&mut self, path: Pathway) {
        if !self.seen.contains_key(&path.to) {
            let spot = self.make_space(self.seen[&path.from].spot, path.direction);
            self.place(path.to, spot);
        }
        for known in iter::once(path).chain(self.level.way_back(path)) {
            if let Some(room) = self.seen.get_mut(&known.from) {
                room.known_exits[known.direction.index()] = true;
            }
        }
    }

    fn place(&mut self, room: RoomId, spot: Spot) {
        let seen = SeenRoom {
            spot,
            number: self.seen.len() + 1,
            known_exits: [false; 4],
        };
        self.seen.insert(room, seen);
        self.occupants.insert(spot, room);
    }

    /// Gives a free spot right beside `from`.
    fn make_space(&mut self, from: Spot, direction: Direction) -> Spot {
        if let Some(spot) = self.beside(from, direction)
            && !self.occupants.contains_key(&spot)
            && !self.is_crossed_by_a_corridor(spot, direction)
        {
            return spot;
        }
        let mut spot = from;
        match direction {
            Direction::North => spot.row = self.rows.insert_beside(from.row, Side::Before),
            Direction::South => spot.row = self.rows.insert_beside(from.row, Side::After),
            Direction::West => spot.column = self.columns.insert_beside(from.column, Side::Before),
            Direction::East => spot.column = self.columns.insert_beside(from.column, Side::After),
        }
        spot
    }

    /// Says whether a known path runs through this empty spot, at right angles to `direction`.
    fn is_crossed_by_a_corridor(&self, spot: Spot, direction: Direction) -> bool {
        let across = match direction {
            Direction::North | Direction::South => Direction::East,
            Direction::East | Direction::West => Direction::South,
        };
        let nearest = |way| {
            self.spots_beyond(spot, way)
                .take(LONGEST_CORRIDOR)
                .find_map(|spot| self.occupants.get(&spot).copied())
        };
        let Some((one, other)) = nearest(across.opposite()).zip(nearest(across)) else {
            return false;
        };
        let leads = |from, way, to| {
            let path = self.level.path(from, way);
            path.is_some_and(|path| path.to == to && self.has_learnt(path))
        };
        leads(one, across, other) || leads(other, across.opposite(), one)
    }

    fn beside(&self, mut spot: Spot, direction: Direction) -> Option<Spot> {
        match direction {
            Direction::North => spot.row = self.rows.beside(spot.row, Side::Before)?,
            Direction::South => spot.row = self.rows.beside(spot.row, Side::After)?,
            Direction::West => spot.column = self.columns.beside(spot.column, Side::Before)?,
            Direction::East => spot.column = self.columns.beside(spot.column, Side::After)?,
        }
        Some(spot)
    }

    /// The spots in a straight line from this one to the edge of the map.
    fn spots_beyond(&self, spot: Spot, direction: Direction) -> impl Iterator<Item = Spot> {
        iter::successors(self.beside(spot, direction), move |&spot| {
            self.beside(spot, direction)
        })
    }

    fn has_learnt(&self, path: Pathway) -> bool {
        let room = self.seen.get(&path.from);
        room.is_some_and(|room| room.known_exits[path.direction.index()])
    }
}

impl Chart for Bearings<'_> {
    fn cell(&self, room: RoomId) -> Option<Cell> {
        let spot = self.seen.get(&room)?.spot;
        Some(Cell {
            column: self.columns.position(spot.column),
            row: self.rows.position(spot.row),
        })
    }

    fn room_at(&self, cell: Cell) -> Option<RoomId> {
        let spot = Spot {
            column: self.columns.at(cell.column)?,
            row: self.rows.at(cell.row)?,
        };
        self.occupants.get(&spot).copied()
    }

    fn number(&self, room: RoomId) -> usize {
        self.seen.get(&room).map_or(0, |seen| seen.number)
    }

    fn knowledge(&self, path: Pathway) -> Knowledge {
        if !path.exists_for(self.player.keys) {
            Knowledge::Hidden
        } else if self.has_learnt(path) {
            Knowledge::Known
        } else {
            Knowledge::Untried
        }
    }

    fn player(&self) -> Option<RoomId> {
        Some(self.player.room)
    }
}
