//! Turns cells into characters: how wide each column of rooms is, and how tall each row.

use std::ops::Range;

use hashbrown::{HashMap, HashSet};
use term_util::{Glyphs, Point, width};

use super::bands::{Bands, Needs};
use super::figure::{Door, Figure, Region};
use super::form::{Form, Strokes, Zoom};
use super::labels::Labels;
use super::names::ShortNames;
use crate::level::{Direction, Level, RoomId};
use crate::map::chart::{Axis, LONGEST_CORRIDOR};
use crate::map::{Cell, Chart, KnownMap};

const LEAST_GAP_BETWEEN_COLUMNS: i64 = 3;
const LEAST_GAP_BETWEEN_ROWS: i64 = 1;

/// Some rooms of a chart, measured and ready to be drawn. Its top left corner is at (0, 0).
pub struct Sheet {
    pub(super) form: Form,
    pub(super) strokes: &'static Strokes,
    pub(super) figures: Vec<Figure>,
    pub(super) columns: Bands,
    pub(super) rows: Bands,
}

/// A rectangle of characters on a sheet.
#[derive(Default)]
pub struct Area {
    pub across: Range<i64>,
    pub down: Range<i64>,
}

impl Sheet {
    /// The overview shows as much of each name as it can without growing wider than the window.
    pub fn for_window(
        known: &KnownMap<'_>,
        zoom: Zoom,
        glyphs: Glyphs,
        focus: RoomId,
        size: (usize, usize),
    ) -> Self {
        let in_form = |form| Self::around(known.level, known, form, glyphs, focus, size);
        if zoom == Zoom::Close {
            return in_form(Form::FULL);
        }
        let fits = |sheet: &Self| sheet.extent().across.end <= size.0 as i64;
        let wider = Form::WIDER_OVERVIEWS.into_iter().map(in_form);
        wider
            .take_while(fits)
            .last()
            .unwrap_or_else(|| in_form(Form::OVERVIEW))
    }

    /// Gives the place of the player's `@`.
    pub fn player_point(&self) -> Option<Point> {
        let figure = self.figures.iter().find(|figure| figure.has_player)?;
        let across = self.columns.place(figure.cell.column);
        let spare = across.end - across.start - width(&figure.name) as i64;
        let x = if self.form.is_compact() {
            1
        } else {
            spare / 2 - 1
        };
        Some(Point {
            x: across.start + x,
            ..self.centre(figure.cell)
        })
    }

    /// Measures all that a window of `width` by `height` characters can show along with `focus`.
    /// The work depends on the size of the window, and not on that of the level.
    pub fn around(
        level: &Level,
        chart: &dyn Chart,
        form: Form,
        glyphs: Glyphs,
        focus: RoomId,
        (width, height): (usize, usize),
    ) -> Self {
        let reach = |characters: usize, least_per_cell: i64| {
            (characters / least_per_cell as usize + 1 + LONGEST_CORRIDOR) as i32
        };
        let across = reach(width, form.room_width(0) + LEAST_GAP_BETWEEN_COLUMNS);
        let down = reach(height, form.room_height() + LEAST_GAP_BETWEEN_ROWS);
        let centre = chart.cell(focus).unwrap_or_default();
        let region = Region {
            columns: centre.column - across..=centre.column + across,
            rows: centre.row - down..=centre.row + down,
        };
        let mut rooms = Vec::new();
        for column in region.columns.clone() {
            for row in region.rows.clone() {
                let cell = Cell { column, row };
                rooms.extend(chart.room_at(cell).map(|room| (room, cell)));
            }
        }
        let names = ShortNames { level, glyphs };
        Self::new(Labels { names, chart, form }, &region, &rooms)
    }

    /// `rooms` are all of those in the `region`.
    pub(super) fn new(labels: Labels<'_>, region: &Region, rooms: &[(RoomId, Cell)]) -> Self {
        let figures: Vec<Figure> = rooms
            .iter()
            .map(|&(room, cell)| Figure::new(labels, region, room, cell))
            .collect();
        let by_cell = figures.iter().map(|figure| (figure.cell, figure)).collect();
        let columns = measure_columns(labels.form, &by_cell);
        let rows = measure_rows(labels.form, &by_cell);
        drop(by_cell);
        Self {
            form: labels.form,
            strokes: Strokes::of(labels.names.glyphs),
            columns,
            rows,
            figures,
        }
    }

    /// Gives the area of all that is on the sheet.
    pub fn extent(&self) -> Area {
        Area {
            across: 0..self.columns.length,
            down: 0..self.rows.length,
        }
    }

