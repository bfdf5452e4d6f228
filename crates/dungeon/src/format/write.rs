//! Prints a level as a file that reads back as the same level.

use std::fmt;

use crate::level::{Condition, Ending, Guard, Level, Pathway, Text};

/// The level's names must be single words, as a room list needs.
///
/// Generated levels are printed here, and a seed gives the same bytes in every release. So the
/// order and spacing of the list, keys, goals and paths may never change.
pub fn write(out: &mut impl fmt::Write, level: &Level) -> fmt::Result {
    if let Some(title) = level.title() {
        writeln!(out, "> TITLE > {title}")?;
    }
    if level.is_puzzle() {
        writeln!(out, "> PUZZLE")?;
    }
    for passage in level.intro().passages() {
        writeln!(out, "> INTRO > {}", passage.words)?;
    }
    let names: Vec<&str> = level.rooms().map(|room| level.name(room)).collect();
    writeln!(out, "{}\n", names.join(" "))?;
    for key in level.keys() {
        for room in level.rooms_with(key) {
            let line = format!("{} > KEY > {}", level.name(room), level.key_name(key));
            writeln!(out, "{line}")?;
            write_text(out, level, &line, level.key_text(room, key))?;
        }
    }
    for room in level.rooms() {
        for key in level.drops_in(room).iter() {
            let line = format!("{} > DROP > {}", level.name(room), level.key_name(key));
            writeln!(out, "{line}")?;
            write_text(out, level, &line, level.drop_text(room, key))?;
        }
    }
    for room in level.rooms() {
        match level.ending(room) {
            Some(Ending::Win) => writeln!(out, "{} > GOAL", level.name(room))?,
            Some(Ending::Lose) => writeln!(out, "{} > LOSE", level.name(room))?,
            None => {}
        }
    }
    writeln!(out)?;
    for room in level.rooms() {
        write_text(out, level, level.name(room), level.text(room))?;
        for path in level.paths_from(room) {
            write_path(out, level, path)?;
        }
    }
    Ok(())
}

fn write_path(out: &mut impl fmt::Write, level: &Level, path: Pathway) -> fmt::Result {
    let (from, to) = (level.name(path.from), level.name(path.to));
    let plain = format!("{from} > {} > {to}", path.direction);
    let line = match path.guard {
        Some(Guard::Lock(key)) => &format!("{plain} > NEEDS > {}", level.key_name(key)),
        Some(Guard::Secret(key)) => &format!("{plain} > SECRET > {}", level.key_name(key)),
        Some(Guard::Bar(key)) => &format!("{plain} > UNLESS > {}", level.key_name(key)),
        None => &plain,
    };
    writeln!(out, "{line}")?;
    write_text(out, level, line, level.guard_text(path))?;
    write_text(out, level, &plain, level.path_text(path))
}

/// Writes a line for each passage. Each begins with `subject`, which says what the text is of.
fn write_text(out: &mut impl fmt::Write, level: &Level, subject: &str, text: &Text) -> fmt::Result {
    for passage in text.passages() {
        write!(out, "{subject}")?;
        match passage.condition {
            Some(Condition::With(key)) => write!(out, " > WITH > {}", level.key_name(key))?,
            Some(Condition::Without(key)) => write!(out, " > WITHOUT > {}", level.key_name(key))?,
            None => {}
        }
        writeln!(out, " > TEXT > {}", passage.words)?;
    }
    Ok(())
}
