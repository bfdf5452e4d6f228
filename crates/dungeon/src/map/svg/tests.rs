//! The picture is read back from its shapes alone. Tooltips could be right where it is wrong.

use proptest::prelude::*;

use super::SvgMap;
use crate::level::Direction;
use crate::testing::{read, seeded, story_sketches};

type Place = (f64, f64);

struct Room {
    number: usize,
    north_west: Place,
    south_east: Place,
}

struct Line {
    /// These lie close together, all along the line.
    points: Vec<Place>,
    /// These are the two ends of each straight piece.
    straights: Vec<[Place; 2]>,
    has_arrowhead: bool,
}

struct Picture {
    rooms: Vec<Room>,
    lines: Vec<Line>,
    /// Each lock or secret is the place of its sign, and the number of its key.
    locks: Vec<(Place, usize)>,
}

fn svg_of(level: &str) -> String {
    let parsed = read(level);
    SvgMap::new(parsed.level().unwrap()).unwrap().to_string()
}

fn between<'a>(text: &'a str, before: &str, after: &str) -> &'a str {
    let (_, rest) = text.split_once(before).unwrap();
    rest.split_once(after).unwrap().0
}

fn place(pair: &str) -> Place {
    let (x, y) = pair.split_once(',').unwrap();
    (x.parse().unwrap(), y.parse().unwrap())
}

impl Picture {
    fn new(svg: &str) -> Self {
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
                .map(Room::new)
                .collect(),
            lines: svg
                .split(r#"<g class="path">"#)
                .skip(1)
                .map(Line::new)
                .collect(),
            locks: svg.split(r#"<g class="gate">"#).skip(1).map(lock).collect(),
        }
    }

    fn paths(&self) -> Vec<(usize, Direction, usize, Option<usize>)> {
        let mut paths = Vec::new();
        for line in &self.lines {
            let first = line.points[0];
            let last = *line.points.last().unwrap();
            let doors = [(first, last), (last, first)];
            for &(door, far_end) in &doors[..if line.has_arrowhead { 1 } else { 2 }] {
                let (from, direction) = self.wall_at(door);
                let (to, _) = self.wall_at(far_end);
                let is_at_door = |(x, y): Place| (x - door.0).abs() + (y - door.1).abs() < 15.0;
                let lock = self.locks.iter().find(|(sign, _)| is_at_door(*sign));
                paths.push((from, direction, to, lock.map(|&(_, key)| key)));
            }
        }
        paths.sort_by_key(|path| (path.0, path.1.index()));
        paths
    }

    fn wall_at(&self, (x, y): Place) -> (usize, Direction) {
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

impl Room {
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
    fn depth_of(&self, (x, y): Place) -> f64 {
        let across = (x - self.north_west.0).min(self.south_east.0 - x);
        let down = (y - self.north_west.1).min(self.south_east.1 - y);
        across.min(down)
    }
}

impl Line {
    fn new(group: &str) -> Self {
        let element = between(group, r#"<path class="line""#, "/>");
        let mut words = between(element, " d=\"M", "\"").split(' ');
        let mut points = vec![place(words.next().unwrap())];
        let mut straights = Vec::new();
        while let Some(word) = words.next() {
            let from = *points.last().unwrap();
            let mut controls = vec![from, place(&word[1..])];
            if word.starts_with('C') {
                controls.extend(words.by_ref().take(2).map(place));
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
fn on_curve(controls: &[Place], share: f64) -> Place {
    if let [point] = controls {
        return *point;
    }
    let mix = |a: f64, b: f64| a + (b - a) * share;
    let mixed = |pair: &[Place]| (mix(pair[0].0, pair[1].0), mix(pair[0].1, pair[1].1));
    on_curve(&controls.windows(2).map(mixed).collect::<Vec<_>>(), share)
}

/// Says whether two straight pieces run on top of each other, or nearly so.
fn run_together(one: [Place; 2], other: [Place; 2]) -> bool {
    let overlap = |part: fn(Place) -> f64| {
        let [a, b] = one.map(part);
        let [c, d] = other.map(part);
        a.max(b).min(c.max(d)) - a.min(b).max(c.min(d))
    };
    let across = overlap(|place| place.0);
    let down = overlap(|place| place.1);
    across.max(down) > 0.0 && across.min(down) > -8.0
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn each_path_is_a_line_from_its_own_wall_and_through_no_room(
        sketch in prop_oneof![story_sketches(3), story_sketches(12), story_sketches(50)],
    ) {
        let picture = Picture::new(&svg_of(&sketch.text()));
        prop_assert!(picture.rooms.iter().map(|room| room.number).eq(0..sketch.exits.len()));
        prop_assert_eq!(picture.paths(), sketch.paths());
        for (count, line) in picture.lines.iter().enumerate() {
            for &point in &line.points[1..line.points.len() - 1] {
                prop_assert!(picture.rooms.iter().all(|room| room.depth_of(point) < 0.0));
            }
            for &earlier in picture.lines[..count].iter().flat_map(|line| &line.straights) {
                prop_assert!(!line.straights.iter().any(|&piece| run_together(piece, earlier)));
            }
        }
    }
}

#[test]
fn names_and_texts_stay_text() {
    let svg = svg_of("A<b&amp;\nA<b&amp; > TEXT > </title><script>]]>");
    assert!(svg.contains(">A&lt;b&amp;amp;</text>"));
    assert!(svg.contains("\n&lt;/title&gt;&lt;script&gt;]]&gt;</title>"));
    assert!(!svg.contains("<script"));
}
