//! Turns cells into characters: how wide each column of rooms is, and how tall each row.

use std::collections::{HashMap, HashSet};

use term_util::{Glyphs, Point};

use super::density::{Density, Strokes, Zoom};
use super::labels::Labels;
use super::names;
use super::room::{Door, DrawnRoom, Occupants};
use crate::level::{Direction, RoomId};
use crate::map::KnownMap;
use crate::map::bands::{Bands, LeastSizes};
use crate::map::grid::{Axis, Cell};
use crate::map::layout::LONGEST_CORRIDOR;

const LEAST_GAP_BETWEEN_COLUMNS: i64 = 3;
const LEAST_GAP_BETWEEN_ROWS: i64 = 1;
/// In fewer columns than this, a short name beside a number would tell nobody anything. Seven
/// columns of rooms that are this wide inside fit a terminal of 80.
pub(super) const NARROWEST_NAMED_ROOM: i64 = 6;
const WIDEST_NAMED_ROOM: i64 = 20;

/// Some rooms of a map, measured and ready to be drawn. Its top left corner is at (0, 0).
pub struct Drawing {
    pub(super) density: Density,
    pub(super) strokes: &'static Strokes,
    pub(super) rooms: Vec<DrawnRoom>,
    pub(super) columns: Bands,
    pub(super) rows: Bands,
}

impl Drawing {
    /// Measures all that a window of `width` by `height` characters can show along with `focus`.
    /// The work depends on the size of the window, and not on that of the level.
    pub fn for_window(
        known: &KnownMap<'_>,
        zoom: Zoom,
        glyphs: Glyphs,
        focus: RoomId,
        (width, height): (usize, usize),
    ) -> Self {
        let density = Density::of(known.level, zoom);
        let reach = |characters: usize, least_per_cell: i64| {
            (characters / least_per_cell as usize + 1 + LONGEST_CORRIDOR) as i32
        };
        let across = reach(
            width,
            density.least_inside() + 2 + LEAST_GAP_BETWEEN_COLUMNS,
        );
        let down = reach(height, density.room_height() + LEAST_GAP_BETWEEN_ROWS);
        let centre = known.layout.cell(focus).unwrap_or_default();
        let mut rooms = Vec::new();
        for column in centre.column - across..=centre.column + across {
            for row in centre.row - down..=centre.row + down {
                let cell = Cell { column, row };
                rooms.extend(known.layout.room_at(cell).map(|room| (room, cell)));
            }
        }
        let labels = Labels::new(known, density, glyphs);
        let drawing = Self::new(&labels, &rooms);
        if density != Density::Compact {
            return drawing;
        }
        let inside = drawing.space_in_each_room(width);
        drawing.with_short_names(&labels, inside.max(NARROWEST_NAMED_ROOM))
    }

    /// `rooms` are all of those in some rectangle of the layout.
    pub(super) fn new(labels: &Labels<'_>, rooms: &[(RoomId, Cell)]) -> Self {
        let occupants: Occupants = rooms.iter().map(|&(room, cell)| (cell, room)).collect();
        let drawn = |&(room, cell)| DrawnRoom::new(labels, &occupants, room, cell);
        Self::measured(labels, rooms.iter().map(drawn).collect())
    }

    fn measured(labels: &Labels<'_>, rooms: Vec<DrawnRoom>) -> Self {
        let density = labels.density;
        Self {
            density,
            strokes: Strokes::of(labels.glyphs),
            columns: measure_columns(density, &rooms, density.padding()),
            rows: measure_rows(density, &rooms),
            rooms,
        }
    }

    /// Gives the drawing if it fits `width`, if need be with the words touching the walls.
    pub(super) fn squeezed_into(mut self, width: usize) -> Option<Self> {
        if !self.fits(width) {
            self.columns = measure_columns(self.density, &self.rooms, 0);
        }
        self.fits(width).then_some(self)
    }

    /// Says how wide a compact map's rooms may be inside, if they share what is left of `width`.
    pub(super) fn space_in_each_room(&self, width: usize) -> i64 {
        let columns: HashSet<i32> = self.rooms.iter().map(|room| room.cell.column).collect();
        let share = (width as i64 - self.columns.length) / columns.len().max(1) as i64;
        WIDEST_NAMED_ROOM.min(self.density.least_inside() + share)
    }

