//! Points of no return: the paths after which a player cannot win, or cannot get back.

use std::mem;

use hashbrown::HashSet;

use super::states::StateGraph;
use super::{CheckFinding, Loss};
use crate::findings::Findings;
use crate::game::State;
use crate::level::{Level, RoomId};

/// One finding for each such path, the nearest first. `graph` is complete.
pub(super) fn report(
    level: &Level,
    graph: &StateGraph,
    loss: Loss,
    findings: &mut Findings<CheckFinding>,
) {
    let is_safe = graph.can_reach(|state: State| match loss {
        Loss::TheWin => state.has_won(level),
        Loss::TheWayBack => state.room == level.start(),
    });
    let mut reported = HashSet::new();
    let mut described = vec![false; graph.states.len()];
    for safe in (0..graph.states.len()).filter(|&number| is_safe[number]) {
        for (direction, lost) in graph.moves_from(safe).filter(|&(_, next)| !is_safe[next]) {
            let from = graph.states[safe].room;
            if let Some(path) = level.path(from, direction)
                && reported.insert((from, direction))
            {
                findings.push_with(loss.category(), || {
                    let mut moves = graph.route_to(safe);
                    moves.push(direction);
                    CheckFinding::Trap {
                        loss,
                        path,
                        moves,
                        rooms: rooms_from(graph, lost, &mut described),
                    }
                });
            }
        }
    }
}

/// The room of `first`, then those beyond it that no earlier finding has named.
fn rooms_from(graph: &StateGraph, first: usize, described: &mut [bool]) -> Vec<RoomId> {
    let (mut rooms, mut named) = (Vec::new(), HashSet::new());
    let mut pending = vec![first];
    described[first] = true;
    while let Some(number) = pending.pop() {
        let room = graph.states[number].room;
        if named.insert(room) {
            rooms.push(room);
        }
        let beyond = graph.moves_from(number).map(|(_, next)| next);
        pending.extend(beyond.filter(|&next| !mem::replace(&mut described[next], true)));
    }
    rooms
}
