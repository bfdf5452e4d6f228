//! The geometry of the SVG and Graphviz maps: a box for each room, and a line for each route.
//! Distances are in points, and `y` grows to the south.

use std::ops::Range;

use term_util::{Point, width, wrap};

use super::bands::{Bands, Needs};
use super::grid::{Axis, Cell};
use super::layout::Layout;
use super::route::{Leg, Route, on_fine_grid, routes};
use super::wording::{guard_label, roles};
use super::{TooManyRooms, check_size};
use crate::level::{Direction, Guard, KeyId, Level, Pathway, RoomId};

pub(super) const NAME_SIZE: i64 = 13;
pub(super) const NOTE_SIZE: i64 = 11;
pub(super) const LINE_HEIGHT: i64 = 16;
pub(super) const ARROWHEAD_LENGTH: i64 = 10;

/// A longer name goes on in another line.
const WIDEST_NAME: usize = 24;
const SMALLEST_ROOM: Point = Point { x: 100, y: 52 };
const ROOM_PADDING: i64 = 9;
const LANE_WIDTH: i64 = 16;
/// A gutter keeps this far from the rooms, which leaves space for a bend and an arrowhead.
const GUTTER_MARGIN: i64 = 26;
/// The icon of a guard has its middle this far from the wall.
const ICON_DISTANCE: i64 = 13;
const ICON_RADIUS: i64 = 10;
const LINE_COLOURS: [&str; 7] = [
    "#2f6fad", "#b5651d", "#3d8347", "#8a55b0", "#b8474f", "#1a8489", "#7d7420",
];

pub(super) struct Diagram {
    pub rooms: Vec<RoomBox>,
    /// The straight ones come last, so that they are drawn over those that cross them.
    pub connectors: Vec<Connector>,
    pub size: Point,
}

pub(super) struct RoomBox {
    pub room: RoomId,
    pub across: Range<i64>,
    pub down: Range<i64>,
}

/// The line of the path `out`, and of the way `back` if there is one.
pub(super) struct Connector {
    pub out: Pathway,
    pub back: Option<Pathway>,
    /// The first and the last of these are on walls.
    pub corners: Vec<Point>,
    pub signs: Vec<GuardSign>,
    /// A line that bends has a colour, which helps the eye to follow it.
    pub colour: Option<&'static str>,
}

/// What stands just outside a door that has a guard.
pub(super) struct GuardSign {
    pub path: Pathway,
    pub guard: Guard,
    pub icon: Point,
    /// This is empty if the label at the other end of the line says it all.
    pub label: String,
    pub middle_of_label: Point,
}

