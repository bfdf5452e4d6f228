//! Prints a level as a file that reads back as the same level.

use std::fmt;

use crate::level::Level;

/// The level's names must be single words, as a room list needs.
///
/// Generated levels are printed here, and a seed gives the same bytes in every release. So the
/// order and spacing of the list, keys, goals and paths may never change.
pub fn write(out: &mut impl fmt::Write, level: &Level) -> fmt::Result {
    let names: Vec<&str> = level.rooms().map(|room| level.name(room)).collect();
    writeln!(out, "{}\n", names.join(" "))?;
    for key in level.keys() {
        for room in level.rooms_with(key) {
            writeln!(out, "{} > KEY > {}", level.name(room), level.key_name(key))?;
        }
    }
    for goal in level.goals() {
        writeln!(out, "{} > GOAL", level.name(goal))?;
    }
    writeln!(out)?;
    for room in level.rooms() {
        let name = level.name(room);
        for passage in level.text(room).passages() {
            writeln!(out, "{name} > TEXT > {}", passage.words)?;
        }
        for path in level.paths_from(room) {
            write!(out, "{name} > {} > {}", path.direction, level.name(path.to))?;
            if let Some(key) = path.lock {
                write!(out, " > NEEDS > {}", level.key_name(key))?;
            }
            writeln!(out)?;
        }
    }
    Ok(())
}
