//! Shortest ways from the player, over paths that they know and can open.

use std::collections::{HashMap, VecDeque};

use crate::game::{Session, State};
use crate::level::{Direction, Pathway, RoomId};
use crate::map::{Knowledge, KnownMap};

pub(super) fn route_to(
    session: &Session<'_>,
    map: &KnownMap<'_>,
    room: RoomId,
) -> Option<Vec<Direction>> {
    let (route, ()) = search(session, map, |state| (state.room == room).then_some(()))?;
    Some(route)
}

/// Gives the way to the nearest exit that is open and untried, and that exit's direction.
pub(super) fn route_to_unexplored(
    session: &Session<'_>,
    map: &KnownMap<'_>,
) -> Option<(Vec<Direction>, Direction)> {
    let level = session.level();
    search(session, map, |state| {
        let is_open = |path: Pathway| state.step(level, path.direction).is_ok();
        level
            .paths_from(state.room)
            .find(|&path| is_open(path) && map.knowledge(path) == Knowledge::Untried)
            .map(|path| path.direction)
    })
}

/// Searches breadth first until `look` finds something. Each room is entered once, so a key
/// that lies on the way is used, but no detour is made for one.
fn search<T>(
    session: &Session<'_>,
    map: &KnownMap<'_>,
    look: impl Fn(State) -> Option<T>,
) -> Option<(Vec<Direction>, T)> {
    let level = session.level();
    let mut entered_by = HashMap::from([(session.state().room, None)]);
    let mut pending = VecDeque::from([session.state()]);
    while let Some(state) = pending.pop_front() {
        if let Some(found) = look(state) {
            return Some((retrace(&entered_by, state.room), found));
        }
        for path in level.paths_from(state.room) {
            if map.knowledge(path) == Knowledge::Known
                && !entered_by.contains_key(&path.to)
                && let Ok(next) = state.step(level, path.direction)
            {
                entered_by.insert(path.to, Some(path));
                pending.push_back(next);
            }
        }
    }
    None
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
