//! The checker's warnings: paths of no return, and rooms that no walk gets to.

use std::collections::{HashMap, HashSet};

use super::reach::Reach;
use super::states::StateGraph;
use super::{CheckFinding, KeyChange, Loss, UNREACHABLE_ROOM};
use crate::findings::Findings;
use crate::game::State;
use crate::level::{KeySet, Level, RoomId};

/// Makes one finding for each path after which a player cannot win, or cannot get back, the
/// nearest first. A path into a room that loses is not one of them, because its author meant it.
pub(super) fn report_traps(
    level: &Level,
    graph: &StateGraph,
    loss: Loss,
    findings: &mut Findings<CheckFinding>,
) {
    let is_home = |state: State| match loss {
        Loss::TheWin => state.has_won(level),
        Loss::TheWayBack => state.room == level.start(),
    };
    let is_safe = graph.can_reach_through(|_| true, is_home);
    let mut reported = HashSet::new();
    let mut described = vec![false; graph.states.len()];
    let fatal_moves = graph
        .moves()
        .filter(|&(from, _, to)| is_safe[from] && !is_safe[to]);
    for (safe, direction, stuck) in fatal_moves {
        let before = graph.states[safe];
        if let Some(path) = level.path(before.room, direction)
            && !level.is_deadly(path.to)
            && reported.insert((before.room, direction))
        {
            findings.push_with(loss.category(), || {
                let mut moves = graph.route_to(safe);
                moves.push(direction);
                CheckFinding::Trap {
                    loss,
                    path,
                    key_change: key_change(level, before.keys, graph.states[stuck].keys),
                    moves,
                    rooms: rooms_from(level, graph, stuck, &mut described),
                }
            });
        }
    }
}

fn key_change(level: &Level, before: KeySet, after: KeySet) -> Option<KeyChange> {
    let lost = before.without(after);
    let found = after.without(before);
    level.paths().find_map(|path| {
        let key = path.key()?;
        match path.bar() {
            Some(_) => found.contains(key).then_some(KeyChange::Found(key)),
            None => lost.contains(key).then_some(KeyChange::Lost(key)),
        }
    })
}

/// Gives the room of `first`, and then those beyond it that no earlier finding has named.
fn rooms_from(
    level: &Level,
    graph: &StateGraph,
    first: usize,
    described: &mut [bool],
) -> Vec<RoomId> {
    let mut rooms = Vec::new();
    let mut named = HashSet::new();
    let mut pending = vec![first];
    described[first] = true;
    while let Some(number) = pending.pop() {
        let room = graph.states[number].room;
        if !level.is_deadly(room) && named.insert(room) {
            rooms.push(room);
        }
        for (_, next) in graph.moves_from(number) {
            if !described[next] {
                described[next] = true;
                pending.push(next);
            }
        }
    }
    rooms
}

/// Makes one finding for each group of rooms that are out of reach, and that paths join.
pub(super) fn report_unreachable(
    level: &Level,
    reach: &Reach<'_>,
    findings: &mut Findings<CheckFinding>,
) {
    let mut groups = Groups::of_single_rooms(level);
    for path in level.paths() {
        if !reach.contains(path.from) && !reach.contains(path.to) {
            groups.join(path.from, path.to);
        }
    }
    // The place of each group's finding, for the groups whose findings are kept.
    let mut places = HashMap::new();
    for room in level.rooms().filter(|&room| !reach.contains(room)) {
        let leader = groups.leader(room);
        if leader == room.index() {
            let place = findings.kept.len();
            findings.push_with(UNREACHABLE_ROOM, || {
                places.insert(leader, place);
                CheckFinding::Unreachable {
                    rooms: Vec::new(),
                    way_in: None,
                }
            });
        }
        if let Some(&place) = places.get(&leader)
            && let CheckFinding::Unreachable { rooms, .. } = &mut findings.kept[place]
        {
            rooms.push(room);
        }
    }
    for path in reach.border() {
        if let Some(&place) = places.get(&groups.leader(path.to))
            && let CheckFinding::Unreachable { way_in, .. } = &mut findings.kept[place]
        {
            way_in.get_or_insert(path);
        }
    }
}

/// A union-find structure, in which a group's leader is its first room.
struct Groups {
    parents: Vec<u32>,
}

impl Groups {
    fn of_single_rooms(level: &Level) -> Self {
        Self {
            parents: (0..level.rooms().len() as u32).collect(),
        }
    }

    fn leader(&mut self, room: RoomId) -> usize {
        let mut member = room.index();
        while self.parents[member] as usize != member {
            let grandparent = self.parents[self.parents[member] as usize];
            self.parents[member] = grandparent;
            member = grandparent as usize;
        }
        member
    }

    fn join(&mut self, one: RoomId, other: RoomId) {
        let one = self.leader(one);
        let other = self.leader(other);
        self.parents[one.max(other)] = one.min(other) as u32;
    }
}
