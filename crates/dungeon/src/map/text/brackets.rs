//! Fits a compact map to its space: with names as long as the width allows, or with numbers alone.

use std::collections::HashSet;

use term_util::width;

use super::drawing::Drawing;
use super::labels::{Destination, Labels, SignsGo};
use super::names;
use super::room::DrawnRoom;
use crate::level::RoomId;
use crate::map::grid::Cell;

/// In fewer columns than this, a short name would tell nobody anything. Seven columns of rooms that
/// are this wide inside fit a terminal of 80.
const NARROWEST_ROOM: usize = 6;
const WIDEST_ROOM: usize = 20;
/// A name that makes way for signs keeps at least this many columns.
const SHORTEST_NAME: usize = 3;

pub(super) struct Brackets<'a> {
    labels: &'a Labels<'a>,
    rooms: &'a [(RoomId, Cell)],
    width: usize,
}

impl<'a> Brackets<'a> {
    pub(super) fn new(labels: &'a Labels<'a>, rooms: &'a [(RoomId, Cell)], width: usize) -> Self {
        Self {
            labels,
            rooms,
            width,
        }
    }

    /// The overview leaves a third of the screen to its legend and texts. If it cannot, it scrolls.
    pub(super) fn overview(&self, height: usize) -> Drawing {
        self.with_longest_names(SignsGo::Below)
            .filter(|drawing| drawing.rows.length as usize <= height * 2 / 3)
            .or_else(|| self.with_longest_names(SignsGo::Beside))
            .unwrap_or_else(|| self.with_names(NARROWEST_ROOM, SignsGo::Beside))
    }

    /// Gives a drawing in which rooms have names, if one fits.
    pub(super) fn with_longest_names(&self, signs: SignsGo) -> Option<Drawing> {
        let drawings = (NARROWEST_ROOM..=WIDEST_ROOM).map(|inside| self.with_names(inside, signs));
        drawings
            .take_while(|drawing| drawing.fits(self.width))
            .last()
    }

    /// A room keeps its number if an exit calls it by that, or if its name could be taken for one.
    fn with_names(&self, inside: usize, signs: SignsGo) -> Drawing {
        let labels = self.labels;
        let mut rooms = Drawing::new(labels, self.rooms).rooms;
        let doors = rooms.iter().flat_map(|room| &room.doors);
        let destinations: HashSet<Destination> = doors.map(|door| door.destination).collect();
        let number = |room: &DrawnRoom| {
            let is_needed = destinations.contains(&Destination::Named(room.id))
                || labels.level.name(room.id).starts_with(names::is_digit);
            String::from_iter(is_needed.then(|| format!("{} ", room.name)))
        };
        let with_columns = |room: &DrawnRoom| {
            let alone = inside.saturating_sub(number(room).len() + usize::from(room.has_player));
            let widths = labels
                .signs_in(room.id)
                .map(|sign| 1 + width(&labels.sign(sign).1));
            let columns = match (signs, alone.saturating_sub(widths.sum())) {
                (SignsGo::Beside, left_over @ SHORTEST_NAME..) => left_over,
                _ => alone,
            };
            (labels.level.name(room.id), columns)
        };
        let names = names::shortened(rooms.iter().map(with_columns).collect());
        for (room, name) in rooms.iter_mut().zip(names) {
            if !name.is_empty() {
                room.name = number(room) + &name;
            }
            room.lines = labels.lines(room.id, &room.name, inside, signs);
        }
        Drawing::measured(labels, rooms)
    }

    /// Each strip takes as many columns as fit. A path to another strip becomes a label at its door.
    pub(super) fn numbered_strips(&self) -> Vec<Drawing> {
        let mut strips = Vec::new();
        let mut rest = self.rooms;
        while !rest.is_empty() {
            let starts_column = |&place: &usize| rest[place - 1].1.column != rest[place].1.column;
            let ends = (1..rest.len()).filter(starts_column).chain([rest.len()]);
            // A column takes several characters, so no more than `width` of them need be tried.
            let ends: Vec<usize> = ends.take(self.width).collect();
            let fits = |&end: &usize| Drawing::new(self.labels, &rest[..end]).fits(self.width);
            let (strip, others) = rest.split_at(ends[ends.partition_point(fits).saturating_sub(1)]);
            strips.push(Drawing::new(self.labels, strip));
            rest = others;
        }
        strips
    }
}
