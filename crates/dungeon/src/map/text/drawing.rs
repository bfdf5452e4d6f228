//! The rooms of a text map, and where each wall, door and label lies among its characters.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use term_util::{Canvas, Point};

use super::density::{Density, Ink, InkedLine, Strokes, line_width};
use super::labels::Labels;
use super::measure;
use super::room::{Door, DrawnRoom, Occupants};
use crate::level::{Direction, RoomId};
use crate::map::bands::Bands;
use crate::map::grid::{Axis, Cell};
use crate::map::signs::Sign;

/// Some rooms of a map, measured and ready to be drawn. Its top left corner is at (0, 0).
pub struct Drawing {
    pub(super) density: Density,
    pub(super) strokes: &'static Strokes,
    pub(super) rooms: Vec<DrawnRoom>,
    pub(super) columns: Bands,
    pub(super) rows: Bands,
    /// Boxes fill their row, but brackets have only the lines that they need.
    line_counts: HashMap<Cell, i64>,
}

/// A rectangle of characters on a drawing.
#[derive(Default)]
pub struct Area {
    pub across: Range<i64>,
    pub down: Range<i64>,
}

/// The outermost characters of a room.
#[derive(Clone, Copy)]
pub(super) struct Walls {
    pub left: i64,
    pub right: i64,
    pub top: i64,
    pub bottom: i64,
}

impl Drawing {
    /// `rooms` are all of those in some rectangle of the layout.
    pub(super) fn new(labels: &Labels<'_>, rooms: &[(RoomId, Cell)]) -> Self {
        let occupants: Occupants = rooms.iter().map(|&(room, cell)| (cell, room)).collect();
        let drawn = |&(room, cell)| DrawnRoom::new(labels, &occupants, room, cell);
        Self::measured(labels, rooms.iter().map(drawn).collect())
    }

    pub(super) fn measured(labels: &Labels<'_>, rooms: Vec<DrawnRoom>) -> Self {
        let density = labels.density;
        let line_count = |room: &DrawnRoom| (room.cell, room.line_count());
        Self {
            density,
            strokes: Strokes::of(labels.glyphs),
            columns: measure::columns(density, &rooms, density.padding()),
            rows: measure::rows(density, &rooms),
            line_counts: rooms.iter().map(line_count).collect(),
            rooms,
        }
    }

    /// Gives the drawing if it fits `width`, if need be with the words touching the walls.
    pub(super) fn squeezed_into(mut self, width: usize) -> Option<Self> {
        if !self.fits(width) {
            self.columns = measure::columns(self.density, &self.rooms, 0);
        }
        self.fits(width).then_some(self)
    }

    pub(super) fn fits(&self, width: usize) -> bool {
        self.columns.length <= width as i64
    }

    /// Corridors run along the column and the row of this point.
    pub(super) fn centre(&self, cell: Cell) -> Point {
        let across = self.columns.place(cell.column);
        Point {
            x: across.start + measure::middle(self.density, across.end - across.start),
            y: self.rows.place(cell.row).start + self.density.room_height() / 2,
        }
    }

    /// Gives every sign that is drawn, for the legend to explain.
    pub(super) fn signs(&self, labels: &Labels<'_>) -> Vec<Sign> {
        let mut signs = Vec::from_iter(self.has_crossing().then_some(Sign::Crossing));
        for room in &self.rooms {
            signs.extend(room.has_player.then_some(Sign::Player));
            signs.extend(labels.signs_in(room.id));
            signs.extend(room.doors.iter().flat_map(|door| door.signs(labels)));
        }
        signs
    }

