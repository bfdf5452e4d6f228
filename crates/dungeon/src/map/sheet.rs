//! Turns cells into characters: how wide each column of boxes is, and how tall each row.
//!
//! Everything is measured for the whole level, so nothing moves as more of it is shown.

use std::iter;
use std::ops::Range;

use term_util::{Point, width};

use super::corridors::Corridors;
use super::labels::{self, Door};
use super::layout::{Cell, Layout};
use crate::level::{Direction, Level, Pathway, RoomId};

pub struct Sheet<'a> {
    pub(super) level: &'a Level,
    pub(super) layout: Layout,
    pub(super) corridors: Corridors,
    pub(super) columns: Vec<Range<i64>>,
    pub(super) rows: Vec<Range<i64>>,
    size: Point,
}

/// The needs of one column or row: of its boxes, and of the labels before and after them.
#[derive(Clone, Default)]
struct Band {
    before: i64,
    boxes: i64,
    after: i64,
    /// Of the labels that stand on a corridor's own line, and so need space side by side.
    inline_before: i64,
    inline_after: i64,
}

impl<'a> Sheet<'a> {
    pub fn of_every_room(level: &'a Level) -> Self {
        Self::new(level, Layout::new(level, level.rooms()))
    }

    /// Leaves out the rooms that no path joins to the start.
    pub fn around_start(level: &'a Level) -> Self {
        Self::new(level, Layout::new(level, iter::once(level.start())))
    }

    fn new(level: &'a Level, layout: Layout) -> Self {
        let corridors = Corridors::new(level, &layout);
        let mut sheet = Self {
            level,
            layout,
            corridors,
            columns: vec![],
            rows: vec![],
            size: Point::default(),
        };
        let (columns, rows) = sheet.measure();
        (sheet.columns, sheet.size.x) = spread(&columns, 3, 2);
        (sheet.rows, sheet.size.y) = spread(&rows, 1, 0);
        sheet
    }

    pub fn size(&self) -> Point {
        self.size
    }

    /// The middle of the room's name.
    pub fn centre_of(&self, room: RoomId) -> Point {
        let (across, down) = self.box_of(room);
        Point {
            x: middle(&across),
            y: down.start + 1,
        }
    }

    /// The columns and the rows that the room's box covers.
    pub(super) fn box_of(&self, room: RoomId) -> (Range<i64>, Range<i64>) {
        let Cell { column, row } = self.layout.cell(room).unwrap_or_default();
        (
            self.columns[column as usize].clone(),
            self.rows[row as usize].clone(),
        )
    }

    pub(super) fn door_kind(&self, path: Pathway) -> Door {
        if self.corridors.draws(path) {
            Door::Corridor
        } else {
            Door::Reference
        }
    }

    /// Whether the door is moved aside from the line that corridors run on. References on the
    /// west always are, so that they share a gap with their neighbour's on the east.
    pub(super) fn is_aside(&self, path: Pathway) -> bool {
        !self.corridors.draws(path)
            && (path.direction == Direction::West
                || self.corridors.arrives_at(path.from, path.direction))
    }

    fn measure(&self) -> (Vec<Band>, Vec<Band>) {
        let (across, down) = self.layout.size();
        let (mut columns, mut rows) = (vec![Band::default(); across], vec![Band::default(); down]);
        let mut overhead_labels = vec![0; across];
        for &(room, cell) in self.layout.placed() {
            let (column, row) = (
                &mut columns[cell.column as usize],
                &mut rows[cell.row as usize],
            );
            let marks = labels::marks(self.level, room);
            let words = width(&labels::room(self.level, room)).max(width(&marks));
            grow(&mut column.boxes, words.max(3) as i64 + 4);
            grow(&mut row.boxes, if marks.is_empty() { 3 } else { 4 });
            for path in self.level.paths_from(room) {
                let label = width(&labels::door(self.level, path, self.door_kind(path))) as i64;
                let aside = self.is_aside(path);
                match path.direction {
                    Direction::North => grow(&mut row.inline_before, label.min(1)),
                    Direction::South => grow(&mut row.inline_after, label.min(1)),
                    Direction::East if aside => grow(&mut column.after, label + 1),
                    Direction::West if aside => grow(&mut column.before, label + 1),
                    Direction::East => grow(&mut column.inline_after, label),
                    Direction::West => grow(&mut column.inline_before, label),
                }
                if path.direction.offset().0 == 0 {
                    grow(
                        &mut overhead_labels[cell.column as usize],
                        label + 2 * i64::from(aside),
                    );
                } else if aside {
                    grow(&mut row.boxes, 4);
                }
            }
        }
        // Labels above and below a box start at its middle, and run on into the gap.
        for (column, label) in columns.iter_mut().zip(overhead_labels) {
            grow(&mut column.after, column.boxes / 2 + label - column.boxes);
        }
        (columns, rows)
    }
}

/// Where each band's boxes lie, and the length of the whole. Gaps are at least `least_gap`,
/// and have `clearance` to spare between the labels on a corridor's line.
fn spread(bands: &[Band], least_gap: i64, clearance: i64) -> (Vec<Range<i64>>, i64) {
    let (mut places, mut end) = (Vec::new(), 0);
    let mut previous: Option<&Band> = None;
    for band in bands {
        let start = end
            + match previous {
                None => band.before.max(band.inline_before),
                Some(previous) => (previous.inline_after + clearance + band.inline_before)
                    .max(previous.after.max(band.before))
                    .max(least_gap),
            };
        end = start + band.boxes;
        places.push(start..end);
        previous = Some(band);
    }
    (
        places,
        end + previous.map_or(0, |last| last.after.max(last.inline_after)),
    )
}

pub(super) fn middle(range: &Range<i64>) -> i64 {
    range.start + (range.end - range.start) / 2
}

fn grow(size: &mut i64, least: i64) {
    *size = least.max(*size);
}
