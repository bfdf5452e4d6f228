//! Reads an SVG map back from its shapes alone. Tooltips could be right where the picture is wrong.

use crate::level::Direction;

type Position = (f64, f64);

pub struct ReadRoom {
    pub number: usize,
    north_west: Position,
    south_east: Position,
}

pub struct ReadLine {
    /// These lie close together, all along the line.
    pub points: Vec<Position>,
    /// These are the two ends of each straight piece.
    pub straights: Vec<[Position; 2]>,
    has_arrowhead: bool,
}

pub struct Picture {
    pub rooms: Vec<ReadRoom>,
    pub lines: Vec<ReadLine>,
    /// Each guard is the place of its sign, and the number of its key.
    locks: Vec<(Position, usize)>,
}

fn between<'a>(text: &'a str, before: &str, after: &str) -> &'a str {
    let (_, rest) = text.split_once(before).unwrap();
    rest.split_once(after).unwrap().0
}

fn place(pair: &str) -> Position {
    let (x, y) = pair.split_once(',').unwrap();
    (x.parse().unwrap(), y.parse().unwrap())
}

impl Picture {
    pub fn new(svg: &str) -> Self {
        let mut key = 0;
        let lock = |group: &str| {
            // A sign without words shares those of the one at the other end of its line.
            let group = group.split("</g></g>").next().unwrap();
            if group.contains("<text") {
                let (_, number) = between(group, "<text", "</text>").split_once(" K").unwrap();
                key = number.parse().unwrap();
            }
            (place(between(group, "translate(", ")")), key)
        };
        Self {
            rooms: svg
                .split(r#"<g class="room">"#)
                .skip(1)
                .map(ReadRoom::new)
                .collect(),
            lines: svg
                .split(r#"<g class="path">"#)
                .skip(1)
                .map(ReadLine::new)
                .collect(),
            locks: svg
                .split(r#"<g class="guard">"#)
                .skip(1)
                .map(lock)
                .collect(),
        }
    }

    pub fn paths(&self) -> Vec<(usize, Direction, usize, Option<usize>)> {
        let mut paths = Vec::new();
        for line in &self.lines {
            let first = line.points[0];
            let last = *line.points.last().unwrap();
            let doors = [(first, last), (last, first)];
            for &(door, far_end) in &doors[..if line.has_arrowhead { 1 } else { 2 }] {
                let (from, direction) = self.wall_at(door);
                let (to, _) = self.wall_at(far_end);
                let is_at_door = |(x, y): Position| (x - door.0).abs() + (y - door.1).abs() < 15.0;
                let lock = self.locks.iter().find(|(sign, _)| is_at_door(*sign));
                paths.push((from, direction, to, lock.map(|&(_, key)| key)));
            }
        }
        paths.sort_by_key(|path| (path.0, path.1.index()));
        paths
    }

    fn wall_at(&self, (x, y): Position) -> (usize, Direction) {
        let room = self.rooms.iter().find(|room| room.depth_of((x, y)) == 0.0);
        let room = room.expect("a line ends on a wall");
        let walls = [
            y == room.north_west.1,
            y == room.south_east.1,
            x == room.south_east.0,
            x == room.north_west.0,
        ];
        let side = walls.iter().position(|&is_on_it| is_on_it).unwrap();
        (room.number, Direction::ALL[side])
    }
}

impl ReadRoom {
    fn new(group: &str) -> Self {
        let rectangle = between(group, "<rect", "/>");
        let number = |name| -> f64 {
            let value = between(rectangle, &format!(" {name}=\""), "\"");
            value.parse().unwrap()
        };
        Self {
            number: between(group, r#""bold">R"#, "<").parse().unwrap(),
            north_west: (number("x"), number("y")),
            south_east: (
                number("x") + number("width"),
                number("y") + number("height"),
            ),
        }
    }

    /// Says how far inside the walls a point is. Outside them the depth is negative.
    pub fn depth_of(&self, (x, y): Position) -> f64 {
        let across = (x - self.north_west.0).min(self.south_east.0 - x);
        let down = (y - self.north_west.1).min(self.south_east.1 - y);
        across.min(down)
    }
}

impl ReadLine {
    fn new(group: &str) -> Self {
        let element = between(group, r#"<path class="line""#, "/>");
        let mut words = between(element, " d=\"M", "\"").split(' ');
        let mut points = vec![place(words.next().unwrap())];
        let mut straights = Vec::new();
        while let Some(word) = words.next() {
            let from = *points.last().unwrap();
            let mut controls = vec![from, place(&word[1..])];
            if word.starts_with('Q') {
                controls.extend(words.next().map(place));
            } else {
                straights.push([from, controls[1]]);
            }
            let to = *controls.last().unwrap();
            let steps = ((to.0 - from.0).abs() + (to.1 - from.1).abs()) / 8.0 + 1.0;
            let shares = (1..steps as u32).map(|step| f64::from(step) / steps);
            points.extend(shares.map(|share| on_curve(&controls, share)));
            points.push(to);
        }
        Self {
            points,
            straights,
            has_arrowhead: element.contains("marker-end"),
        }
    }
}

/// This is de Casteljau's construction of a point on a Bézier curve.
fn on_curve(controls: &[Position], share: f64) -> Position {
    if let [point] = controls {
        return *point;
    }
    let mix = |a: f64, b: f64| a + (b - a) * share;
    let mixed = |pair: &[Position]| (mix(pair[0].0, pair[1].0), mix(pair[0].1, pair[1].1));
    on_curve(&controls.windows(2).map(mixed).collect::<Vec<_>>(), share)
}

/// Says whether two straight pieces run on top of each other, or nearly so.
pub fn run_together(one: [Position; 2], other: [Position; 2]) -> bool {
    let overlap = |part: fn(Position) -> f64| {
        let [a, b] = one.map(part);
        let [c, d] = other.map(part);
        a.max(b).min(c.max(d)) - a.min(b).max(c.min(d))
    };
    let across = overlap(|place| place.0);
    let down = overlap(|place| place.1);
    across.max(down) > 0.0 && across.min(down) > -8.0
}
