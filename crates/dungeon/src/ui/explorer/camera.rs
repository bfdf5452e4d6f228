//! Chooses the part of the map to show, so that it keeps as still as it can.

use std::ops::Range;

use term_util::Point;

use crate::level::RoomId;
use crate::map::Sheet;

/// A sheet is measured anew for each frame, so the camera remembers no point on it. It remembers
/// where on the screen the last room in view was.
#[derive(Default)]
pub(super) struct Camera {
    anchor: Option<(RoomId, Point)>,
}

/// What the camera needs to know along one axis.
struct Axis {
    window: i64,
    /// Where the window has to start for the map to stay where it was.
    still: Option<i64>,
    whole_map: Range<i64>,
    surroundings: Range<i64>,
    focus: i64,
}

impl Camera {
    /// Gives the top left corner of a window of this size that shows `room`.
    pub(super) fn follow(
        &mut self,
        sheet: &Sheet,
        room: RoomId,
        (width, height): (usize, usize),
    ) -> Point {
        let focus = sheet.centre_of(room).unwrap_or_default();
        let still = self
            .anchor
            .and_then(|(room, on_screen)| Some(minus(sheet.centre_of(room)?, on_screen)));
        let whole_map = sheet.extent();
        let surroundings = sheet.surroundings(room);
        let across = Axis {
            window: width as i64,
            still: still.map(|corner| corner.x),
            whole_map: whole_map.across,
            surroundings: surroundings.across,
            focus: focus.x,
        };
        let down = Axis {
            window: height as i64,
            still: still.map(|corner| corner.y),
            whole_map: whole_map.down,
            surroundings: surroundings.down,
            focus: focus.y,
        };
        let corner = Point {
            x: across.start(),
            y: down.start(),
        };
        self.anchor = Some((room, minus(focus, corner)));
        corner
    }
}

impl Axis {
    /// The window moves no further than it takes to show the whole map, or failing that, the
    /// room's surroundings.
    fn start(&self) -> i64 {
        let preferred = self.still.unwrap_or_else(|| self.fresh_start());
        for wanted in [&self.whole_map, &self.surroundings] {
            if self.holds(wanted) {
                return preferred.clamp(wanted.end - self.window, wanted.start);
            }
        }
        self.centred_on(self.focus)
    }

    /// A map that fits is centred, and one that does not fills the window.
    fn fresh_start(&self) -> i64 {
        let Range { start, end } = self.whole_map;
        if self.holds(&self.whole_map) {
            start - (self.window - (end - start)) / 2
        } else {
            self.centred_on(self.focus).clamp(start, end - self.window)
        }
    }

    fn holds(&self, range: &Range<i64>) -> bool {
        range.end - range.start <= self.window
    }

    fn centred_on(&self, place: i64) -> i64 {
        place - (self.window - 1) / 2
    }
}

fn minus(one: Point, other: Point) -> Point {
    Point {
        x: one.x - other.x,
        y: one.y - other.y,
    }
}
