//! Decides what a text map shows of one room: its words, and a corridor or a label at each door.

use std::collections::HashMap;
use std::iter;

use super::density::{Density, InkedLine, line_width};
use super::labels::{Destination, Labels};
use crate::level::{Direction, Pathway, RoomId};
use crate::map::Knowledge;
use crate::map::grid::{Axis, Cell};
use crate::map::layout::LONGEST_CORRIDOR;

pub(super) struct DrawnRoom {
    pub id: RoomId,
    pub cell: Cell,
    pub first_line: InkedLine,
    pub second_line: InkedLine,
    pub has_player: bool,
    pub doors: Vec<Door>,
}

pub(super) struct Door {
    pub direction: Direction,
    pub corridor: Option<Corridor>,
    pub destination: Destination,
    pub label: InkedLine,
    /// The door is moved aside from the line that corridors run on.
    pub is_aside: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Corridor {
    pub to: Cell,
    pub is_one_way: bool,
}

/// The rooms that a drawing holds. No corridor leads to any other.
pub(super) type Occupants = HashMap<Cell, RoomId>;

impl DrawnRoom {
    pub(super) fn new(labels: &Labels<'_>, drawn: &Occupants, id: RoomId, cell: Cell) -> Self {
        let [first_line, second_line] = labels.inside(id);
        let paths = labels.level.paths_from(id);
        let shown = paths.filter(|&path| labels.known.knowledge(path) != Knowledge::Hidden);
        Self {
            id,
            cell,
            first_line,
            second_line,
            has_player: labels.has_player(id),
            doors: shown
                .map(|path| Door::new(labels, drawn, cell, path))
                .collect(),
        }
    }

    pub(super) fn door(&self, direction: Direction) -> Option<&Door> {
        self.doors.iter().find(|door| door.direction == direction)
    }

    pub(super) fn text_width(&self) -> i64 {
        line_width(&self.first_line).max(line_width(&self.second_line))
    }

    /// A door that is aside on the east or the west is on the second line too.
    pub(super) fn has_second_line(&self) -> bool {
        let is_on_it = |door: &Door| door.is_aside && door.axis() == Axis::EastWest;
        !self.second_line.is_empty() || self.doors.iter().any(is_on_it)
    }
}

impl Door {
    fn new(labels: &Labels<'_>, drawn: &Occupants, from: Cell, path: Pathway) -> Self {
        let is_known = |path: Pathway| labels.known.knowledge(path) == Knowledge::Known;
        let ahead = iter::successors(Some(from), |&cell| Some(cell + path.direction.into()));
        let neighbour = ahead
            .skip(1)
            .take(LONGEST_CORRIDOR)
            .find_map(|cell| Some((*drawn.get(&cell)?, cell)));
        let arriving = neighbour
            .and_then(|(room, _)| labels.level.path(room, path.direction.opposite()))
            .filter(|&arriving| arriving.to == path.from && is_known(arriving));
        let corridor = neighbour
            .filter(|&(room, _)| room == path.to && is_known(path))
            .map(|(_, to)| Corridor {
                to,
                is_one_way: arriving.is_none(),
            });

        let destination = match (corridor, arriving) {
            (None, _) if is_known(path) => Destination::Named,
            (None, _) => Destination::Unknown,
            (Some(_), Some(back)) if back.guard != path.guard => Destination::OneSided,
            (Some(_), _) => Destination::Corridor,
        };
        // The two doors of a corridor share one sign, which stands at its west or north end.
        let is_said_at_other_end = destination == Destination::Corridor
            && arriving.is_some()
            && matches!(path.direction, Direction::North | Direction::West);
        // In a box, a name on the west is always aside, to share its gap with one on the east.
        let shares_gap = destination == Destination::Named
            && path.direction == Direction::West
            && labels.density != Density::Compact;
        Self {
            direction: path.direction,
            corridor,
            destination,
            label: if is_said_at_other_end {
                Vec::new()
            } else {
                labels.door(path, destination)
            },
            is_aside: corridor.is_none() && (arriving.is_some() || shares_gap),
        }
    }

    pub(super) fn axis(&self) -> Axis {
        Axis::of(self.direction)
    }

    pub(super) fn has_sign_on_line(&self) -> bool {
        self.destination == Destination::Corridor && !self.label.is_empty()
    }

    /// A sign without an arrow leaves one column to the corridor's own line.
    pub(super) fn columns_needed(&self) -> i64 {
        line_width(&self.label) + i64::from(self.has_sign_on_line())
    }

    /// A door on the north or south needs a row for its label. A compact map has no notches, so
    /// there an arrow must not hide the whole line of a corridor.
    pub(super) fn rows_needed(&self, density: Density) -> i64 {
        match (self.destination, density) {
            (Destination::OneSided, Density::Compact) => 2,
            _ => 1,
        }
    }

    /// Says how far to the right of a room's middle a door on the north or south is.
    pub(super) fn sidestep(&self, density: Density) -> i64 {
        match (self.is_aside, density) {
            (false, _) => 0,
            (true, Density::Compact) => 1,
            (true, Density::Roomy | Density::Tight) => 2,
        }
    }
}
