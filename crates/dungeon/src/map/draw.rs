//! Draws the part of a sheet that a canvas shows, in time that depends on the canvas alone.

use std::ops::Range;

use term_util::{Canvas, Point, width};

use super::corridors::LONGEST_CORRIDOR;
use super::labels::{self, Door};
use super::layout::Cell;
use super::sheet::middle;
use super::{Ink, Seen, Sheet};
use crate::level::{Direction, Pathway, RoomId};

struct Border {
    /// Top left, top right, bottom left, bottom right.
    corners: [&'static str; 4],
    across: &'static str,
    down: &'static str,
    /// In the order of [`Direction::ALL`].
    doors: [&'static str; 4],
}

const SINGLE: Border = Border {
    corners: ["┌", "┐", "└", "┘"],
    across: "─",
    down: "│",
    doors: ["┴", "┬", "├", "┤"],
};
const DOUBLE: Border = Border {
    corners: ["╔", "╗", "╚", "╝"],
    across: "═",
    down: "║",
    doors: ["╧", "╤", "╟", "╢"],
};
const ARROWHEADS: [&str; 4] = ["▲", "▼", "►", "◄"];

impl Sheet<'_> {
    /// `player` is the room to mark with `@`.
    pub fn draw(&self, canvas: &mut Canvas<Ink>, seen: &Seen, player: Option<RoomId>) {
        let (across, down) = (canvas.columns(), canvas.rows());
        let columns = bands_near(&self.columns, across);
        let cells = bands_near(&self.rows, down)
            .flat_map(|row| columns.clone().map(move |column| Cell { column, row }));
        let rooms: Vec<RoomId> = cells
            .filter_map(|cell| self.layout.room_at(cell))
            .filter(|&room| seen.has_room(room))
            .collect();
        let paths = || rooms.iter().flat_map(|&room| self.level.paths_from(room));
        for path in paths().filter(|&path| seen.has_path(path) && self.corridors.draws(path)) {
            self.draw_corridor(canvas, path);
        }
        for &room in &rooms {
            self.draw_box(canvas, room, player == Some(room));
        }
        for path in paths() {
            self.draw_label(canvas, path, self.door_as_seen(path, seen));
        }
    }

    /// The columns and rows of a room, its labels, and the rooms that its known corridors join.
    pub fn surroundings(&self, room: RoomId, seen: &Seen) -> (Range<i64>, Range<i64>) {
        let span =
            |one: Range<i64>, other: Range<i64>| one.start.min(other.start)..one.end.max(other.end);
        self.level
            .paths_from(room)
            .fold(self.box_of(room), |(across, down), path| {
                let (wider, taller) = match self.door_as_seen(path, seen) {
                    Door::Corridor => self.box_of(path.to),
                    door => {
                        let (Point { x, y }, label) = self.label(path, door);
                        (x..x + width(&label) as i64, y..y + 1)
                    }
                };
                (span(across, wider), span(down, taller))
            })
    }

    fn draw_box(&self, canvas: &mut Canvas<Ink>, room: RoomId, has_player: bool) {
        let (across, down) = self.box_of(room);
        let (left, right, top, bottom) = (across.start, across.end - 1, down.start, down.end - 1);
        let (border, ink) = if has_player {
            (&DOUBLE, Ink::Player)
        } else {
            (&SINGLE, Ink::Plain)
        };
        for y in [top, bottom] {
            across
                .clone()
                .for_each(|x| _ = canvas.write(Point { x, y }, border.across, ink));
        }
        for x in [left, right] {
            down.clone()
                .for_each(|y| _ = canvas.write(Point { x, y }, border.down, ink));
        }
        let corners = [(left, top), (right, top), (left, bottom), (right, bottom)];
        for ((x, y), corner) in corners.into_iter().zip(border.corners) {
            canvas.write(Point { x, y }, corner, ink);
        }
        for path in self.level.paths_from(room) {
            canvas.write(self.door(path), border.doors[path.direction.index()], ink);
        }

        let marks_ink = if self.level.is_goal(room) {
            Ink::Goal
        } else {
            Ink::Key
        };
        let name = labels::room(self.level, room);
        let marks = labels::marks(self.level, room);
        let indent = |text: &str| left + (across.end - left - width(text) as i64) / 2;
        let name_ink = if has_player { Ink::Player } else { Ink::Strong };
        canvas.write(
            Point {
                x: indent(&name),
                y: top + 1,
            },
            &name,
            name_ink,
        );
        canvas.write(
            Point {
                x: indent(&marks),
                y: top + 2,
            },
            &marks,
            marks_ink,
        );
        if has_player {
            canvas.write(
                Point {
                    x: indent(&name) - 1,
                    y: top + 1,
                },
                "@",
                Ink::Player,
            );
        }
    }

    fn draw_corridor(&self, canvas: &mut Canvas<Ink>, path: Pathway) {
        let back = path.direction.opposite();
        let last = step(self.wall(path.to, back), back);
        let line = if path.direction.offset().0 == 0 {
            SINGLE.down
        } else {
            SINGLE.across
        };
        let mut point = self.door(path);
        while point != last {
            point = step(point, path.direction);
            canvas.write(point, line, Ink::Plain);
        }
        if self.level.way_back(path).is_none() {
            canvas.write(last, ARROWHEADS[path.direction.index()], Ink::Plain);
        }
    }

    fn draw_label(&self, canvas: &mut Canvas<Ink>, path: Pathway, door: Door) {
        let (start, label) = self.label(path, door);
        let ink = match door {
            _ if path.lock.is_some() => Ink::Lock,
            Door::Untried => Ink::Untried,
            Door::Corridor | Door::Reference => Ink::Reference,
        };
        canvas.write(start, &label, ink);
    }

    fn door_as_seen(&self, path: Pathway, seen: &Seen) -> Door {
        if seen.has_path(path) {
            self.door_kind(path)
        } else {
            Door::Untried
        }
    }

    /// Where the door's label starts, and its text.
    fn label(&self, path: Pathway, door: Door) -> (Point, String) {
        let label = labels::door(self.level, path, door);
        let mut start = step(self.door(path), path.direction);
        if path.direction == Direction::West {
            start.x -= width(&label) as i64 - 1;
        }
        (start, label)
    }

    fn door(&self, path: Pathway) -> Point {
        let Point { x, y } = self.wall(path.from, path.direction);
        match path.direction {
            _ if !self.is_aside(path) => Point { x, y },
            Direction::North | Direction::South => Point { x: x + 2, y },
            Direction::East | Direction::West => Point { x, y: y + 1 },
        }
    }

    /// Where a corridor meets this side of the box.
    fn wall(&self, room: RoomId, side: Direction) -> Point {
        let (across, down) = self.box_of(room);
        match side {
            Direction::North => Point {
                x: middle(&across),
                y: down.start,
            },
            Direction::South => Point {
                x: middle(&across),
                y: down.end - 1,
            },
            Direction::East => Point {
                x: across.end - 1,
                y: down.start + 1,
            },
            Direction::West => Point {
                x: across.start,
                y: down.start + 1,
            },
        }
    }
}

/// The columns or rows whose boxes, labels or corridors can reach into `shown`.
fn bands_near(bands: &[Range<i64>], shown: Range<i64>) -> Range<i32> {
    let first = bands.partition_point(|band| band.end <= shown.start);
    let end = bands.partition_point(|band| band.start < shown.end);
    first.saturating_sub(LONGEST_CORRIDOR) as i32..(end + LONGEST_CORRIDOR) as i32
}

pub(super) fn step(point: Point, direction: Direction) -> Point {
    let (east, south) = direction.offset();
    Point {
        x: point.x + i64::from(east),
        y: point.y + i64::from(south),
    }
}
