//! Decides which paths can be drawn as a straight line. The rest become references.

use hashbrown::{HashMap, HashSet};

use super::layout::{Cell, Layout};
use crate::level::{Direction, Level, Pathway, RoomId};

/// In cells, from room to room.
pub(super) const LONGEST_CORRIDOR: usize = 4;

pub(super) struct Corridors {
    leaving: HashSet<(RoomId, Direction)>,
    arriving: HashSet<(RoomId, Direction)>,
}

impl Corridors {
    pub(super) fn new(level: &Level, layout: &Layout) -> Self {
        let mut corridors = Self {
            leaving: HashSet::new(),
            arriving: HashSet::new(),
        };
        // Lines may not cross: a crossing would look like a junction.
        let mut runs_north_south: HashMap<Cell, bool> = HashMap::new();
        for &(room, cell) in layout.placed() {
            for path in level.paths_from(room) {
                let north_south = path.direction.offset().0 == 0;
                let Some(between) = empty_cells_on_the_way(layout, cell, path) else {
                    continue;
                };
                let crosses = |cell| runs_north_south.get(cell) == Some(&!north_south);
                if !between.iter().any(crosses) {
                    runs_north_south.extend(between.into_iter().map(|cell| (cell, north_south)));
                    corridors.leaving.insert((room, path.direction));
                    corridors
                        .arriving
                        .insert((path.to, path.direction.opposite()));
                }
            }
        }
        corridors
    }

    pub(super) fn draws(&self, path: Pathway) -> bool {
        self.leaving.contains(&(path.from, path.direction))
    }

    /// Whether a corridor from elsewhere ends at this side of the room.
    pub(super) fn arrives_at(&self, room: RoomId, side: Direction) -> bool {
        self.arriving.contains(&(room, side))
    }
}

/// `None` unless the first room in the path's direction is the one that it leads to.
fn empty_cells_on_the_way(layout: &Layout, mut cell: Cell, path: Pathway) -> Option<Vec<Cell>> {
    let mut between = Vec::new();
    for _ in 0..LONGEST_CORRIDOR {
        cell = cell + path.direction.into();
        match layout.room_at(cell) {
            Some(room) => return (room == path.to).then_some(between),
            None => between.push(cell),
        }
    }
    None
}
