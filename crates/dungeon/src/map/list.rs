//! The map in sentences, for screen readers.

use std::fmt::{self, Display, Formatter};

use term_util::wrap;

use super::wording::{has_text, where_it_leads};
use crate::level::{KeySet, Level, MOST_KEYS, Pathway, RoomId};
use crate::wording::{counted, listed};

pub struct ListMap<'a> {
    pub level: &'a Level,
    /// A longer sentence goes on in the next line.
    pub width: Option<usize>,
}

impl Display for ListMap<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let level = self.level;
        if let Some(title) = level.title() {
            self.say(out, title)?;
        }
        let opening = format!(
            "The level has {} and {}. It starts in {}.",
            counted(level.rooms().len(), "room"),
            counted(level.paths().count(), "path"),
            level.name(level.start())
        );
        self.say(out, &opening)?;
        if level.is_puzzle() {
            self.say(out, "It is a puzzle.")?;
        }
        for room in level.rooms() {
            writeln!(out)?;
            for sentence in about_room(level, room) {
                self.say(out, &sentence)?;
            }
        }
        Ok(())
    }
}

impl ListMap<'_> {
    fn say(&self, out: &mut Formatter<'_>, sentence: &str) -> fmt::Result {
        match self.width {
            Some(width) => wrap(sentence, width).try_for_each(|line| writeln!(out, "{line}")),
            None => writeln!(out, "{sentence}"),
        }
    }
}

fn about_room(level: &Level, room: RoomId) -> Vec<String> {
    let name = level.name(room);
    let mut sentences = vec![match level.paths_from(room).count() {
        0 => format!("{name} has no exits."),
        exits => format!("{name} has {}.", counted(exits, "exit")),
    }];
    if level.is_goal(room) {
        sentences.push("It is a goal.".to_owned());
    }
    if level.is_deadly(room) {
        sentences.push("Entering it loses the game.".to_owned());
    }
    if !level.keys_in(room).is_empty() {
        let keys = keys_in_full(level, level.keys_in(room));
        sentences.push(format!("It holds the {keys}."));
    }
    if !level.drops_in(room).is_empty() {
        let keys = keys_in_full(level, level.drops_in(room));
        sentences.push(format!("Entering it takes away the {keys}."));
    }
    sentences.extend(level.paths_from(room).map(|path| about_path(level, path)));
    sentences
}

/// Gives `key BRASS`, or `keys TIN and IRON`.
fn keys_in_full(level: &Level, keys: KeySet) -> String {
    let names: Vec<&str> = level.key_names(keys).collect();
    match names[..] {
        [name] => format!("key {name}"),
        _ => format!("keys {}", listed(names.iter(), MOST_KEYS)),
    }
}

fn about_path(level: &Level, path: Pathway) -> String {
    let way_back = match level.paths_from(path.to).find(|back| back.to == path.from) {
        _ if path.to == path.from => ", the same room".to_owned(),
        _ if level.way_back(path).is_some() => String::new(),
        Some(back) => format!(", and the way back is {}", back.direction),
        None => ", one way".to_owned(),
    };
    let text = if has_text(level, path) {
        " It has a text."
    } else {
        ""
    };
    format!("{}{way_back}.{text}", where_it_leads(level, path))
}
