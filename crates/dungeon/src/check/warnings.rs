//! The checker's warnings: paths of no return, and rooms that no walk gets to.

use std::collections::HashSet;

use super::reach::Reach;
use super::states::StateGraph;
use super::{CheckFinding, Door, KeyTrouble, Loss, UNREACHABLE_ROOM};
use crate::findings::Findings;
use crate::game::State;
use crate::level::{Condition, Guard, KeySet, Level, Pathway, RoomId};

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
                let beyond = states_from(graph, stuck, &mut vec![false; is_safe.len()]);
                let is_undone =
                    |it: Condition| it.is_met_by(before.keys) && !it.is_met_by(beyond[0].keys);
                let key_trouble =
                    left_behind(level, graph, &is_safe, path, &beyond).or_else(|| {
                        shut_door(level, graph, &beyond, is_undone).map(KeyTrouble::Undone)
                    });
                CheckFinding::Trap {
                    loss,
                    path,
                    key_trouble,
                    moves,
                    rooms: rooms_from(level, graph, stuck, &mut described),
                }
            });
        }
    }
}

/// `beyond` are the states that the player can still get to after `step`, from the first on.
fn left_behind(
    level: &Level,
    graph: &StateGraph,
    is_safe: &[bool],
    step: Pathway,
    beyond: &[State],
) -> Option<KeyTrouble> {
    let safe_states = || (0..is_safe.len()).filter(|&number| is_safe[number]);
    // These are the keys of each player for whom the same step is safe.
    let safe_keys: Vec<KeySet> = safe_states()
        .filter(|&number| graph.states[number].room == step.from)
        .filter_map(|number| graph.moves_from(number).find(|it| it.0 == step.direction))
        .filter_map(|(_, after)| is_safe[after].then_some(graph.states[after].keys))
        .collect();
    let needed = safe_keys.iter().copied().reduce(KeySet::intersection)?;
    let has_more = |keys: &KeySet| beyond[0].keys.without(*keys).is_empty();
    let enough = safe_keys.into_iter().find(has_more)?;
    let in_reach = beyond.iter().map(|it| it.keys).reduce(KeySet::union)?;
    let door = [needed, enough].into_iter().find_map(|keys| {
        let missing = keys.without(in_reach);
        shut_door(level, graph, beyond, |it| missing.contains(it.key()))
    })?;
    let key = door.condition.key();
    let mut rooms = safe_states().map(|number| graph.states[number].room);
    Some(KeyTrouble::LeftBehind {
        door,
        room: rooms.find(|&room| level.keys_in(room).contains(key))?,
        is_always_needed: needed.contains(key),
    })
}

/// The first door with a wanted condition that stops a player in one of these states.
fn shut_door(
    level: &Level,
    graph: &StateGraph,
    states: &[State],
    is_wanted: impl Fn(Condition) -> bool,
) -> Option<Door> {
    let mut playing = states.iter().filter(|state| state.ending(level).is_none());
    let path = playing.find_map(|state| {
        let stops = |guard: Guard| !guard.admits(state.keys) && is_wanted(guard.condition());
        level
            .paths_from(state.room)
            .find(|path| path.guard.is_some_and(stops))
    })?;
    Door::on(path, graph)
}

/// Gives the room of `first`, and then those beyond it that no earlier finding has named.
fn rooms_from(
    level: &Level,
    graph: &StateGraph,
    first: usize,
    described: &mut [bool],
) -> Vec<RoomId> {
    let mut named = HashSet::new();
    let states = states_from(graph, first, described).into_iter();
    states
        .map(|state| state.room)
        .filter(|&room| !level.is_deadly(room) && named.insert(room))
        .collect()
}

/// Gives the state of the number `first`, and then those beyond it that have not been seen.
fn states_from(graph: &StateGraph, first: usize, seen: &mut [bool]) -> Vec<State> {
    let mut states = Vec::new();
    let mut pending = vec![first];
    seen[first] = true;
    while let Some(number) = pending.pop() {
        states.push(graph.states[number]);
        for (_, next) in graph.moves_from(number) {
            if !seen[next] {
                seen[next] = true;
                pending.push(next);
            }
        }
    }
    states
}

/// Makes one finding for each group of rooms that are out of reach, and that paths join.
pub(super) fn report_unreachable(
    level: &Level,
    reach: &Reach<'_>,
    findings: &mut Findings<CheckFinding>,
) {
    let mut groups = Groups {
        parents: level.rooms().collect(),
    };
    for path in level.paths() {
        if !reach.contains(path.from) && !reach.contains(path.to) {
            groups.join(path.from, path.to);
        }
    }
    let unreached = level.rooms().filter(|&room| !reach.contains(room));
    let members: Vec<_> = unreached.map(|room| (room, groups.leader(room))).collect();
    let border: Vec<_> = reach.border().collect();
    for &(_, leader) in members.iter().filter(|(room, leader)| room == leader) {
        findings.push_with(UNREACHABLE_ROOM, || {
            let group = members.iter().filter(|&&(_, other)| other == leader);
            let leads_in = |path: &Pathway| groups.leader(path.to) == leader;
            CheckFinding::Unreachable {
                rooms: group.map(|&(room, _)| room).collect(),
                way_in: border.iter().copied().find(leads_in),
            }
        });
    }
}

/// A union-find structure, in which a group's leader is its first room.
struct Groups {
    parents: Vec<RoomId>,
}

impl Groups {
    fn leader(&mut self, mut room: RoomId) -> RoomId {
        while self.parents[room.index()] != room {
            let parent = self.parents[room.index()];
            let grandparent = self.parents[parent.index()];
            self.parents[room.index()] = grandparent;
            room = grandparent;
        }
        room
    }

    fn join(&mut self, one: RoomId, other: RoomId) {
        let (one, other) = (self.leader(one), self.leader(other));
        self.parents[one.max(other).index()] = one.min(other);
    }
}
