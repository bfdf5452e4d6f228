//! As much of a level as a map may show: all of it, or what a player has seen.

#[cfg(test)]
mod tests;

use super::grid::Cell;
use super::layout::Layout;
use crate::game::{Session, State};
use crate::level::{Direction, KeySet, Level, Pathway, RoomId};

pub struct KnownMap<'a> {
    pub(super) level: &'a Level,
    pub(super) layout: Layout,
    /// There is none on the map of a level that is not being played.
    pub(super) player: Option<State>,
    exits: Exits,
    /// The keys that the player has ever held. A drop of any other would give the story away.
    found: KeySet,
    /// The session's log has been taken in from `began_at` up to `caught_up_to`.
    began_at: usize,
    caught_up_to: usize,
}

/// How much of a path a map may show. It only ever grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Knowledge {
    /// Nothing may give it away.
    Hidden,
    /// Its door is shown, but not where it leads.
    Untried,
    Known,
}

/// What is known of the path on each side of each room.
struct Exits(Vec<[Knowledge; 4]>);

impl<'a> KnownMap<'a> {
    pub(super) fn whole(level: &'a Level) -> Self {
        Self {
            found: level.keys().collect(),
            ..Self::new(level, Layout::of_level(level), Knowledge::Known)
        }
    }

    /// Gives what has been seen in a game, which in a puzzle is everything.
    pub fn of(session: &Session<'a>) -> Self {
        let level = session.level();
        let mut map = if level.is_puzzle() {
            Self::whole(level)
        } else {
            Self::new(level, Layout::of_one_room(level.start()), Knowledge::Hidden)
        };
        map.began_at = session.began_at();
        map.caught_up_to = session.began_at();
        map.look_round(State::start(level));
        map.catch_up(session);
        map
    }

    fn new(level: &'a Level, layout: Layout, knowledge: Knowledge) -> Self {
        Self {
            level,
            layout,
            player: None,
            exits: Exits(vec![[knowledge; 4]; level.rooms().len()]),
            found: KeySet::default(),
            began_at: 0,
            caught_up_to: 0,
        }
    }

    /// Takes in what has happened since the last call. A restart wipes the map, and undoing it
    /// brings back all that was seen both before it and after it.
    pub fn catch_up(&mut self, session: &Session<'a>) {
        if session.began_at() != self.began_at {
            *self = Self::of(session);
            return;
        }
        for event in &session.log()[self.caught_up_to..] {
            let direction = event.action.direction();
            if let Some(path) = direction.and_then(|way| self.level.path(event.before.room, way)) {
                self.walk(path, event.after);
            }
        }
        self.caught_up_to = session.log().len();
        self.player = Some(session.state());
        self.layout.renumber();
    }

    /// Walking a path also shows the one that leads straight back along it.
    fn walk(&mut self, path: Pathway, after: State) {
        let level = self.level;
        let is_drawn = |path| self.exits.knowledge(path) == Knowledge::Known;
        self.layout.follow(level, path, is_drawn);
        self.look_round(after);
        self.exits.learn(path, Knowledge::Known);
        if let Some(back) = level.way_back(path)
            && self.knowledge(back) != Knowledge::Hidden
        {
            self.exits.learn(back, Knowledge::Known);
        }
    }

    /// A secret is seen only by a player who stands in its room with its key.
    fn look_round(&mut self, player: State) {
        self.found = self.found.union(player.keys);
        for path in self.level.paths_from(player.room) {
            if path.exists_for(player.keys) {
                self.exits.learn(path, Knowledge::Untried);
            }
        }
    }

    pub fn knowledge(&self, path: Pathway) -> Knowledge {
        self.exits.knowledge(path)
    }

    pub(super) fn drops_in(&self, room: RoomId) -> KeySet {
        self.level.drops_in(room).intersection(self.found)
    }

    pub fn room_count(&self) -> usize {
        self.layout.rooms().len()
    }

    /// Says where an arrow key takes a cursor: to the next room in a straight line, or failing that
    /// to the nearest on that side. Every room is in line with the one that it was found from, so
    /// the cursor can reach them all.
    pub fn room_towards(&self, from: RoomId, side: Direction) -> Option<RoomId> {
        let start = self.layout.cell(from)?;
        let forwards = Cell::from(side);
        let is_on_that_side = |&(_, cell): &(RoomId, Cell)| {
            let offset = cell - start;
            offset.column * forwards.column + offset.row * forwards.row > 0
        };
        self.layout.in_line(from, side).or_else(|| {
            let candidates = self.layout.rooms().filter(is_on_that_side);
            let (nearest, _) = candidates.min_by_key(|&(_, cell)| start.distance_to(cell))?;
            Some(nearest)
        })
    }
}

impl Exits {
    fn knowledge(&self, path: Pathway) -> Knowledge {
        self.0[path.from.index()][path.direction.index()]
    }

    fn learn(&mut self, path: Pathway, knowledge: Knowledge) {
        let known = &mut self.0[path.from.index()][path.direction.index()];
        *known = knowledge.max(*known);
    }
}
