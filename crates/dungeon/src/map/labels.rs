//! The words on a map. Long ones are cut, and numbered so that no two become alike.

use std::borrow::Cow;

use term_util::{cut, width};

use crate::level::{Direction, KeyId, KeySet, Level, Pathway, RoomId};

const WIDEST_LABEL: usize = 28;

pub(super) fn room(level: &Level, room: RoomId) -> Cow<'_, str> {
    shortened(level.name(room), || room.index() + 1)
}

fn key(level: &Level, key: KeyId) -> Cow<'_, str> {
    shortened(level.key_name(key), || key.index() + 1)
}

/// The second line of a box: `start`, `GOAL` and the keys that lie there.
pub(super) fn marks(level: &Level, room: RoomId) -> String {
    let keys = level.keys_in(room);
    let keys = match (keys.iter().count(), key_list(level, keys)) {
        (0, _) => None,
        (1, Some(list)) => Some(format!("key {list}")),
        (_, Some(list)) => Some(format!("keys {list}")),
        (count, None) => Some(format!("{count} keys")),
    };
    let start = (room == level.start()).then_some("start");
    let goal = level.is_goal(room).then_some("GOAL");
    [start, goal, keys.as_deref()]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(", ")
}

/// `None` if it would be too wide for a box.
fn key_list(level: &Level, keys: KeySet) -> Option<String> {
    let list = keys
        .iter()
        .map(|each| key(level, each))
        .collect::<Vec<_>>()
        .join(" ");
    (width(&list) <= WIDEST_LABEL).then_some(list)
}

/// What stands at a door.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Door {
    Corridor,
    Reference,
    Untried,
}

/// Empty for an open corridor, which speaks for itself. No `Untried` label is wider than
/// the same door's other one, or than one column.
pub(super) fn door(level: &Level, path: Pathway, door: Door) -> String {
    let arrow = match path.direction {
        Direction::North => "↑",
        Direction::South => "↓",
        Direction::East => "→",
        Direction::West => "←",
    };
    let lock = path
        .lock
        .map(|lock| format!("[{}]", key(level, lock)))
        .unwrap_or_default();
    let name = || room(level, path.to);
    match (door, path.direction) {
        (Door::Corridor, _) if lock.is_empty() => lock,
        (Door::Corridor, Direction::West) => format!("{lock}{arrow}"),
        (Door::Corridor, _) => format!("{arrow}{lock}"),
        (Door::Untried, Direction::West) => format!("{lock}?"),
        (Door::Untried, _) => format!("?{lock}"),
        (Door::Reference, Direction::West) => format!("{} {lock}{arrow}", name()),
        (Door::Reference, _) => format!("{arrow}{lock} {}", name()),
    }
}

/// A sentence for each thing that the map had to cut short.
pub fn footnotes(level: &Level) -> Vec<String> {
    let all_keys = level
        .rooms()
        .map(|room| level.keys_in(room))
        .fold(KeySet::default(), KeySet::union);
    let rooms = level
        .rooms()
        .map(|each| ("Room", room(level, each), level.name(each)));
    let keys = all_keys
        .iter()
        .map(|each| ("Key", key(level, each), level.key_name(each)));
    let cut = rooms.chain(keys).filter(|(_, label, name)| label != name);
    let crowded = level
        .rooms()
        .filter(|&room| key_list(level, level.keys_in(room)).is_none());
    cut.map(|(kind, label, name)| format!("{kind} {label} is {name}"))
        .chain(crowded.map(|each| {
            let names: Vec<&str> = level.key_names(level.keys_in(each)).collect();
            format!("{} holds the keys {}", room(level, each), names.join(" "))
        }))
        .collect()
}

fn shortened(name: &str, number: impl FnOnce() -> usize) -> Cow<'_, str> {
    if cut(name, WIDEST_LABEL).len() == name.len() {
        return name.into();
    }
    let ending = format!("…{}", number());
    format!("{}{ending}", cut(name, WIDEST_LABEL - width(&ending))).into()
}