    fn has_crossing(&self) -> bool {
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

    pub fn extent(&self) -> Area {
        Area {
            across: 0..self.columns.length,
            down: 0..self.rows.length,
        }
    }

    /// Gives the middle of the room's name, if the room is on this drawing.
    pub fn centre_of(&self, room: RoomId) -> Option<Point> {
        self.find(room).map(|room| self.centre(room.cell))
    }

    /// Gives the place of the player's `@`, if it is on this drawing.
    pub fn player_point(&self) -> Option<Point> {
        let room = self.rooms.iter().find(|room| room.has_player)?;
        Some(self.place_of_player(room))
    }

    /// Gives the area of a room, its labels, and the rooms that its corridors lead to.
    /// It is empty if the room is not on this drawing.
    pub fn surroundings(&self, room: RoomId) -> Area {
        let Some(room) = self.find(room) else {
            return Area::default();
        };
        let mut across = self.columns.place(room.cell.column);
        let mut down = self.rows.place(room.cell.row);
        for door in &room.doors {
            if let Some(corridor) = door.corridor {
                widen(&mut across, self.columns.place(corridor.to.column));
                widen(&mut down, self.rows.place(corridor.to.row));
            } else {
                let Point { x, y } = self.label_start(room.cell, door);
                widen(&mut across, x..x + line_width(&door.label));
                widen(&mut down, y..y + 1);
            }
        }
        Area { across, down }
    }

    fn find(&self, room: RoomId) -> Option<&DrawnRoom> {
        self.rooms.iter().find(|drawn| drawn.id == room)
    }

    /// Gives the rooms that the canvas shows, and those up to so many cells beyond.
    pub(super) fn rooms_near(&self, canvas: &Canvas<Ink>, margin: usize) -> Vec<&DrawnRoom> {
        let columns = self.columns.near(canvas.columns(), margin);
        let rows = self.rows.near(canvas.rows(), margin);
        let is_near = |cell: Cell| columns.contains(&cell.column) && rows.contains(&cell.row);
        let near = self.rooms.iter().filter(|room| is_near(room.cell));
        near.collect()
    }

    /// The `@` stands before the room's name.
    pub(super) fn place_of_player(&self, room: &DrawnRoom) -> Point {
        let walls = self.walls(room.cell);
        let y = self.centre(room.cell).y;
        let x = match self.density {
            Density::Roomy | Density::Tight => walls.centred(&room.lines[0], y).x - 1,
            Density::Compact => walls.left + 1,
        };
        Point { x, y }
    }

    /// A corridor's sign stands on its line, unless it would hide an arrowhead or reach too far.
    pub(super) fn label_start(&self, cell: Cell, door: &Door) -> Point {
        let Point { x, y } = step(self.doorway(cell, door), door.direction);
        let width = line_width(&door.label);
        let here = self.columns.place(cell.column);
        let x = match (door.corridor, door.direction) {
            (Some(corridor), Direction::North | Direction::South) if door.has_sign_on_line() => {
                let has_notches = self.density != Density::Compact && !corridor.is_one_way;
                if has_notches && width <= here.end - here.start {
                    x - width / 2
                } else {
                    x + 1
                }
            }
            (_, Direction::East) if door.has_sign_on_line() => here
                .end
                .midpoint(self.columns.place(cell.column + 1).start - width),
            (_, Direction::West) if door.has_sign_on_line() => self
                .columns
                .place(cell.column - 1)
                .end
                .midpoint(here.start - width),
            (_, Direction::West) => x + 1 - width,
            _ => x,
        };
        Point { x, y }
    }

    /// Gives the last character before a door's label. In a box, that is the notch in the wall.
    pub(super) fn doorway(&self, cell: Cell, door: &Door) -> Point {
        let mut point = self.middle_of_wall(cell, door.direction);
        match door.axis() {
            Axis::NorthSouth => point.x += door.sidestep(self.density),
            Axis::EastWest => point.y += i64::from(door.is_aside),
        }
        if door.direction == Direction::South {
            point.y = self.rows.place(cell.row).end - 1;
        }
        point
    }

    pub(super) fn middle_of_wall(&self, cell: Cell, side: Direction) -> Point {
        let walls = self.walls(cell);
        let mut point = self.centre(cell);
        match side {
            Direction::North => point.y = walls.top,
            Direction::South => point.y = walls.bottom,
            Direction::East => point.x = walls.right,
            Direction::West => point.x = walls.left,
        }
        point
    }

    pub(super) fn walls(&self, cell: Cell) -> Walls {
        let across = self.columns.place(cell.column);
        let down = self.rows.place(cell.row);
        Walls {
            left: across.start,
            right: across.end - 1,
            top: down.start,
            bottom: match self.density {
                Density::Roomy | Density::Tight => down.end - 1,
                Density::Compact => down.start + self.line_counts[&cell] - 1,
            },
        }
    }
}

impl Walls {
    pub(super) fn inside(self) -> i64 {
        self.right - self.left - 1
    }

    /// Gives the point where `line` starts if it is centred between the walls on row `y`.
    pub(super) fn centred(self, line: &InkedLine, y: i64) -> Point {
        let x = self.left + 1 + (self.inside() - line_width(line)) / 2;
        Point { x, y }
    }
}

pub(super) fn step(point: Point, direction: Direction) -> Point {
    let (east, south) = direction.offset();
    Point {
        x: point.x + i64::from(east),
        y: point.y + i64::from(south),
    }
}

fn widen(range: &mut Range<i64>, other: Range<i64>) {
    *range = range.start.min(other.start)..range.end.max(other.end);
}
