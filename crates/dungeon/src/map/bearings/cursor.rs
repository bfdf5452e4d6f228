//! Where an arrow key takes a cursor that stands on the map.

use super::Bearings;
use crate::level::{Direction, RoomId};
use crate::map::chart::{Cell, Chart};

impl Bearings<'_> {
    /// Gives the next room in a straight line, or failing that the nearest on that side.
    ///
    /// Every room is in line with the one that it was found from, so the straight moves alone
    /// can bring the cursor to any room.
    pub fn room_towards(&self, from: RoomId, direction: Direction) -> Option<RoomId> {
        let in_line = self
            .spots_beyond(self.seen.get(&from)?.spot, direction)
            .find_map(|spot| self.occupants.get(&spot).copied());
        in_line.or_else(|| self.nearest_on_side(self.cell(from)?, direction))
    }

    fn nearest_on_side(&self, from: Cell, side: Direction) -> Option<RoomId> {
        let forwards = Cell::from(side);
        let candidates = self.seen.keys().filter_map(|&room| {
            let cell = self.cell(room)?;
            let offset = cell - from;
            let is_on_that_side = offset.column * forwards.column + offset.row * forwards.row > 0;
            is_on_that_side.then_some((from.distance_to(cell), room))
        });
        let (_, nearest) =
            candidates.min_by_key(|&(distance, room)| (distance, self.number(room)))?;
        Some(nearest)
    }
}
