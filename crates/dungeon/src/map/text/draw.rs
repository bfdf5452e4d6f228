//! Draws the part of a sheet that a canvas shows.

use std::ops::Range;

use term_util::{Canvas, Point, width};

use super::figure::{Door, Figure};
use super::sheet::{Area, sidestep};
use super::{Ink, Sheet};
use crate::level::{Direction, RoomId};
use crate::map::Cell;
use crate::map::chart::{Axis, LONGEST_CORRIDOR};

/// The outermost characters of a room.
#[derive(Clone, Copy)]
struct Walls {
    left: i64,
    right: i64,
    top: i64,
    bottom: i64,
}

impl Sheet {
    /// Draws the sheet, and in the compact form marks the room under the `cursor`.
    pub fn draw(&self, canvas: &mut Canvas<Ink>, cursor: Option<RoomId>) {
        // Where two corridors cross, the one that is drawn later passes over the other.
        for direction in Direction::ALL.into_iter().rev() {
            let figures = match Axis::of(direction) {
                Axis::NorthSouth => self.figures_near(canvas, 0, LONGEST_CORRIDOR),
                Axis::EastWest => self.figures_near(canvas, LONGEST_CORRIDOR, 0),
            };
            for figure in figures {
                if let Some(door) = figure.door(direction) {
                    self.draw_corridor(canvas, figure.cell, door);
                }
            }
        }
        // A label reaches no further than the gap beside its room.
        for figure in self.figures_near(canvas, 1, 1) {
            if self.form.is_compact() {
                self.draw_brackets(canvas, figure, cursor);
            } else {
                self.draw_box(canvas, figure);
            }
            for door in &figure.doors {
                canvas.write(self.label_start(figure.cell, door), &door.label, door.ink);
            }
        }
    }

    /// Gives the area of a room, its labels, and the rooms that its corridors lead to.
    /// It is empty if the room is not on this sheet.
    pub fn surroundings(&self, room: RoomId) -> Area {
        let Some(figure) = self.figure_of(room) else {
            return Area::default();
        };
        let mut across = self.columns.place(figure.cell.column);
        let mut down = self.rows.place(figure.cell.row);
        for door in &figure.doors {
            if let Some(corridor) = door.corridor {
                widen(&mut across, self.columns.place(corridor.to.column));
                widen(&mut down, self.rows.place(corridor.to.row));
            } else {
                let Point { x, y } = self.label_start(figure.cell, door);
                widen(&mut across, x..x + door.label_width());
                widen(&mut down, y..y + 1);
            }
        }
        Area { across, down }
    }

    /// Gives the figures that the canvas shows, and those up to so many columns and rows beyond.
    fn figures_near(&self, canvas: &Canvas<Ink>, columns: usize, rows: usize) -> Vec<&Figure> {
        let columns = self.columns.near(canvas.columns(), columns);
        let rows = self.rows.near(canvas.rows(), rows);
        let is_near = |cell: Cell| columns.contains(&cell.column) && rows.contains(&cell.row);
        self.figures
            .iter()
            .filter(|figure| is_near(figure.cell))
            .collect()
    }

    fn draw_box(&self, canvas: &mut Canvas<Ink>, figure: &Figure) {
        let walls = self.walls(figure.cell);
        let border = if figure.has_player {
            &self.strokes.players_room
        } else {
            &self.strokes.room
        };
        let ink = if figure.has_player {
            Ink::Player
        } else {
            Ink::Plain
        };
        let across = border
            .across
            .repeat((walls.right - walls.left - 1) as usize);
        for (y, [left, right]) in [(walls.top, border.top), (walls.bottom, border.bottom)] {
            let start = Point { x: walls.left, y };
            canvas.write(start, &format!("{left}{across}{right}"), ink);
        }
        for y in walls.top + 1..walls.bottom {
            canvas.write(Point { x: walls.left, y }, border.down, ink);
            canvas.write(Point { x: walls.right, y }, border.down, ink);
        }
        for door in &figure.doors {
            let notch = border.doors.towards(door.direction);
            canvas.write(self.doorway(figure.cell, door), notch, ink);
        }

        let name_ink = if figure.has_player {
            Ink::Player
        } else {
            Ink::Strong
        };
        let name = walls.centred(&figure.name, walls.top + 1);
        canvas.write(name, &figure.name, name_ink);
        if figure.has_player {
            canvas.write(step(name, Direction::West), "@", Ink::Player);
        }
        let marks = walls.centred(&figure.marks, walls.top + 2);
        canvas.write(marks, &figure.marks, figure.marks_ink);
    }

