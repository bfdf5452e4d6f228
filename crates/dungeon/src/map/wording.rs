//! The words that several formats of map share.

use super::signs::Sign;
use crate::level::{Condition, Guard, Level, Pathway, RoomId, Text};

/// Gives a clause such as `EAST leads to VAULT, needs the key BRASS`.
pub(super) fn where_it_leads(level: &Level, path: Pathway) -> String {
    let guard = path.guard.map_or_else(String::new, |guard| {
        let key = format!("the key {}", level.key_name(guard.key()));
        format!(", {}", Sign::Guard(guard).meaning(&key))
    });
    format!("{} leads to {}{guard}", path.direction, level.name(path.to))
}

pub(super) fn has_text(level: &Level, path: Pathway) -> bool {
    !level.path_text(path).passages().is_empty()
}

pub(super) fn guard_label(level: &Level, guard: Guard) -> String {
    Sign::Guard(guard).meaning(level.key_name(guard.key()))
}

/// Gives the room's name and all that a player may read there.
pub(super) fn room_tooltip(level: &Level, room: RoomId) -> String {
    let mut lines = vec![level.name(room).to_owned()];
    lines.extend(in_full(level, level.text(room)));
    for key in level.drops_in(room).iter() {
        if let Some(text) = in_full(level, level.drop_text(room, key)) {
            lines.push(format!("On losing {}: {text}", level.key_name(key)));
        }
    }
    for key in level.keys_in(room).iter() {
        if let Some(text) = in_full(level, level.key_text(room, key)) {
            lines.push(format!("On finding {}: {text}", level.key_name(key)));
        }
    }
    lines.join("\n")
}

/// Says where each path leads, and all that a player may read on it.
pub(super) fn paths_tooltip(level: &Level, paths: impl IntoIterator<Item = Pathway>) -> String {
    let mut lines = Vec::new();
    for path in paths {
        let clause = where_it_leads(level, path);
        lines.push(format!("From {}, {clause}.", level.name(path.from)));
        if let Some(text) = in_full(level, level.path_text(path)) {
            lines.push(format!("On the way: {text}"));
        }
        if let Some(text) = in_full(level, level.guard_text(path)) {
            lines.push(format!("While it is shut: {text}"));
        }
    }
    lines.join("\n")
}

/// Gives every passage of a text. One that depends on a key has its own line, which says so.
pub(super) fn in_full(level: &Level, text: &Text) -> Option<String> {
    let mut whole = String::new();
    let mut last_condition = None;
    for passage in text.passages() {
        let goes_on = passage.condition == last_condition && !whole.ends_with('\n');
        if !whole.is_empty() {
            whole.push(if goes_on && !passage.words.is_empty() {
                ' '
            } else {
                '\n'
            });
        }
        match passage.condition {
            _ if passage.words.is_empty() || goes_on => {}
            Some(Condition::With(key)) => whole += &format!("With {}: ", level.key_name(key)),
            Some(Condition::Without(key)) => whole += &format!("Without {}: ", level.key_name(key)),
            None => {}
        }
        whole += &passage.words;
        last_condition = passage.condition;
    }
    Some(whole.trim_end().to_owned()).filter(|whole| !whole.is_empty())
}
