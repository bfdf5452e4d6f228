//! Decides what a text map shows of one room: its words, and a corridor or a label at each door.

use std::ops::RangeInclusive;

use term_util::width;

use super::labels::{Destination, Labels};
use super::{Form, Ink};
use crate::level::{Direction, Ending, Pathway, RoomId};
use crate::map::chart::Axis;
use crate::map::words::is_guarded_both_ways;
use crate::map::{Cell, Knowledge};

pub(super) struct Figure {
    pub room: RoomId,
    pub cell: Cell,
    pub name: String,
    pub marks: String,
    /// This is the ink of the most important mark.
    pub marks_ink: Ink,
    pub has_player: bool,
    pub doors: Vec<Door>,
}

pub(super) struct Door {
    pub direction: Direction,
    pub corridor: Option<Corridor>,
    pub label: String,
    pub destination: Destination,
    pub ink: Ink,
    /// The door is moved aside from the line that corridors run on.
    pub is_aside: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Corridor {
    pub to: Cell,
    pub is_one_way: bool,
}

/// The part of a chart that a sheet holds. No corridor leaves it.
pub(super) struct Region {
    pub columns: RangeInclusive<i32>,
    pub rows: RangeInclusive<i32>,
}

impl Figure {
    pub(super) fn new(labels: Labels<'_>, region: &Region, room: RoomId, cell: Cell) -> Self {
        let level = labels.names.level;
        let marks_ink = match level.ending(room) {
            Some(Ending::Win) => Ink::Goal,
            Some(Ending::Lose) => Ink::Deadly,
            None if level.keys_in(room).iter().next().is_some() => Ink::Key,
            None => Ink::Plain,
        };
        let doors = level
            .paths_from(room)
            .filter_map(|path| Door::new(labels, region, path, cell));
        Self {
            room,
            cell,
            name: labels.room(room),
            marks: labels.marks(room),
            marks_ink,
            has_player: labels.chart.player() == Some(room),
            doors: doors.collect(),
        }
    }

    pub(super) fn door(&self, direction: Direction) -> Option<&Door> {
        self.doors.iter().find(|door| door.direction == direction)
    }
}

impl Door {
    fn new(labels: Labels<'_>, region: &Region, path: Pathway, cell: Cell) -> Option<Self> {
        let level = labels.names.level;
        let chart = labels.chart;
        let is_known = |path: Pathway| chart.knowledge(path) == Knowledge::Known;
        let neighbour = chart.first_room_towards(cell, path.direction);
        let neighbours_cell = neighbour.and_then(|room| chart.cell(room)).filter(|cell| {
            region.columns.contains(&cell.column) && region.rows.contains(&cell.row)
        });
        let is_arrived_at = neighbours_cell.is_some()
            && neighbour
                .and_then(|room| level.path(room, path.direction.opposite()))
                .is_some_and(|arriving| arriving.to == path.from && is_known(arriving));

        let corridor = neighbours_cell
            .filter(|_| neighbour == Some(path.to) && is_known(path))
            .map(|to| Corridor {
                to,
                is_one_way: !is_arrived_at,
            });
        let destination = match chart.knowledge(path) {
            Knowledge::Hidden => return None,
            Knowledge::Untried => Destination::Unknown,
            Knowledge::Known if corridor.is_none() => Destination::Named,
            Knowledge::Known if is_arrived_at && is_guarded_both_ways(level, path) => {
                Destination::Shared
            }
            Knowledge::Known => Destination::Drawn,
        };
        // In a box, a name on the west is always aside, to share its gap with one on the east.
        let shares_gap = path.direction == Direction::West && !labels.form.is_compact();
        let is_aside = match destination {
            Destination::Drawn | Destination::Shared => false,
            Destination::Named => is_arrived_at || shares_gap,
            Destination::Unknown => is_arrived_at,
        };
        let ink = match destination {
            _ if path.key().is_some() => Ink::Lock,
            Destination::Unknown => Ink::Untried,
            _ => Ink::Reference,
        };
        Some(Self {
            direction: path.direction,
            corridor,
            label: labels.door(path, destination),
            destination,
            ink,
            is_aside,
        })
    }

    pub(super) fn axis(&self) -> Axis {
        Axis::of(self.direction)
    }

    pub(super) fn label_width(&self) -> i64 {
        width(&self.label) as i64
    }

    /// A door on the north or south needs a row for its label, and one for an arrowhead. The
    /// compact form has no notches, so there a path both ways has to show some of its line.
    pub(super) fn rows_needed(&self, form: Form) -> i64 {
        match self.corridor {
            _ if self.label.is_empty() => 0,
            _ if self.destination == Destination::Shared => 1,
            Some(corridor) if corridor.is_one_way || form.is_compact() => 2,
            _ => 1,
        }
    }
}
