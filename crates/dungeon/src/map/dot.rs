//! The map as a Graphviz digraph.

use std::fmt::{self, Display, Formatter};

use crate::level::Level;

/// In characters. Graphviz refuses a long string, and cannot lay out a very wide node.
const LONGEST_ROW: usize = 200;

pub struct DotMap<'a>(pub &'a Level);

impl Display for DotMap<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write(out, self.0)
    }
}

fn write(out: &mut Formatter<'_>, level: &Level) -> fmt::Result {
    writeln!(out, "digraph level {{\n  node [shape=box];")?;
    // Nodes are numbered, so that no name can be taken for a keyword or a port.
    for room in level.rooms() {
        write!(
            out,
            "  r{} [label=\"{}",
            room.index(),
            Escaped(level.name(room))
        )?;
        for key in level.key_names(level.keys_in(room)) {
            write!(out, "\\nkey {}", Escaped(key))?;
        }
        write!(out, "\"")?;
        match (room == level.start(), level.is_goal(room)) {
            (true, true) => write!(out, ", xlabel=\"start, GOAL\", style=bold, peripheries=2")?,
            (true, false) => write!(out, ", xlabel=\"start\", style=bold")?,
            (false, true) => write!(out, ", xlabel=\"GOAL\", peripheries=2")?,
            (false, false) => {}
        }
        writeln!(out, "];")?;
    }
    for path in level.paths() {
        write!(
            out,
            "  r{} -> r{} [label=\"{}",
            path.from.index(),
            path.to.index(),
            path.direction
        )?;
        match path.lock {
            Some(key) => writeln!(
                out,
                "\\nneeds {}\", style=dashed];",
                Escaped(level.key_name(key))
            )?,
            None => writeln!(out, "\"];")?,
        }
    }
    writeln!(out, "}}")
}

/// Text for the inside of a quoted label.
struct Escaped<'a>(&'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (count, character) in self.0.chars().enumerate() {
            if count > 0 && count % LONGEST_ROW == 0 {
                out.write_str("\\n\" + \"")?;
            }
            match character {
                '"' | '\\' => write!(out, "\\{character}")?,
                // Labels may hold HTML entities.
                '&' => out.write_str("&amp;")?,
                _ => fmt::Write::write_char(out, character)?,
            }
        }
        Ok(())
    }
}
