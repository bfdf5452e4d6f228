//! Where paths lead, whatever their guards.

use std::collections::VecDeque;
use std::iter;

use crate::level::{Level, Pathway, RoomId};

/// Paths that follow on from each other.
#[derive(Clone, Copy)]
pub(super) struct Chain {
    pub first: Pathway,
    pub end: RoomId,
}

/// Gives a shortest chain of allowed paths from `rooms` to each other room, the nearest first.
pub(super) fn from(
    level: &Level,
    rooms: impl IntoIterator<Item = RoomId>,
    is_allowed: impl Fn(Pathway) -> bool,
) -> impl Iterator<Item = Chain> {
    let mut seen = vec![false; level.rooms().len()];
    for room in rooms {
        seen[room.index()] = true;
    }
    let ways_out = level
        .paths()
        .filter(|&path| seen[path.from.index()] && is_allowed(path));
    let mut pending: VecDeque<Chain> = ways_out
        .map(|first| Chain {
            first,
            end: first.to,
        })
        .collect();
    iter::from_fn(move || {
        let chain = iter::from_fn(|| pending.pop_front()).find(|chain| !seen[chain.end.index()])?;
        seen[chain.end.index()] = true;
        let onward = level.paths_from(chain.end).filter(|&path| is_allowed(path));
        pending.extend(onward.map(|path| Chain {
            end: path.to,
            ..chain
        }));
        Some(chain)
    })
}
