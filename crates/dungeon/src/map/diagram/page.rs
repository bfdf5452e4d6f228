//! Measures the page in both directions, and finds the points of a route on it.

use term_util::Point;

use super::routes::Leg;
use super::tracks::{LANE_WIDTH, Positions, Tracks};
use super::words::{Caption, LINE_HEIGHT, NOTE_SIZE, text_width};
use super::{SIGN_DISTANCE, SIGN_RADIUS};
use crate::level::Direction;
use crate::map::Cell;
use crate::map::chart::Axis;

const SMALLEST_ROOM: Point = Point { x: 100, y: 52 };
const ROOM_PADDING: i64 = 9;

/// A value for the columns, and one for the rows.
#[derive(Default)]
pub(super) struct Page<T> {
    pub columns: T,
    pub rows: T,
}

impl Page<Tracks> {
    pub(super) fn fit_room(&mut self, cell: Cell, captions: &[Caption]) {
        let widest = captions.iter().map(Caption::width).max().unwrap_or(0);
        let width = widest + 2 * ROOM_PADDING;
        let height = captions.len() as i64 * LINE_HEIGHT + 2 * ROOM_PADDING;
        self.columns
            .fit_room(cell.column, width.max(SMALLEST_ROOM.x));
        self.rows.fit_room(cell.row, height.max(SMALLEST_ROOM.y));
    }

    pub(super) fn fit_leg(&mut self, leg: Leg) {
        match Axis::of(leg.heading) {
            Axis::NorthSouth => self.columns.fit_lane(leg.from.column, leg.lane),
            Axis::EastWest => self.rows.fit_lane(leg.from.row, leg.lane),
        }
    }

    pub(super) fn fit_gate(&mut self, label: &str, room: Cell, side: Direction, lane: i64) {
        if label.is_empty() {
            return;
        }
        let width = text_width(label, NOTE_SIZE) + SIGN_RADIUS;
        match Axis::of(side) {
            Axis::EastWest => self.columns.fit_label(room.column, side, width),
            Axis::NorthSouth => {
                let height = SIGN_DISTANCE + 2 * SIGN_RADIUS;
                self.rows.fit_label(room.row, side, height);
                let overhang = lane * LANE_WIDTH + width - self.columns.half_of_room(room.column);
                self.columns
                    .fit_label(room.column, Direction::East, overhang);
            }
        }
    }
}

impl Page<Positions> {
    /// Each corner is where the lanes of two legs meet.
    pub(super) fn corners(&self, legs: &[Leg]) -> Vec<Point> {
        let first = legs[0];
        let last = legs[legs.len() - 1];
        let mut corners = vec![self.on_wall(first.from, first.heading, first.lane)];
        for pair in legs.windows(2) {
            let (down, across) = match Axis::of(pair[0].heading) {
                Axis::NorthSouth => (pair[0], pair[1]),
                Axis::EastWest => (pair[1], pair[0]),
            };
            corners.push(Point {
                x: self.columns.lane(down.from.column, down.lane),
                y: self.rows.lane(across.from.row, across.lane),
            });
        }
        corners.push(self.on_wall(last.to, last.heading.opposite(), last.lane));
        corners
    }

    fn on_wall(&self, room: Cell, side: Direction, lane: i64) -> Point {
        let mut point = Point {
            x: self.columns.lane(room.column, lane),
            y: self.rows.lane(room.row, lane),
        };
        match side {
            Direction::North => point.y = self.rows.walls(room.row).start,
            Direction::South => point.y = self.rows.walls(room.row).end,
            Direction::East => point.x = self.columns.walls(room.column).end,
            Direction::West => point.x = self.columns.walls(room.column).start,
        }
        point
    }
}
