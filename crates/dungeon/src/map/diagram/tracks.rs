//! Turns the columns or the rows of the fine grid into distances on the page.

use std::ops::Range;

use crate::level::Direction;

pub(super) const LANE_WIDTH: i64 = 16;
/// A gutter keeps its lanes this far from the rooms, which leaves space for a bend and an arrowhead.
const GUTTER_MARGIN: i64 = 26;
/// A line meets a wall no nearer than this to a corner.
const CORNER_MARGIN: i64 = 12;

/// How far each track reaches from its middle lane. The gutters have the even numbers.
#[derive(Default)]
pub(super) struct Tracks {
    reaches: Vec<Reach>,
}

#[derive(Clone, Copy, Default)]
struct Reach {
    /// These are taken by lanes, or by rooms.
    before: i64,
    after: i64,
    /// These are kept free of lanes, for the labels at doors.
    margin_before: i64,
    margin_after: i64,
}

/// Where each track's middle lane lies.
pub(super) struct Positions {
    middles: Vec<i64>,
    reaches: Vec<Reach>,
    pub length: i64,
}

impl Tracks {
    /// Makes space for a room of this size, which is centred on the middle lane.
    pub(super) fn fit_room(&mut self, track: i32, size: i64) {
        let reach = self.reach(track);
        reach.before = reach.before.max(size / 2);
        reach.after = reach.before;
        // Every room has a gutter on each side.
        self.reach(track + 1);
    }

    pub(super) fn fit_lane(&mut self, track: i32, lane: i64) {
        let offset = lane * LANE_WIDTH;
        if track % 2 == 1 {
            self.fit_room(track, 2 * (offset.abs() + CORNER_MARGIN));
        } else {
            let reach = self.reach(track);
            reach.before = reach.before.max(-offset);
            reach.after = reach.after.max(offset);
        }
    }

    /// Makes space in the gutter on one `side` of a room, for a label of this size at its door.
    pub(super) fn fit_label(&mut self, rooms_track: i32, side: Direction, size: i64) {
        let gutter = self.reach(rooms_track + sign(side));
        let margin = match side {
            Direction::East | Direction::South => &mut gutter.margin_before,
            Direction::West | Direction::North => &mut gutter.margin_after,
        };
        *margin = size.max(*margin);
    }

    pub(super) fn half_of_room(&self, track: i32) -> i64 {
        self.reaches[track as usize].after
    }

    pub(super) fn positions(self) -> Positions {
        let mut middles = Vec::new();
        let mut length = 0;
        for (track, reach) in self.reaches.iter().enumerate() {
            let least_margin = if track % 2 == 0 { GUTTER_MARGIN } else { 0 };
            if track > 0 {
                length += reach.margin_before.max(least_margin);
            }
            length += reach.before;
            middles.push(length);
            length += reach.after;
            if track + 1 < self.reaches.len() {
                length += reach.margin_after.max(least_margin);
            }
        }
        Positions {
            middles,
            reaches: self.reaches,
            length,
        }
    }

    fn reach(&mut self, track: i32) -> &mut Reach {
        let track = track as usize;
        if self.reaches.len() <= track {
            self.reaches.resize(track + 1, Reach::default());
        }
        &mut self.reaches[track]
    }
}

impl Positions {
    pub(super) fn lane(&self, track: i32, lane: i64) -> i64 {
        self.middles[track as usize] + lane * LANE_WIDTH
    }

    /// Gives the two walls of the rooms on a track.
    pub(super) fn walls(&self, track: i32) -> Range<i64> {
        let middle = self.middles[track as usize];
        let reach = self.reaches[track as usize];
        middle - reach.before..middle + reach.after
    }
}

/// Gives 1 for a direction in which the tracks' numbers grow, and -1 for the others.
pub(super) fn sign(direction: Direction) -> i32 {
    let (east, south) = direction.offset();
    east + south
}
