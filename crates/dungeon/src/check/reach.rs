//! Which rooms a player can get to, and what keeps a target, such as a goal, out of reach.

use std::collections::VecDeque;

use super::states::StateGraph;
use crate::game::State;
use crate::level::{Guard, KeyId, Level, Pathway, RoomId};

/// Why no target can be reached. Some walk gets as far as each `door`, and none gets through it.
#[derive(Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// `door` is locked or secret, and no walk comes to it after finding its key.
    Door {
        door: Pathway,
        key: KeyId,
        key_room: RoomId,
        key_is_in_reach: bool,
    },
    /// Each walk that sets out for `door` with its key loses it on the way, as in `drop_room`.
    KeyDropped {
        door: Pathway,
        key: KeyId,
        drop_room: RoomId,
    },
    /// Every walk comes to `door` with the key that bars it.
    Bar { door: Pathway, key: KeyId },
    /// Even with every path open, each way leads through a room that ends the game, such as this.
    GameEnds(RoomId),
    /// No chain of paths leads to this target at all.
    Gap { target: RoomId },
}

/// A room that is not in this set is out of reach for certain.
pub(super) struct Reach<'a> {
    level: &'a Level,
    graph: &'a StateGraph,
    reached: Vec<bool>,
}

/// Paths that follow on from each other, whatever their guards.
#[derive(Clone, Copy)]
struct Chain {
    first: Pathway,
    last: Pathway,
    /// The first room that ends the game, of those that the chain leaves.
    ending_room: Option<RoomId>,
}

impl<'a> Reach<'a> {
    pub(super) fn of(level: &'a Level, graph: &'a StateGraph) -> Self {
        let mut reach = Self {
            level,
            graph,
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

    /// Gives `None` if the level has no target, or if one is in reach.
    pub(super) fn obstacle(&self, is_target: impl Fn(RoomId) -> bool) -> Option<Obstacle> {
        let targets = || self.level.rooms().filter(|&room| is_target(room));
        if targets().any(|target| self.contains(target)) {
            return None;
        }
        let target = targets().next()?;
        let play_goes_on = |path: &Pathway| self.level.ending(path.from).is_none();
        if let Some(chain) = self.shortest_chain(&is_target, play_goes_on) {
            return self.why_shut(chain.first);
        }
        let ending_room = self
            .shortest_chain(&is_target, |_| true)
            .and_then(|chain| chain.ending_room);
        Some(ending_room.map_or(Obstacle::Gap { target }, Obstacle::GameEnds))
    }

    fn why_shut(&self, door: Pathway) -> Option<Obstacle> {
        let key = door.key()?;
        if door.bar().is_some() {
            return Some(Obstacle::Bar { door, key });
        }
        if let Some(drop_room) = self.where_dropped(key, door.from) {
            return Some(Obstacle::KeyDropped {
                door,
                key,
                drop_room,
            });
        }
        let key_room = self
            .level
            .rooms_with(key)
            .min_by_key(|&room| (!self.contains(room), self.level.is_deadly(room)))?;
        Some(Obstacle::Door {
            door,
            key,
            key_room,
            key_is_in_reach: self.contains(key_room),
        })
    }

    /// The nearest room that takes `key` from a player who can go on to `destination`.
    fn where_dropped(&self, key: KeyId, destination: RoomId) -> Option<RoomId> {
        // Without a whole search, a door counts as shut only if its key is never found.
        if !self.graph.is_complete {
            return None;
        }
        let states = &self.graph.states;
        let holds_key = |number: usize| states[number].keys.contains(key);
        let leads_there = self.graph.can_reach(|room| room == destination);
        self.graph
            .moves()
            .find(|&(from, _, to)| holds_key(from) && !holds_key(to) && leads_there[to])
            .map(|(_, _, to)| states[to].room)
    }

    /// Finds a shortest chain of allowed paths from the border to a target.
    fn shortest_chain(
        &self,
        is_target: impl Fn(RoomId) -> bool,
        is_allowed: impl Fn(&Pathway) -> bool,
    ) -> Option<Chain> {
        let mut seen = self.reached.clone();
        let begin = |first| Chain {
            first,
            last: first,
            ending_room: None,
        };
        let mut pending: VecDeque<Chain> = self.border().filter(&is_allowed).map(begin).collect();
        while let Some(mut chain) = pending.pop_front() {
            let Pathway { from, to, .. } = chain.last;
            if seen[to.index()] {
                continue;
            }
            seen[to.index()] = true;
            if self.level.ending(from).is_some() {
                chain.ending_room.get_or_insert(from);
            }
            if is_target(to) {
                return Some(chain);
            }
            let onward = self.level.paths_from(to).filter(&is_allowed);
            pending.extend(onward.map(|last| Chain { last, ..chain }));
        }
        None
    }
}
