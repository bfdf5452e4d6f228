//! The geometry that the SVG and Graphviz maps share: a box for each room, and a line for each path.
//!
//! Paths are paired into `links`. Each link is given a route between the rooms (`routes`), and a
//! lane wherever routes run side by side (`lanes`). The columns and rows are then made as wide as
//! their rooms and lanes need (`page`). Distances are in points, and `y` grows to the south.

pub mod curves;
mod lanes;
mod links;
mod page;
mod routes;
mod tracks;
pub mod words;

use std::ops::Range;

use term_util::Point;

use self::curves::towards;
pub use self::links::Link;
use self::page::Page;
use self::routes::on_fine_grid;
use self::tracks::Tracks;
use self::words::{Caption, NOTE_SIZE, text_width};
use super::TooManyRooms;
use super::chart::Axis;
use super::layout::Layout;
use super::words::is_guarded_both_ways;
use crate::level::{Level, Pathway, RoomId};

/// The sign of a lock or a secret has its middle this far from the wall.
const SIGN_DISTANCE: i64 = 13;
const SIGN_RADIUS: i64 = 10;
const LINE_COLOURS: [&str; 7] = [
    "#2f6fad", "#b5651d", "#3d8347", "#8a55b0", "#b8474f", "#1a8489", "#7d7420",
];

pub struct Diagram {
    pub rooms: Vec<RoomBox>,
    /// The straight lines come last, so that they are drawn over those that cross them.
    pub lines: Vec<Line>,
    pub size: Point,
}

pub struct RoomBox {
    pub room: RoomId,
    pub across: Range<i64>,
    pub down: Range<i64>,
    pub captions: Vec<Caption>,
}

pub struct Line {
    pub link: Link,
    /// The first and the last of these are on walls.
    pub corners: Vec<Point>,
    pub gates: Vec<Gate>,
    /// A line that bends has a colour, which helps the eye to follow it.
    pub colour: Option<&'static str>,
}

/// A door that is locked or secret.
pub struct Gate {
    pub path: Pathway,
    /// This point is on the line, just outside the door.
    pub sign: Point,
    /// This is empty if the label at the other end of the line says it all.
    pub label: String,
    pub middle_of_label: Point,
}

impl Diagram {
    pub fn new(level: &Level) -> Result<Self, TooManyRooms> {
        let layout = Layout::new(level)?;
        let links = links::of(level);
        let mut routes = routes::find(&layout, &links);
        lanes::assign(&mut routes);

        let mut needs = Page::<Tracks>::default();
        for &(room, cell) in layout.rooms() {
            needs.fit_room(on_fine_grid(cell), &words::captions(level, room));
        }
        for (link, legs) in links.iter().zip(&routes) {
            legs.iter().for_each(|&leg| needs.fit_leg(leg));
            let [first_label, last_label] = gate_labels(level, *link, legs.len());
            needs.fit_gate(&first_label, legs[0].from, legs[0].heading, legs[0].lane);
            let last = legs[legs.len() - 1];
            needs.fit_gate(&last_label, last.to, last.heading.opposite(), last.lane);
        }

        let page = Page {
            columns: needs.columns.positions(),
            rows: needs.rows.positions(),
        };
        let rooms = level.rooms().map(|room| {
            let cell = on_fine_grid(layout.cell_of(room));
            RoomBox {
                room,
                across: page.columns.walls(cell.column),
                down: page.rows.walls(cell.row),
                captions: words::captions(level, room),
            }
        });
        let mut colours = LINE_COLOURS.into_iter().cycle();
        let mut lines = Vec::new();
        for (&link, legs) in links.iter().zip(&routes) {
            let colour = if legs.len() > 1 { colours.next() } else { None };
            lines.push(Line::new(level, link, page.corners(legs), colour));
        }
        lines.sort_by_key(|line| line.colour.is_none());
        Ok(Self {
            rooms: rooms.collect(),
            lines,
            size: Point {
                x: page.columns.length,
                y: page.rows.length,
            },
        })
    }
}

impl RoomBox {
    pub fn middle(&self) -> Point {
        Point {
            x: self.across.start.midpoint(self.across.end),
            y: self.down.start.midpoint(self.down.end),
        }
    }

    pub fn size(&self) -> Point {
        Point {
            x: self.across.end - self.across.start,
            y: self.down.end - self.down.start,
        }
    }
}

impl Line {
    fn new(level: &Level, link: Link, corners: Vec<Point>, colour: Option<&'static str>) -> Self {
        let last = corners.len() - 1;
        let [first_label, last_label] = gate_labels(level, link, last);
        let first_gate = Gate::new(link.out, first_label, corners[0], corners[1]);
        let last_gate = link
            .back
            .and_then(|back| Gate::new(back, last_label, corners[last], corners[last - 1]));
        Self {
            link,
            corners,
            colour,
            gates: first_gate.into_iter().chain(last_gate).collect(),
        }
    }
}

impl Gate {
    /// The label stands to the right of a line that runs north or south, and above any other.
    fn new(path: Pathway, label: String, door: Point, next_corner: Point) -> Option<Self> {
        path.key()?;
        let half_width = text_width(&label, NOTE_SIZE) / 2;
        let sign = towards(door, next_corner, SIGN_DISTANCE);
        let middle_of_label = match Axis::of(path.direction) {
            Axis::NorthSouth => Point {
                x: sign.x + SIGN_RADIUS + half_width,
                y: sign.y,
            },
            Axis::EastWest => Point {
                x: towards(door, next_corner, half_width + 4).x,
                y: sign.y - SIGN_RADIUS - NOTE_SIZE / 2,
            },
        };
        Some(Self {
            path,
            sign,
            label,
            middle_of_label,
        })
    }
}

/// Gives the words at the two ends of a link. A straight line does not say the same thing twice.
fn gate_labels(level: &Level, link: Link, legs: usize) -> [String; 2] {
    let is_said_once = legs == 1 && is_guarded_both_ways(level, link.out);
    let back = link.back.filter(|_| !is_said_once);
    let label_of = |path| words::gate_label(level, path);
    [Some(link.out), back].map(|path| path.and_then(label_of).unwrap_or_default())
}