    /// Puts a name after each number of a compact map, so that the two fill at most `inside`.
    pub(super) fn with_short_names(mut self, labels: &Labels<'_>, inside: i64) -> Self {
        let with_columns = |room: &DrawnRoom| {
            let columns = (inside - room.text_width() - 1).max(0);
            (labels.level.name(room.id), columns as usize)
        };
        let names = names::shortened(self.rooms.iter().map(with_columns).collect());
        for (room, name) in self.rooms.iter_mut().zip(names) {
            if !name.is_empty() {
                room.first_line[0].1 += &format!(" {name}");
            }
        }
        Self::measured(labels, self.rooms)
    }

    pub(super) fn fits(&self, width: usize) -> bool {
        self.columns.length <= width as i64
    }

    /// Corridors run along the column and the row of this point.
    pub(super) fn centre(&self, cell: Cell) -> Point {
        let across = self.columns.place(cell.column);
        Point {
            x: across.start + middle(self.density, across.end - across.start),
            y: self.rows.place(cell.row).start + self.density.room_height() / 2,
        }
    }

    /// Says whether one corridor passes over another, which the legend then has to explain.
    pub(super) fn has_crossing(&self) -> bool {
        let mut passed = HashSet::new();
        for room in &self.rooms {
            for door in &room.doors {
                let mut cell = room.cell + door.direction.into();
                while door.corridor.is_some_and(|corridor| corridor.to != cell) {
                    passed.insert((cell, door.axis()));
                    cell = cell + door.direction.into();
                }
            }
        }
        let crosses = |&(cell, axis): &(Cell, Axis)| passed.contains(&(cell, axis.other()));
        passed.iter().any(crosses)
    }
}

fn measure_columns(density: Density, rooms: &[DrawnRoom], padding: i64) -> Bands {
    let mut sizes = LeastSizes::covering(rooms.iter().map(|room| room.cell.column));
    for room in rooms {
        let inside = density.least_inside().max(room.text_width() + padding);
        sizes.band(room.cell.column, inside + 2);
    }
    let doors = labelled_doors(rooms);
    for (&(cell, direction), door) in &doors {
        let label = door.columns_needed();
        match direction {
            Direction::West => sizes.gap_before(cell.column, label),
            Direction::East => {
                let facing = doors.get(&(cell + direction.into(), Direction::West));
                let in_same_row = facing.filter(|facing| facing.is_aside == door.is_aside);
                let other_label = in_same_row.map_or(0, |facing| facing.columns_needed());
                sizes.gap_after(cell.column, label + other_label);
            }
            // These labels start at the door, and may run on into the gap.
            Direction::North | Direction::South => {
                let size = sizes.size_of(cell.column);
                let door_at = middle(density, size) + door.sidestep(density);
                sizes.overhang(cell.column, door_at + label - size);
            }
        }
    }
    sizes.spread(LEAST_GAP_BETWEEN_COLUMNS, density.clearance())
}

fn measure_rows(density: Density, rooms: &[DrawnRoom]) -> Bands {
    let mut sizes = LeastSizes::covering(rooms.iter().map(|room| room.cell.row));
    for room in rooms {
        let height = density.room_height() + i64::from(room.has_second_line());
        sizes.band(room.cell.row, height);
    }
    let doors = labelled_doors(rooms);
    for (&(cell, direction), door) in &doors {
        let faces_a_label = doors.contains_key(&(cell + direction.into(), direction.opposite()));
        let rows = if faces_a_label {
            2
        } else {
            door.rows_needed(density)
        };
        match direction {
            Direction::North => sizes.gap_before(cell.row, rows),
            Direction::South => sizes.gap_after(cell.row, rows),
            Direction::East | Direction::West => {}
        }
    }
    sizes.spread(LEAST_GAP_BETWEEN_ROWS, 0)
}

/// A door without a label takes no space.
fn labelled_doors(rooms: &[DrawnRoom]) -> HashMap<(Cell, Direction), &Door> {
    let mut doors = HashMap::new();
    for room in rooms {
        for door in room.doors.iter().filter(|door| !door.label.is_empty()) {
            doors.insert((room.cell, door.direction), door);
        }
    }
    doors
}

/// Says how far from the left of a room of this width its north and south corridors run.
fn middle(density: Density, width: i64) -> i64 {
    match density {
        Density::Compact => (width - 1) / 2,
        Density::Roomy | Density::Tight => width / 2,
    }
}
