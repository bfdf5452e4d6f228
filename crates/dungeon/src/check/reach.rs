//! Which rooms a player can get to, and what keeps a goal out of reach.

use std::collections::VecDeque;

use super::states::StateGraph;
use crate::game::State;
use crate::level::{Direction, KeyId, Level, Pathway, RoomId};

/// Why no goal can be reached.
#[derive(Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// No walk arrives at `door`, which is locked or secret, with its key.
    Door {
        door: Pathway,
        key: KeyId,
        key_room: RoomId,
        key_is_in_reach: bool,
    },
    /// Even with every key, each way to a goal leads through a room that loses, such as this.
    DeadlyRoom(RoomId),
    /// No chain of paths leads to this goal at all.
    Gap { goal: RoomId },
}

/// A room that is not in this set is out of reach for certain.
pub(super) struct Reach {
    reached: Vec<bool>,
}

impl Reach {
    pub(super) fn of(level: &Level, graph: &StateGraph) -> Self {
        if !graph.is_complete {
            return Self::at_best(level, graph.states[0]);
        }
        let mut reached = vec![false; level.rooms().len()];
        for state in &graph.states {
            reached[state.room.index()] = true;
        }
        Self { reached }
    }

    /// Pretends that every key that was ever found is held everywhere, so no states are searched.
    fn at_best(level: &Level, from: State) -> Self {
        let mut reached = vec![false; level.rooms().len()];
        reached[from.room.index()] = true;
        let mut keys = from.keys;
        let mut pending = vec![from.room];
        let mut waiting_for_keys = Vec::new();
        while let Some(room) = pending.pop() {
            for direction in Direction::ALL {
                if let Ok(next) = (State { room, keys }).step(level, direction) {
                    if !reached[next.room.index()] {
                        reached[next.room.index()] = true;
                        pending.push(next.room);
                        keys = next.keys;
                    }
                } else if let Some(key) = level.path(room, direction).and_then(Pathway::key)
                    && !keys.contains(key)
                {
                    waiting_for_keys.push((room, key));
                }
            }
            if pending.is_empty() {
                let opened = waiting_for_keys.extract_if(.., |&mut (_, key)| keys.contains(key));
                pending.extend(opened.map(|(room, _)| room));
            }
        }
        Self { reached }
    }

    pub(super) fn contains(&self, room: RoomId) -> bool {
        self.reached[room.index()]
    }

    /// The paths that lead out of reach. Each needs a key, or leaves a room that ends the game.
    pub(super) fn border<'a>(&'a self, level: &'a Level) -> impl Iterator<Item = Pathway> + 'a {
        level
            .paths()
            .filter(|path| self.contains(path.from) && !self.contains(path.to))
    }

    /// Gives `None` if the level has no goal, or if one is in reach.
    pub(super) fn obstacle(&self, level: &Level) -> Option<Obstacle> {
        if level.goals().any(|goal| self.contains(goal)) {
            return None;
        }
        let goal = level.goals().next()?;
        let is_survivable = |path: &Pathway| !level.is_deadly(path.from);
        if let Some(chain) = self.chain_to_goal(level, is_survivable) {
            let key = chain.first.key()?;
            let key_room = level
                .rooms_with(key)
                .min_by_key(|&room| (!self.contains(room), level.is_deadly(room)))?;
            return Some(Obstacle::Door {
                door: chain.first,
                key,
                key_room,
                key_is_in_reach: self.contains(key_room),
            });
        }
        let deadly_room = self
            .chain_to_goal(level, |_| true)
            .and_then(|chain| chain.deadly_room);
        Some(deadly_room.map_or(Obstacle::Gap { goal }, Obstacle::DeadlyRoom))
    }

    /// Finds a shortest chain of allowed paths from the border to a goal, whatever keys they need.
    fn chain_to_goal(&self, level: &Level, is_allowed: impl Fn(&Pathway) -> bool) -> Option<Chain> {
        let mut seen = self.reached.clone();
        let begin = |first| Chain {
            first,
            last: first,
            deadly_room: None,
        };
        let mut pending: VecDeque<Chain> =
            self.border(level).filter(&is_allowed).map(begin).collect();
        while let Some(mut chain) = pending.pop_front() {
            let Pathway { from, to, .. } = chain.last;
            if seen[to.index()] {
                continue;
            }
            seen[to.index()] = true;
            if level.is_deadly(from) {
                chain.deadly_room.get_or_insert(from);
            }
            if level.is_goal(to) {
                return Some(chain);
            }
            let onward = level.paths_from(to).filter(&is_allowed);
            pending.extend(onward.map(|last| Chain { last, ..chain }));
        }
        None
    }
}

#[derive(Clone, Copy)]
struct Chain {
    first: Pathway,
    last: Pathway,
    /// The first room that loses, of those that the chain leaves.
    deadly_room: Option<RoomId>,
}
