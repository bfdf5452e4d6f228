//! Which rooms a player can get to.

use super::states::StateGraph;
use crate::game::State;
use crate::level::{Guard, Level, Pathway, RoomId};

/// A room that is not in this set is out of reach for certain.
pub(super) struct Reach<'a> {
    level: &'a Level,
    reached: Vec<bool>,
}

impl<'a> Reach<'a> {
    pub(super) fn of(level: &'a Level, graph: &StateGraph) -> Self {
        let mut reach = Self {
            level,
            reached: vec![false; level.rooms().len()],
        };
        if graph.is_complete {
            for state in &graph.states {
                reach.reached[state.room.index()] = true;
            }
        } else {
            reach.spread_at_best(graph.states[0]);
        }
        reach
    }

    /// Pretends that a key that was ever found opens its paths everywhere, and bars none. No walk
    /// does better than that, and it takes no search of states.
    fn spread_at_best(&mut self, from: State) {
        let level = self.level;
        let mut found = from.keys;
        let mut pending = vec![from.room];
        let mut waiting_for_keys = Vec::new();
        while !pending.is_empty() {
            while let Some(room) = pending.pop() {
                if self.contains(room) {
                    continue;
                }
                self.reached[room.index()] = true;
                found = found.union(level.keys_in(room));
                if level.ending(room).is_some() {
                    continue;
                }
                for path in level.paths_from(room) {
                    match path.guard {
                        None | Some(Guard::Bar(_)) => pending.push(path.to),
                        Some(_) if path.is_open_for(found) => pending.push(path.to),
                        Some(_) => waiting_for_keys.push(path),
                    }
                }
            }
            let opened = waiting_for_keys.extract_if(.., |path| path.is_open_for(found));
            pending.extend(opened.map(|path| path.to));
        }
    }

    pub(super) fn contains(&self, room: RoomId) -> bool {
        self.reached[room.index()]
    }

    /// The paths that lead out of reach. Each has a guard, or leaves a room that ends the game.
    pub(super) fn border(&self) -> impl Iterator<Item = Pathway> {
        self.level
            .paths()
            .filter(|path| self.contains(path.from) && !self.contains(path.to))
    }
}
