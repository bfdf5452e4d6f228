//! Points of no return: the paths after which a player cannot win, or cannot get back.
//!
//! A path into a room that loses is not one of them, because its author meant it.

use hashbrown::HashSet;

use super::states::StateGraph;
use super::{CheckFinding, Loss};
use crate::findings::Findings;
use crate::game::State;
use crate::level::{Level, RoomId};

/// Makes one finding for each such path, the nearest first. The graph must be complete.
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
                && !level.is_deadly(path.to)
                && reported.insert((from, direction))
            {
                findings.push_with(loss.category(), || {
                    let mut moves = graph.route_to(safe);
                    moves.push(direction);
                    CheckFinding::Trap {
                        loss,
                        path,
                        moves,
                        rooms: rooms_from(level, graph, lost, &mut described),
                    }
                });
            }
        }
    }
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