    /// Gives the middle of the room's name, if the room is on this sheet.
    pub fn centre_of(&self, room: RoomId) -> Option<Point> {
        self.figure_of(room).map(|figure| self.centre(figure.cell))
    }

    pub(super) fn figure_of(&self, room: RoomId) -> Option<&Figure> {
        self.figures.iter().find(|figure| figure.room == room)
    }

    /// Corridors run along the column and the row of this point.
    pub(super) fn centre(&self, cell: Cell) -> Point {
        let across = self.columns.place(cell.column);
        Point {
            x: across.start + middle(self.form, across.end - across.start),
            y: self.rows.place(cell.row).start + self.form.room_height() / 2,
        }
    }

    /// Says whether one corridor passes over another, which the legend then has to explain.
    pub(super) fn has_crossing(&self) -> bool {
        let mut passed = HashSet::new();
        for figure in &self.figures {
            for door in &figure.doors {
                let Some(corridor) = door.corridor else {
                    continue;
                };
                let mut cell = figure.cell + door.direction.into();
                while cell != corridor.to {
                    passed.insert((cell, door.axis()));
                    cell = cell + door.direction.into();
                }
            }
        }
        let crosses = |&(cell, axis): &(Cell, Axis)| passed.contains(&(cell, axis.other()));
        passed.iter().any(crosses)
    }
}

fn measure_columns(form: Form, figures: &HashMap<Cell, &Figure>) -> Bands {
    let mut needs = Needs::covering(figures.keys().map(|cell| cell.column));
    for figure in figures.values() {
        let text_width = width(&figure.name).max(width(&figure.marks));
        needs.rooms(figure.cell.column, form.room_width(text_width));
    }
    for (&cell, figure) in figures {
        for door in &figure.doors {
            let label = door.label_width();
            match door.direction {
                Direction::West => needs.gap_before(cell.column, label),
                Direction::East => {
                    let facing = door_facing(figures, cell, door)
                        .filter(|facing| facing.is_aside == door.is_aside);
                    needs.gap_after(cell.column, label + facing.map_or(0, Door::label_width));
                }
                // These labels start at the door, and may run on into the gap.
                Direction::North | Direction::South => {
                    let room = needs.size_of(cell.column);
                    let door_at = middle(form, room) + sidestep(form, door);
                    needs.overhang(cell.column, door_at + label - room);
                }
            }
        }
    }
    needs.spread(LEAST_GAP_BETWEEN_COLUMNS, form.clearance())
}

fn measure_rows(form: Form, figures: &HashMap<Cell, &Figure>) -> Bands {
    let mut needs = Needs::covering(figures.keys().map(|cell| cell.row));
    for (&cell, figure) in figures {
        let is_on_second_line = |door: &Door| door.is_aside && door.axis() == Axis::EastWest;
        let has_second_line =
            !figure.marks.is_empty() || figure.doors.iter().any(is_on_second_line);
        needs.rooms(cell.row, form.room_height() + i64::from(has_second_line));
        if let Some(door) = figure.door(Direction::North) {
            needs.gap_before(cell.row, door.rows_needed(form));
        }
        if let Some(door) = figure.door(Direction::South) {
            needs.gap_after(cell.row, door.rows_needed(form));
            let facing = door_facing(figures, cell, door);
            if !door.label.is_empty() && facing.is_some_and(|facing| !facing.label.is_empty()) {
                needs.gap_after(cell.row, 2);
            }
        }
    }
    needs.spread(LEAST_GAP_BETWEEN_ROWS, 0)
}

/// Gives the door of the next cell's room that opens on the same gap as `door`.
fn door_facing<'a>(
    figures: &HashMap<Cell, &'a Figure>,
    cell: Cell,
    door: &Door,
) -> Option<&'a Door> {
    let neighbour = figures.get(&(cell + door.direction.into()))?;
    neighbour.door(door.direction.opposite())
}

/// Says how far from the left of a room of this width its north and south corridors run.
fn middle(form: Form, width: i64) -> i64 {
    if form.is_compact() {
        (width - 1) / 2
    } else {
        width / 2
    }
}

/// Says how far to the right of the middle a door on the north or south is.
pub(super) fn sidestep(form: Form, door: &Door) -> i64 {
    match (door.is_aside, form) {
        (false, _) => 0,
        (true, Form::Boxes { .. }) => 2,
        (true, Form::Compact { .. }) => 1,
    }
}
