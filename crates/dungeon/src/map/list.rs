//! The map in sentences, for screen readers.

use std::fmt::{self, Display, Formatter};

use crate::level::{Level, MOST_KEYS, Pathway};
use crate::phrases::{counted, listed};

pub struct ListMap<'a>(pub &'a Level);

impl Display for ListMap<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write(out, self.0)
    }
}

fn write(out: &mut Formatter<'_>, level: &Level) -> fmt::Result {
    let (rooms, paths) = (
        counted(level.rooms().len(), "room"),
        counted(level.paths().count(), "path"),
    );
    writeln!(
        out,
        "The level has {rooms} and {paths}. It starts in {}.",
        level.name(level.start())
    )?;
    for room in level.rooms() {
        let name = level.name(room);
        match level.paths_from(room).count() {
            0 => writeln!(out, "\n{name} has no exits.")?,
            exits => writeln!(out, "\n{name} has {}.", counted(exits, "exit"))?,
        }
        if level.is_goal(room) {
            writeln!(out, "It is a goal.")?;
        }
        let keys: Vec<&str> = level.key_names(level.keys_in(room)).collect();
        if !keys.is_empty() {
            let noun = if keys.len() == 1 { "key" } else { "keys" };
            writeln!(
                out,
                "It holds the {noun} {}.",
                listed(keys.iter(), MOST_KEYS)
            )?;
        }
        for path in level.paths_from(room) {
            write!(out, "{} leads to {}", path.direction, level.name(path.to))?;
            if let Some(key) = path.lock {
                write!(out, ", needs the key {}", level.key_name(key))?;
            }
            write_way_back(out, level, path)?;
        }
    }
    Ok(())
}

fn write_way_back(out: &mut Formatter<'_>, level: &Level, path: Pathway) -> fmt::Result {
    match level.paths_from(path.to).find(|back| back.to == path.from) {
        _ if path.to == path.from => writeln!(out, ", the same room."),
        _ if level.way_back(path).is_some() => writeln!(out, "."),
        Some(back) => writeln!(out, ", and the way back is {}.", back.direction),
        None => writeln!(out, ", one way."),
    }
}
