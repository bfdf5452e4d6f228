//! The words that several formats of map share.

use crate::level::{Ending, Level, MOST_KEYS, Pathway, RoomId};
use crate::wording::listed;

/// Gives `start` for the first room, and `GOAL` or `LOSE` for one that ends the game.
pub(super) fn roles(level: &Level, room: RoomId) -> impl Iterator<Item = &'static str> {
    let start = (room == level.start()).then_some("start");
    let ending = level.ending(room).map(|ending| match ending {
        Ending::Win => "GOAL",
        Ending::Lose => "LOSE",
    });
    start.into_iter().chain(ending)
}

/// Names every key that lies in a room, as in `keys TIN and IRON`. It is empty if there are none.
pub(super) fn keys_in_full(level: &Level, room: RoomId) -> String {
    let keys: Vec<&str> = level.key_names(level.keys_in(room)).collect();
    match keys[..] {
        [] => String::new(),
        [key] => format!("key {key}"),
        _ => format!("keys {}", listed(keys.iter(), MOST_KEYS)),
    }
}

/// Gives a clause such as `EAST leads to VAULT, needs the key BRASS`.
pub(super) fn where_it_leads(level: &Level, path: Pathway) -> String {
    let mut clause = format!("{} leads to {}", path.direction, level.name(path.to));
    if let Some(key) = path.lock() {
        clause += &format!(", needs the key {}", level.key_name(key));
    }
    if let Some(key) = path.secret() {
        clause += &format!(", is secret without the key {}", level.key_name(key));
    }
    clause
}

/// Says whether the straight way back has the same lock or secret, so that one label serves both.
pub(super) fn is_guarded_both_ways(level: &Level, path: Pathway) -> bool {
    let is_alike = |back: Pathway| back.lock() == path.lock() && back.secret() == path.secret();
    path.key().is_some() && level.way_back(path).is_some_and(is_alike)
}
