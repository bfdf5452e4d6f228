//! The geometry of the SVG map: a box for each room, and a line for each route.
//! Distances are in points, and `y` grows to the south.

use std::ops::Range;

use term_util::Point;

use super::route::{Leg, Route, on_fine_grid, routes};
use crate::level::{Direction, Guard, Level, Pathway, RoomId};
use crate::map::bands::{Bands, LeastSizes};
use crate::map::grid::{Axis, Cell};
use crate::map::layout::Layout;
use crate::map::picture::{LINE_COLOURS, NOTE_SIZE, room_size, text_width};
use crate::map::signs::Sign;
use crate::map::wording::guard_label;

const LANE_WIDTH: i64 = 16;
/// A gutter keeps this far from the rooms, which leaves space for a bend and an arrowhead.
const GUTTER_MARGIN: i64 = 26;
/// The icon of a guard has its middle this far from the wall.
const ICON_DISTANCE: i64 = 13;
const ICON_RADIUS: i64 = 10;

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
    /// A straight line has none.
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

/// The columns and the rows of the fine grid, gutters included.
struct Tracks<T> {
    columns: T,
    rows: T,
}

impl Diagram {
    pub(super) fn new(level: &Level) -> Self {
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
        let mut sizes = Tracks {
            columns: LeastSizes::covering(cells.iter().map(|cell| cell.column)),
            rows: LeastSizes::covering(cells.iter().map(|cell| cell.row)),
        };
        for room in level.rooms() {
            let size = room_size(level, room);
            sizes.columns.band(cell_of(room).column, size.x);
            sizes.rows.band(cell_of(room).row, size.y);
        }
        for route in &routes {
            sizes.fit_route(level, route);
        }
        let tracks = Tracks {
            columns: sizes.columns.spread(GUTTER_MARGIN, 0),
            rows: sizes.rows.spread(GUTTER_MARGIN, 0),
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
        Self {
            rooms: level.rooms().map(room_box).collect(),
            connectors,
            size: Point {
                x: tracks.columns.length,
                y: tracks.rows.length,
            },
        }
    }
}

impl Tracks<LeastSizes> {
    fn fit_route(&mut self, level: &Level, route: &Route) {
        for leg in &route.legs {
            let (sizes, track) = match Axis::of(leg.heading) {
                Axis::NorthSouth => (&mut self.columns, leg.from.column),
                Axis::EastWest => (&mut self.rows, leg.from.row),
            };
            // A line keeps clear of a room's corners.
            let margin = if track % 2 == 0 {
                1
            } else {
                LANE_WIDTH * 3 / 4
            };
            sizes.band(track, 2 * (leg.lane.abs() * LANE_WIDTH + margin));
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

    /// Gives what the legend has to explain of this line.
    pub(super) fn legend(&self) -> impl Iterator<Item = Sign> {
        let line = self.back.map_or(Sign::OneWay, |_| Sign::BothWays);
        let is_one_sided = self.back.is_some_and(|back| back.guard != self.out.guard);
        let guards = self.signs.iter().map(|sign| Sign::Guard(sign.guard));
        guards
            .chain([line])
            .chain(is_one_sided.then_some(Sign::OneSided))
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

/// Gives the point that is `length` from `from` on the way to `to`, which is in line with it.
pub(super) fn towards(from: Point, to: Point, length: i64) -> Point {
    Point {
        x: from.x + (to.x - from.x).signum() * length,
        y: from.y + (to.y - from.y).signum() * length,
    }
}
