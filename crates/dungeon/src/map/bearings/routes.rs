//! Shortest ways from the player, over paths that they know and can open.

use std::collections::VecDeque;

use hashbrown::HashMap;

use super::Bearings;
use crate::game::State;
use crate::level::{Direction, Pathway, RoomId};

impl Bearings<'_> {
    pub fn route_to(&self, room: RoomId) -> Option<Vec<Direction>> {
        let (route, ()) = self.search(|state| (state.room == room).then_some(()))?;
        Some(route)
    }

    /// Gives the way to the nearest exit that is open and untried, and that exit's direction.
    pub fn route_to_unexplored(&self) -> Option<(Vec<Direction>, Direction)> {
        self.search(|state| {
            let is_open = |path: Pathway| state.step(self.level, path.direction).is_ok();
            self.level
                .paths_from(state.room)
                .find(|&path| is_open(path) && !self.has_learnt(path))
                .map(|path| path.direction)
        })
    }

    /// Searches breadth first until `look` finds something. Each room is entered once, so a key
    /// that lies on the way is used, but no detour is made for one.
    fn search<T>(&self, look: impl Fn(State) -> Option<T>) -> Option<(Vec<Direction>, T)> {
        let mut entered_by: HashMap<RoomId, Option<Pathway>> = HashMap::new();
        entered_by.insert(self.player.room, None);
        let mut pending = VecDeque::from([self.player]);
        while let Some(state) = pending.pop_front() {
            if let Some(found) = look(state) {
                return Some((retrace(&entered_by, state.room), found));
            }
            for path in self.level.paths_from(state.room) {
                if self.has_learnt(path)
                    && !entered_by.contains_key(&path.to)
                    && let Ok(next) = state.step(self.level, path.direction)
                {
                    entered_by.insert(path.to, Some(path));
                    pending.push_back(next);
                }
            }
        }
        None
    }
}

fn retrace(entered_by: &HashMap<RoomId, Option<Pathway>>, mut room: RoomId) -> Vec<Direction> {
    let mut route = Vec::new();
    while let Some(path) = entered_by[&room] {
        route.push(path.direction);
        room = path.from;
    }
    route.reverse();
    route
}
