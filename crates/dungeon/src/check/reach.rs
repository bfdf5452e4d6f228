//! Which rooms a player can get to, and what keeps the others out of reach.

use std::collections::VecDeque;
use std::mem;

use hashbrown::HashMap;

use super::states::StateGraph;
use super::{CheckFinding, UNREACHABLE_ROOM};
use crate::findings::Findings;
use crate::game::{Blocked, State};
use crate::level::{Direction, KeyId, Level, Pathway, RoomId};

/// Why no goal can be reached.
#[derive(Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// No walk arrives at `door` with `key`. `within_reach` tells whether any walk gets the key.
    Lock {
        door: Pathway,
        key: KeyId,
        key_room: RoomId,
        within_reach: bool,
    },
    /// Even with every lock open, no path leads there.
    Gap { goal: RoomId },
}

/// A room that is not in it is out of reach for certain.
pub(super) struct Reach(Vec<bool>);

impl Reach {
    pub(super) fn of(level: &Level, graph: &StateGraph) -> Self {
        if !graph.is_complete {
            return Self::at_best(level, graph.states[0]);
        }
        let mut reached = vec![false; level.rooms().len()];
        for state in &graph.states {
            reached[state.room.index()] = true;
        }
        Self(reached)
    }

    /// As if every key that was ever found were held everywhere, which takes no search of states.
    fn at_best(level: &Level, from: State) -> Self {
        let mut reached = vec![false; level.rooms().len()];
        reached[from.room.index()] = true;
        let (mut keys, mut pending, mut at_locks) = (from.keys, vec![from.room], Vec::new());
        while let Some(room) = pending.pop() {
            for direction in Direction::ALL {
                match (State { room, keys }).step(level, direction) {
                    Ok(next) if !mem::replace(&mut reached[next.room.index()], true) => {
                        pending.push(next.room);
                        keys = next.keys;
                    }
                    Err(Blocked::Locked(key)) => at_locks.push((room, key)),
                    _ => {}
                }
            }
            if pending.is_empty() {
                let opened = at_locks.extract_if(.., |&mut (_, key)| keys.contains(key));
                pending.extend(opened.map(|(room, _)| room));
            }
        }
        Self(reached)
    }

    fn contains(&self, room: RoomId) -> bool {
        self.0[room.index()]
    }

    /// The paths that lead out of reach: each is locked, or leaves a goal.
    fn border<'a>(&'a self, level: &'a Level) -> impl Iterator<Item = Pathway> + 'a {
        level
            .paths()
            .filter(|path| self.contains(path.from) && !self.contains(path.to))
    }

    /// `None` if the level has no goal, or one is in reach.
    pub(super) fn obstacle(&self, level: &Level) -> Option<Obstacle> {
        if level.goals().any(|goal| self.contains(goal)) {
            return None;
        }
        let goal = level.goals().next()?;
        let mut seen = self.0.clone();
        let mut pending: VecDeque<_> = self.border(level).map(|door| (door, door.to)).collect();
        while let Some((door, room)) = pending.pop_front() {
            if mem::replace(&mut seen[room.index()], true) {
                continue;
            }
            if let Some(key) = door.lock.filter(|_| level.is_goal(room)) {
                let holders = level
                    .rooms()
                    .filter(|&room| level.keys_in(room).contains(key));
                let key_room = holders.min_by_key(|&room| !self.contains(room))?;
                let within_reach = self.contains(key_room);
                return Some(Obstacle::Lock {
                    door,
                    key,
                    key_room,
                    within_reach,
                });
            }
            pending.extend(level.paths_from(room).map(|path| (door, path.to)));
        }
        Some(Obstacle::Gap { goal })
    }

    /// One finding for each group of unreachable rooms that paths join.
    pub(super) fn report_unreachable(&self, level: &Level, findings: &mut Findings<CheckFinding>) {
        let mut groups = Groups((0..level.rooms().len() as u32).collect());
        for path in level
            .paths()
            .filter(|path| !self.contains(path.from) && !self.contains(path.to))
        {
            groups.join(path.from, path.to);
        }
        let mut places = HashMap::new();
        for room in level.rooms().filter(|&room| !self.contains(room)) {
            let (leader, place) = (groups.leader(room), findings.kept.len());
            if leader == room.index() {
                findings.push_with(UNREACHABLE_ROOM, || {
                    places.insert(leader, place);
                    CheckFinding::Unreachable {
                        rooms: Vec::new(),
                        way_in: None,
                    }
                });
            }
            if let Some(CheckFinding::Unreachable { rooms, .. }) =
                places.get(&leader).map(|&place| &mut findings.kept[place])
            {
                rooms.push(room);
            }
        }
        for path in self.border(level) {
            if let Some(CheckFinding::Unreachable { way_in, .. }) = places
                .get(&groups.leader(path.to))
                .map(|&place| &mut findings.kept[place])
            {
                way_in.get_or_insert(path);
            }
        }
    }
}

/// Union-find, in which a group's leader is its first room.
struct Groups(Vec<u32>);

impl Groups {
    fn leader(&mut self, room: RoomId) -> usize {
        let mut member = room.index();
        while self.0[member] as usize != member {
            self.0[member] = self.0[self.0[member] as usize];
            member = self.0[member] as usize;
        }
        member
    }

    fn join(&mut self, one: RoomId, other: RoomId) {
        let (one, other) = (self.leader(one), self.leader(other));
        self.0[one.max(other)] = one.min(other) as u32;
    }
}