    fn draw_brackets(&self, canvas: &mut Canvas<Ink>, figure: &Figure, cursor: Option<RoomId>) {
        let has_cursor = cursor == Some(figure.room);
        let walls = self.walls(figure.cell);
        let ink = match (has_cursor, figure.has_player) {
            (true, _) => Ink::Cursor,
            (false, true) => Ink::Player,
            (false, false) => figure.marks_ink,
        };
        let [left, right] = if has_cursor {
            self.strokes.cursor
        } else {
            ["[", "]"]
        };
        let start = Point {
            x: walls.left,
            y: walls.top,
        };
        let spare = (walls.right - walls.left - 1) as usize - width(&figure.name);
        let padding = " ".repeat(spare);
        let text = if figure.name.contains(' ') {
            format!("{left}{}{padding}{right}", figure.name)
        } else {
            format!("{left}{padding}{}{right}", figure.name)
        };
        let end = canvas.write(start, &text, ink);
        if has_cursor {
            // In the cursor's own ink, which swaps the colours, a solid block would be a blank.
            canvas.write(start, left, Ink::Plain);
            canvas.write(step(end, Direction::West), right, Ink::Plain);
        }

        // Where a row of rooms has a second line, labels that lie on or beyond it are joined up.
        let has_second_line = self.rows.place(figure.cell.row).end > walls.bottom + 1;
        for door in figure.doors.iter().filter(|door| door.corridor.is_none()) {
            let link = match door.direction {
                Direction::West if door.is_aside => self.strokes.hooks[0],
                Direction::East if door.is_aside => self.strokes.hooks[1],
                Direction::South if has_second_line => self.strokes.room.down,
                _ => continue,
            };
            canvas.write(self.doorway(figure.cell, door), link, door.ink);
        }
    }

    fn draw_corridor(&self, canvas: &mut Canvas<Ink>, from: Cell, door: &Door) {
        let Some(corridor) = door.corridor else {
            return;
        };
        let line = if door.axis() == Axis::NorthSouth {
            self.strokes.room.down
        } else {
            self.strokes.room.across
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

    fn label_start(&self, cell: Cell, door: &Door) -> Point {
        let mut start = step(self.doorway(cell, door), door.direction);
        if door.direction == Direction::West {
            start.x -= door.label_width() - 1;
        }
        start
    }

    /// Gives the last character before a door's label. In a box, that is the notch in the wall.
    fn doorway(&self, cell: Cell, door: &Door) -> Point {
        let mut point = self.middle_of_wall(cell, door.direction);
        if door.axis() == Axis::NorthSouth {
            point.x += sidestep(self.form, door);
        } else if door.is_aside {
            point.y += 1;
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
        let bottom = if self.form.is_compact() {
            down.start
        } else {
            down.end - 1
        };
        Walls {
            left: across.start,
            right: across.end - 1,
            top: down.start,
            bottom,
        }
    }
}

impl Walls {
    /// Gives the point where `text` starts if it is centred between the walls on row `y`.
    fn centred(self, text: &str, y: i64) -> Point {
        let spare = self.right + 1 - self.left - width(text) as i64;
        Point {
            x: self.left + spare / 2,
            y,
        }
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
