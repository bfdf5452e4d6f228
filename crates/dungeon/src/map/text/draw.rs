//! Draws the part of a drawing that a canvas shows.

use term_util::{Canvas, Point};

use super::density::{Density, Ink, InkedLine};
use super::drawing::{Drawing, step};
use super::room::{Door, DrawnRoom};
use crate::level::{Direction, RoomId};
use crate::map::grid::{Axis, Cell};
use crate::map::layout::LONGEST_CORRIDOR;

/// In a compact map, the room under the `cursor` is marked.
pub fn draw(drawing: &Drawing, canvas: &mut Canvas<Ink>, cursor: Option<RoomId>) {
    // Where two corridors cross, the one that is drawn later passes over the other.
    let corridor_ends = drawing.rooms_near(canvas, LONGEST_CORRIDOR);
    for direction in Direction::ALL.into_iter().rev() {
        for room in &corridor_ends {
            if let Some(door) = room.door(direction) {
                draw_corridor(drawing, canvas, room.cell, door);
            }
        }
    }
    // A label reaches no further than the gap beside its room.
    for room in drawing.rooms_near(canvas, 1) {
        match drawing.density {
            Density::Roomy | Density::Tight => draw_box(drawing, canvas, room),
            Density::Compact => draw_brackets(drawing, canvas, room, cursor == Some(room.id)),
        }
        for door in &room.doors {
            write(canvas, drawing.label_start(room.cell, door), &door.label);
        }
    }
}

fn draw_box(drawing: &Drawing, canvas: &mut Canvas<Ink>, room: &DrawnRoom) {
    let walls = drawing.walls(room.cell);
    let (border, ink) = if room.has_player {
        (&drawing.strokes.players_room, Ink::Player)
    } else {
        (&drawing.strokes.room, Ink::Plain)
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
        canvas.write(drawing.doorway(room.cell, door), notch, ink);
    }

    for (y, line) in (walls.top + 1..).zip(&room.lines) {
        write(canvas, walls.centred(line, y), line);
    }
    if room.has_player {
        canvas.write(drawing.place_of_player(room), "@", Ink::Player);
    }
}

fn draw_brackets(drawing: &Drawing, canvas: &mut Canvas<Ink>, room: &DrawnRoom, has_cursor: bool) {
    let walls = drawing.walls(room.cell);
    // In the cursor's own ink, which swaps the colours, a solid block would be a blank.
    let ([left, right], cursor_ink) = match has_cursor {
        true => (drawing.strokes.cursor, Some(Ink::Cursor)),
        false => (["[", "]"], None),
    };
    let blank = " ".repeat(walls.inside() as usize);
    for (index, y) in (walls.top..=walls.bottom).enumerate() {
        let mut point = canvas.write(Point { x: walls.left, y }, left, Ink::Plain);
        let end = canvas.write(point, &blank, cursor_ink.unwrap_or_default());
        canvas.write(end, right, Ink::Plain);
        for (ink, text) in room.lines.get(index).into_iter().flatten() {
            point = canvas.write(point, text, cursor_ink.unwrap_or(*ink));
        }
    }

    // Where other rooms make the row taller, a label below it hangs from a line.
    let south = room.door(Direction::South);
    if let Some(door) = south.filter(|door| door.corridor.is_none()) {
        let Point { x, y: last } = drawing.doorway(room.cell, door);
        for y in walls.bottom + 1..=last {
            canvas.write(Point { x, y }, drawing.strokes.room.down, Ink::Exit);
        }
    }
}

fn draw_corridor(drawing: &Drawing, canvas: &mut Canvas<Ink>, from: Cell, door: &Door) {
    let Some(corridor) = door.corridor else {
        return;
    };
    let line = match door.axis() {
        Axis::NorthSouth => drawing.strokes.room.down,
        Axis::EastWest => drawing.strokes.room.across,
    };
    let back = door.direction.opposite();
    let mut last = step(drawing.middle_of_wall(corridor.to, back), back);
    let mut point = drawing.middle_of_wall(from, door.direction);
    // The second of two lanes runs below the first.
    point.y += i64::from(door.is_aside);
    last.y += i64::from(door.is_aside);
    while point != last {
        point = step(point, door.direction);
        canvas.write(point, line, Ink::Plain);
    }
    if corridor.is_one_way {
        let arrowhead = drawing.strokes.arrowheads.towards(door.direction);
        canvas.write(last, arrowhead, Ink::Plain);
    }
}

pub fn write(canvas: &mut Canvas<Ink>, mut point: Point, line: &InkedLine) {
    for (ink, text) in line {
        point = canvas.write(point, text, *ink);
    }
}
