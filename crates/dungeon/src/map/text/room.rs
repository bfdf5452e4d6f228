//! Decides what a text map shows of one room: its words, and a corridor or a label at each door.

use std::collections::HashMap;
use std::iter;

use super::density::{Density, InkedLine, line_width};
use super::labels::{Destination, Labels};
use crate::level::{Direction, Guard, Pathway, RoomId};
use crate::map::Knowledge;
use crate::map::grid::{Axis, Cell};
use crate::map::layout::LONGEST_CORRIDOR;
use crate::map::signs::Sign;

pub(super) struct DrawnRoom {
    pub id: RoomId,
    pub cell: Cell,
    /// What stands for the room: its name, whole or cut, or its number, or both.
    pub name: String,
    pub lines: Vec<InkedLine>,
    pub has_player: bool,
    pub doors: Vec<Door>,
}

pub(super) struct Door {
    pub direction: Direction,
    pub corridor: Option<Corridor>,
    pub destination: Destination,
    pub guard: Option<Guard>,
    pub label: InkedLine,
    /// The door is moved aside from the line that corridors run on.
    pub is_aside: bool,
    /// The way there and the way back each have a guard of their own, and so a line of their own.
    has_two_lanes: bool,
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
        let paths = labels.level.paths_from(id);
        let shown = paths.filter(|&path| labels.known.knowledge(path) != Knowledge::Hidden);
        let door = |path| Door::new(labels, drawn, cell, path);
        Self {
            id,
            cell,
            name: labels.room(id).into_owned(),
            lines: labels.inside(id),
            has_player: labels.has_player(id),
            doors: shown.map(door).collect(),
        }
    }

    pub(super) fn door(&self, direction: Direction) -> Option<&Door> {
        self.doors.iter().find(|door| door.direction == direction)
    }

    pub(super) fn text_width(&self) -> i64 {
        self.lines.iter().map(line_width).max().unwrap_or(0)
    }

    /// A door that is aside on the east or the west is on the second line, and so is a second lane.
    pub(super) fn line_count(&self) -> i64 {
        let needs_second =
            |door: &Door| door.has_two_lanes || door.is_aside && door.axis() == Axis::EastWest;
        let least = 1 + usize::from(self.doors.iter().any(needs_second));
        self.lines.len().max(least) as i64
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
        let facing = neighbour
            .and_then(|(room, _)| labels.level.path(room, path.direction.opposite()))
            .filter(|&facing| labels.known.knowledge(facing) != Knowledge::Hidden);
        let arriving = facing.filter(|&facing| facing.to == path.from && is_known(facing));
        let joined = neighbour.filter(|&(room, _)| room == path.to && is_known(path));
        let guards = path.guard.zip(arriving.and_then(|back| back.guard));
        let has_two_lanes = joined.is_some()
            && Axis::of(path.direction) == Axis::EastWest
            && guards.is_some_and(|(there, back)| there != back);
        let arriving = arriving.filter(|_| !has_two_lanes);
        let corridor = joined.map(|(_, to)| Corridor {
            to,
            is_one_way: arriving.is_none(),
        });

        let destination = match (corridor, arriving) {
            (None, _) if is_known(path) => Destination::Named(path.to),
            (None, _) => Destination::Unknown,
            (Some(_), Some(back)) if back.guard != path.guard => Destination::OneSided,
            (Some(_), _) => Destination::Corridor,
        };
        // The two doors of a corridor share one sign, which stands at its west or north end.
        let is_said_at_other_end = destination == Destination::Corridor
            && arriving.is_some()
            && matches!(path.direction, Direction::North | Direction::West);
        // A name or a lane on the west steps aside, to share its gap with the door that faces it.
        let shares_gap = path.direction == Direction::West
            && facing.is_some()
            && (has_two_lanes || destination == Destination::Named(path.to));
        Self {
            direction: path.direction,
            corridor,
            destination,
            guard: path.guard,
            label: if is_said_at_other_end {
                Vec::new()
            } else {
                labels.door(path, destination)
            },
            is_aside: shares_gap || corridor.is_none() && arriving.is_some(),
            has_two_lanes,
        }
    }

    /// Gives the signs that are drawn at this door, or on its corridor.
    pub(super) fn signs(&self, labels: &Labels<'_>) -> impl Iterator<Item = Sign> + use<> {
        let way = match (self.destination, self.corridor) {
            (Destination::Named(_), _) => Sign::Named,
            (Destination::Unknown, _) => Sign::Untried,
            (_, Some(corridor)) if corridor.is_one_way => Sign::OneWay,
            _ => Sign::BothWays,
        };
        let guard = self.guard.map(|guard| labels.sign_of(guard));
        let shut = self.guard.filter(|&guard| labels.is_shut(guard));
        let one_sided = (self.destination == Destination::OneSided).then_some(Sign::OneSided);
        let signs = [Some(way), guard, shut.map(|_| Sign::Shut), one_sided];
        signs.into_iter().flatten()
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