/// One line of the words inside a room.
pub(super) enum Caption<'a> {
    Name(&'a str),
    Role(&'static str),
    Key(KeyId),
    Drop(KeyId),
}

/// The columns and the rows of the fine grid, gutters included.
struct Tracks<T> {
    columns: T,
    rows: T,
}

impl Diagram {
    pub(super) fn new(level: &Level) -> Result<Self, TooManyRooms> {
        check_size(level)?;
        let layout = Layout::of_level(level);
        let routes = routes(level, &layout);
        let cell_of = |room| on_fine_grid(layout.cell(room).unwrap_or_default());

        let corners = routes
            .iter()
            .flat_map(|route| &route.legs)
            .map(|leg| leg.to);
        let cells = level
            .rooms()
            .map(cell_of)
            .chain(corners)
            .collect::<Vec<_>>();
        let mut needs = Tracks {
            columns: Needs::covering(cells.iter().map(|cell| cell.column)),
            rows: Needs::covering(cells.iter().map(|cell| cell.row)),
        };
        for room in level.rooms() {
            needs.fit_room(cell_of(room), level, room);
        }
        for route in &routes {
            needs.fit_route(level, route);
        }
        let tracks = Tracks {
            columns: needs.columns.spread(GUTTER_MARGIN, 0),
            rows: needs.rows.spread(GUTTER_MARGIN, 0),
        };

        let room_box = |room| RoomBox {
            room,
            across: tracks.columns.place(cell_of(room).column),
            down: tracks.rows.place(cell_of(room).row),
        };
        let mut colours = LINE_COLOURS.into_iter().cycle();
        let mut connectors = Vec::new();
        for route in &routes {
            let colour = if route.legs.len() > 1 {
                colours.next()
            } else {
                None
            };
            connectors.push(Connector::new(
                level,
                route,
                tracks.corners(&route.legs),
                colour,
            ));
        }
        connectors.sort_by_key(|connector| connector.colour.is_none());
        Ok(Self {
            rooms: level.rooms().map(room_box).collect(),
            connectors,
            size: Point {
                x: tracks.columns.length,
                y: tracks.rows.length,
            },
        })
    }
}

impl Tracks<Needs> {
    fn fit_room(&mut self, cell: Cell, level: &Level, room: RoomId) {
        let captions = captions(level, room);
        let widest = captions.iter().map(|caption| caption.width(level)).max();
        let width = widest.unwrap_or(0) + 2 * ROOM_PADDING;
        let height = captions.len() as i64 * LINE_HEIGHT + 2 * ROOM_PADDING;
        self.columns.band(cell.column, width.max(SMALLEST_ROOM.x));
        self.rows.band(cell.row, height.max(SMALLEST_ROOM.y));
    }

    fn fit_route(&mut self, level: &Level, route: &Route) {
        for leg in &route.legs {
            let (needs, track) = match Axis::of(leg.heading) {
                Axis::NorthSouth => (&mut self.columns, leg.from.column),
                Axis::EastWest => (&mut self.rows, leg.from.row),
            };
            // A line keeps clear of a room's corners.
            let margin = if track % 2 == 0 {
                1
            } else {
                LANE_WIDTH * 3 / 4
            };
            needs.band(track, 2 * (leg.lane.abs() * LANE_WIDTH + margin));
        }
        for (label, leg) in labels(level, route).iter().zip(ends(&route.legs)) {
            if !label.is_empty() {
                self.fit_label(text_width(label, NOTE_SIZE) + ICON_RADIUS, leg);
            }
        }
    }

    /// The label stands at the door that `leg` leaves.
    fn fit_label(&mut self, width: i64, leg: Leg) {
        let Cell { column, row } = leg.from;
        let height = ICON_DISTANCE + 2 * ICON_RADIUS;
        match leg.heading {
            Direction::East => self.columns.gap_after(column, width),
            Direction::West => self.columns.gap_before(column, width),
            Direction::South => self.rows.gap_after(row, height),
            Direction::North => self.rows.gap_before(row, height),
        }
        if Axis::of(leg.heading) == Axis::NorthSouth {
            let overhang = leg.lane * LANE_WIDTH + width - self.columns.size_of(column) / 2;
            self.columns.overhang(column, overhang);
        }
    }
}

impl Tracks<Bands> {
    /// Each corner is where the lanes of two legs meet.
    fn corners(&self, legs: &[Leg]) -> Vec<Point> {
        let [first, last] = ends(legs).map(|leg| self.door(leg));
        let mut corners = vec![first];
        for pair in legs.windows(2) {
            let (down, across) = match Axis::of(pair[0].heading) {
                Axis::NorthSouth => (pair[0], pair[1]),
                Axis::EastWest => (pair[1], pair[0]),
            };
            corners.push(Point {
                x: self.in_lane(down).x,
                y: self.in_lane(across).y,
            });
        }
        corners.push(last);
        corners
    }

    /// Gives the point where `leg` leaves the wall of its room.
    fn door(&self, leg: Leg) -> Point {
        let mut point = self.in_lane(leg);
        match leg.heading {
            Direction::North => point.y = self.rows.place(leg.from.row).start,
            Direction::South => point.y = self.rows.place(leg.from.row).end,
            Direction::East => point.x = self.columns.place(leg.from.column).end,
            Direction::West => point.x = self.columns.place(leg.from.column).start,
        }
        point
    }

    /// Only the coordinate across the leg means anything.
    fn in_lane(&self, leg: Leg) -> Point {
        let lane = |track: Range<i64>| track.start.midpoint(track.end) + leg.lane * LANE_WIDTH;
        Point {
            x: lane(self.columns.place(leg.from.column)),
            y: lane(self.rows.place(leg.from.row)),
        }
    }
}

/// Gives the first leg, and the last one turned round, so that each leads out of a room.
fn ends(legs: &[Leg]) -> [Leg; 2] {
    let last = legs[legs.len() - 1];
    let turned = Leg {
        heading: last.heading.opposite(),
        from: last.to,
        to: last.from,
        lane: last.lane,
    };
    [legs[0], turned]
}

/// Gives the words at the two ends of a route. A straight line does not say the same thing twice.
fn labels(level: &Level, route: &Route) -> [String; 2] {
    let back = route.back.and_then(|back| back.guard);
    let is_said_once = route.legs.len() == 1 && back == route.out.guard;
    let guards = [route.out.guard, back.filter(|_| !is_said_once)];
    guards.map(|guard| guard.map_or_else(String::new, |guard| guard_label(level, guard)))
}

impl RoomBox {
    pub(super) fn middle(&self) -> Point {
        Point {
            x: self.across.start.midpoint(self.across.end),
            y: self.down.start.midpoint(self.down.end),
        }
    }
}

impl Connector {
    fn new(
        level: &Level,
        route: &Route,
        corners: Vec<Point>,
        colour: Option<&'static str>,
    ) -> Self {
        let last = corners.len() - 1;
        let [first_label, last_label] = labels(level, route);
        let first_sign = GuardSign::new(route.out, first_label, corners[0], corners[1]);
        let last_sign = route
            .back
            .and_then(|back| GuardSign::new(back, last_label, corners[last], corners[last - 1]));
        Self {
            out: route.out,
            back: route.back,
            corners,
            signs: first_sign.into_iter().chain(last_sign).collect(),
            colour,
        }
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = Pathway> + use<> {
        [self.out].into_iter().chain(self.back)
    }
}

impl GuardSign {
    /// The label stands to the right of a line that runs north or south, and above any other.
    fn new(path: Pathway, label: String, door: Point, next_corner: Point) -> Option<Self> {
        let half_width = text_width(&label, NOTE_SIZE) / 2;
        let icon = towards(door, next_corner, ICON_DISTANCE);
        let middle_of_label = match Axis::of(path.direction) {
            Axis::NorthSouth => Point {
                x: icon.x + ICON_RADIUS + half_width,
                y: icon.y,
            },
            Axis::EastWest => Point {
                x: towards(door, next_corner, half_width + 4).x,
                y: icon.y - ICON_RADIUS - NOTE_SIZE / 2,
            },
        };
        Some(Self {
            path,
            guard: path.guard?,
            icon,
            label,
            middle_of_label,
        })
    }
}

impl Caption<'_> {
    pub(super) fn words(&self, level: &Level) -> String {
        match *self {
            Self::Name(words) | Self::Role(words) => words.to_owned(),
            Self::Key(key) => format!("key {}", level.key_name(key)),
            Self::Drop(key) => format!("drops {}", level.key_name(key)),
        }
    }

    fn width(&self, level: &Level) -> i64 {
        match self {
            Self::Name(name) => text_width(name, NAME_SIZE),
            _ => text_width(&self.words(level), NOTE_SIZE),
        }
    }
}

pub(super) fn captions(level: &Level, room: RoomId) -> Vec<Caption<'_>> {
    let name = wrap(level.name(room), WIDEST_NAME).map(Caption::Name);
    name.chain(roles(level, room).map(Caption::Role))
        .chain(level.keys_in(room).iter().map(Caption::Key))
        .chain(level.drops_in(room).iter().map(Caption::Drop))
        .collect()
}

/// Estimates the width of `text` in a bold sans-serif font. The viewer chooses the font, so the
/// estimate is made for the wide ones.
pub(super) fn text_width(text: &str, font_size: i64) -> i64 {
    let hundredths = |character: char| match character {
        'M' | 'W' | 'm' | 'w' | '@' | '%' => 105,
        'I' | 'J' | 'i' | 'j' | 'l' | ' ' | '.' | ',' | '\'' => 38,
        'a'..='z' | '0'..='9' | '_' | '-' => 66,
        'A'..='Z' => 77,
        _ => [0, 85, 110][width(character.encode_utf8(&mut [0; 4])).min(2)],
    };
    text.chars().map(hundredths).sum::<i64>() * font_size / 100
}

/// Gives the point that is `length` from `from` on the way to `to`, which is in line with it.
pub(super) fn towards(from: Point, to: Point, length: i64) -> Point {
    Point {
        x: from.x + (to.x - from.x).signum() * length,
        y: from.y + (to.y - from.y).signum() * length,
    }
}
