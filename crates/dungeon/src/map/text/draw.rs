//! Says where things lie on a drawing, and draws the part of it that a canvas shows.

use std::ops::Range;

use term_util::{Canvas, Point};

use super::density::{Density, Ink, InkedLine, line_width};
use super::drawing::Drawing;
use super::room::{Door, DrawnRoom};
use crate::level::{Direction, RoomId};
use crate::map::grid::{Axis, Cell};
use crate::map::layout::LONGEST_CORRIDOR;

/// A rectangle of characters on a drawing.
#[derive(Default)]
pub struct Area {
    pub across: Range<i64>,
    pub down: Range<i64>,
}

/// The outermost characters of a room.
#[derive(Clone, Copy)]
struct Walls {
    left: i64,
    right: i64,
    top: i64,
    bottom: i64,
}

impl Drawing {
    /// In a compact map, the room under the `cursor` is marked.
    pub fn draw(&self, canvas: &mut Canvas<Ink>, cursor: Option<RoomId>) {
        // Where two corridors cross, the one that is drawn later passes over the other.
        let corridor_ends = self.rooms_near(canvas, LONGEST_CORRIDOR);
        for direction in Direction::ALL.into_iter().rev() {
            for room in &corridor_ends {
                if let Some(door) = room.door(direction) {
                    self.draw_corridor(canvas, room.cell, door);
                }
            }
        }
        // A label reaches no further than the gap beside its room.
        for room in self.rooms_near(canvas, 1) {
            match self.density {
                Density::Roomy | Density::Tight => self.draw_box(canvas, room),
                Density::Compact => self.draw_brackets(canvas, room, cursor == Some(room.id)),
            }
            for door in &room.doors {
                write(canvas, self.label_start(room.cell, door), &door.label);
            }
        }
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
        let start = self.start_of_first_line(room);
        Some(match self.density {
            Density::Roomy | Density::Tight => step(start, Direction::West),
            Density::Compact => start,
        })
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
    fn rooms_near(&self, canvas: &Canvas<Ink>, margin: usize) -> Vec<&DrawnRoom> {
        let columns = self.columns.near(canvas.columns(), margin);
        let rows = self.rows.near(canvas.rows(), margin);
        let is_near = |cell: Cell| columns.contains(&cell.column) && rows.contains(&cell.row);
        let near = self.rooms.iter().filter(|room| is_near(room.cell));
        near.collect()
    }

    fn draw_box(&self, canvas: &mut Canvas<Ink>, room: &DrawnRoom) {
        let walls = self.walls(room.cell);
        let (border, ink) = if room.has_player {
            (&self.strokes.players_room, Ink::Player)
        } else {
            (&self.strokes.room, Ink::Plain)
        };
        let across = border.across.repeat(walls.inside() as usize);
        for (y, [left, right]) in [(walls.top, border.top), (walls.bottom, border.bottom)] {
            let start = Point { x: walls.left, y };
            canvas.write(start, &format!("{left}{across}{right}"), ink);
        }
        for y in walls.top + 1..walls.bottom {
            canvas.write(Point { x: walls.left, y }, border.down, ink);
            canvas.write(Point { x: walls.right, y }, border.down, ink);
        }
        for door in &room.doors {
            let notch = border.doors.towards(door.direction);
            canvas.write(self.doorway(room.cell, door), notch, ink);
        }

        let start = self.start_of_first_line(room);
        write(canvas, start, &room.first_line);
        if room.has_player {
            canvas.write(step(start, Direction::West), "@", Ink::Player);
        }
        let second = walls.centred(&room.second_line, start.y + 1);
        write(canvas, second, &room.second_line);
    }

    fn draw_brackets(&self, canvas: &mut Canvas<Ink>, room: &DrawnRoom, has_cursor: bool) {
        let walls = self.walls(room.cell);
        let (ink, text) = &room.first_line[0];
        // In the cursor's own ink, which swaps the colours, a solid block would be a blank.
        let ([left, right], bracket_ink, text_ink) = if has_cursor {
            (self.strokes.cursor, Ink::Plain, Ink::Cursor)
        } else {
            (["[", "]"], *ink, *ink)
        };
        let west = self.middle_of_wall(room.cell, Direction::West);
        let inside = canvas.write(west, left, bracket_ink);
        let east = canvas.write(inside, &" ".repeat(walls.inside() as usize), text_ink);
        canvas.write(east, right, bracket_ink);
        canvas.write(self.start_of_first_line(room), text, text_ink);

        // Where a row of rooms has a second line, labels that lie on or beyond it are joined up.
        let has_second_line = self.rows.place(room.cell.row).end > walls.bottom + 1;
        for door in room.doors.iter().filter(|door| door.corridor.is_none()) {
            let link = match door.direction {
                Direction::West if door.is_aside => self.strokes.hooks[0],
                Direction::East if door.is_aside => self.strokes.hooks[1],
                Direction::South if has_second_line => self.strokes.room.down,
                _ => continue,
            };
            canvas.write(self.doorway(room.cell, door), link, Ink::Exit);
        }
    }

    fn draw_corridor(&self, canvas: &mut Canvas<Ink>, from: Cell, door: &Door) {
        let Some(corridor) = door.corridor else {
            return;
        };
        let line = match door.axis() {
            Axis::NorthSouth => self.strokes.room.down,
            Axis::EastWest => self.strokes.room.across,
        };
        let back = door.direction.opposite();
        let last = step(self.middle_of_wall(corridor.to, back), back);
        let mut point = self.middle_of_wall(from, door.direction);
        while point != last {
            point = step(point, door.direction);
            canvas.write(point, line, Ink::Plain);
        }
        if corridor.is_one_way {
            let arrowhead = self.strokes.arrowheads.towards(door.direction);
            canvas.write(last, arrowhead, Ink::Plain);
        }
    }

    /// In brackets, a number with a name stands on the left, and one alone on the right.
    fn start_of_first_line(&self, room: &DrawnRoom) -> Point {
        let walls = self.walls(room.cell);
        let y = self.centre(room.cell).y;
        let x = match self.density {
            Density::Roomy | Density::Tight => walls.centred(&room.first_line, y).x,
            Density::Compact if room.first_line[0].1.contains(' ') => walls.left + 1,
            Density::Compact => walls.right - room.text_width(),
        };
        Point { x, y }
    }

    /// A corridor's sign stands on its line, unless it would hide an arrowhead or reach too far.
    fn label_start(&self, cell: Cell, door: &Door) -> Point {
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
    fn doorway(&self, cell: Cell, door: &Door) -> Point {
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

    fn middle_of_wall(&self, cell: Cell, side: Direction) -> Point {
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

    fn walls(&self, cell: Cell) -> Walls {
        let across = self.columns.place(cell.column);
        let down = self.rows.place(cell.row);
        Walls {
            left: across.start,
            right: across.end - 1,
            top: down.start,
            bottom: match self.density {
                Density::Roomy | Density::Tight => down.end - 1,
                Density::Compact => down.start,
            },
        }
    }
}

impl Walls {
    fn inside(self) -> i64 {
        self.right - self.left - 1
    }

    /// Gives the point where `line` starts if it is centred between the walls on row `y`.
    fn centred(self, line: &InkedLine, y: i64) -> Point {
        let x = self.left + 1 + (self.inside() - line_width(line)) / 2;
        Point { x, y }
    }
}

fn write(canvas: &mut Canvas<Ink>, mut point: Point, line: &InkedLine) {
    for (ink, text) in line {
        point = canvas.write(point, text, *ink);
    }
}

fn step(point: Point, direction: Direction) -> Point {
    let (east, south) = direction.offset();
    Point {
        x: point.x + i64::from(east),
        y: point.y + i64::from(south),
    }
}

fn widen(range: &mut Range<i64>, other: Range<i64>) {
    *range = range.start.min(other.start)..range.end.max(other.end);
}
