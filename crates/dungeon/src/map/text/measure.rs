//! Turns cells into characters: how wide each column of rooms is, and how tall each row.

use std::collections::HashMap;

use super::density::Density;
use super::room::{Door, DrawnRoom};
use crate::level::Direction;
use crate::map::bands::{Bands, LeastSizes};
use crate::map::grid::Cell;

pub(super) const LEAST_GAP_BETWEEN_COLUMNS: i64 = 3;
pub(super) const LEAST_GAP_BETWEEN_ROWS: i64 = 1;

pub(super) fn columns(density: Density, rooms: &[DrawnRoom], padding: i64) -> Bands {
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

pub(super) fn rows(density: Density, rooms: &[DrawnRoom]) -> Bands {
    let mut sizes = LeastSizes::covering(rooms.iter().map(|room| room.cell.row));
    for room in rooms {
        let height = density.room_height() + room.line_count() - 1;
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
pub(super) fn middle(density: Density, width: i64) -> i64 {
    match density {
        Density::Compact => (width - 1) / 2,
        Density::Roomy | Density::Tight => width / 2,
    }
}
