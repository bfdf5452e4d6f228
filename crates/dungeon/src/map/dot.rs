//! The map as a Graphviz digraph, with a node for each room and an edge for each path.
//!
//! Graphviz knows no compass, so each node is given its place, and the `nop2` engine is told to
//! leave it there and draw the edges. A level that is too large for a picture gets no places, and
//! its edges are labelled with their directions instead.

use std::fmt::{self, Display, Formatter, Write};

use term_util::wrap;

use super::bands::{Bands, LeastSizes};
use super::check_size;
use super::layout::Layout;
use super::picture::{
    Caption, LINE_COLOURS, NAME_SIZE, NOTE_SIZE, captions, pairs, room_size, text_width,
};
use super::wording::{guard_label, paths_tooltip, room_tooltip};
use crate::level::{Direction, Ending, Guard, Level, Pathway, RoomId};

/// Graphviz's time to steer edges round the nodes grows with the cube of their number. Among more
/// than this, it is left to draw every edge straight.
const MOST_ROOMS_TO_STEER_ROUND: usize = 150;
/// In points, like every size here.
const LEAST_GAP: i64 = 64;
/// A guard's label leaves this much of its gap to the marks at the ends of the edge.
const SPACE_FOR_MARKS: i64 = 50;
const POINTS_PER_INCH: f64 = 72.0;
/// Graphviz refuses a long string, so one is joined from pieces of this many characters.
const LONGEST_PIECE: usize = 200;
/// Graphviz cannot place a node or an edge with a much wider label.
const WIDEST_LABEL: usize = 200;

pub struct DotMap<'a>(pub &'a Level);

impl Display for DotMap<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let level = self.0;
        writeln!(out, "digraph level {{")?;
        if let Some(title) = level.title() {
            // The blank line keeps the title clear of the rooms.
            let label = Quoted(&format!("{title}\n "));
            writeln!(out, "  graph [label={label}, labelloc=t, fontsize=24];")?;
        }
        match check_size(level) {
            Ok(()) => write_with_places(out, level)?,
            Err(_) => write_without_places(out, level)?,
        }
        writeln!(out, "}}")
    }
}

fn write_with_places(out: &mut Formatter<'_>, level: &Level) -> fmt::Result {
    let layout = Layout::of_level(level);
    let is_straight = |path: Pathway| layout.in_line(path.from, path.direction) == Some(path.to);
    let font = "fontname=Helvetica";
    writeln!(
        out,
        "  graph [layout=nop2, concentrate=true, pad=0.3, {font}];"
    )?;
    if level.rooms().len() <= MOST_ROOMS_TO_STEER_ROUND && !level.paths().all(is_straight) {
        writeln!(out, "  graph [splines=true, esep=\"+8\"];")?;
    }
    writeln!(
        out,
        "  node [shape=box, fixedsize=true, {font}, fontsize={NAME_SIZE}];"
    )?;
    writeln!(out, "  edge [dir=both, {font}, fontsize={NOTE_SIZE}];")?;
    write_placed_nodes(out, level, &layout)?;
    let mut colours = LINE_COLOURS.into_iter().cycle();
    for (path, back) in pairs(level) {
        let colour = if is_straight(path) && back.is_none_or(is_straight) {
            None
        } else {
            colours.next()
        };
        write_line(out, level, path, back, colour)?;
    }
    Ok(())
}

fn write_without_places(out: &mut Formatter<'_>, level: &Level) -> fmt::Result {
    writeln!(out, "  node [shape=box];")?;
    for room in level.rooms() {
        start_node(out, level, room)?;
        writeln!(out, "];")?;
    }
    for path in level.paths() {
        start_edge(out, path)?;
        let mut label = path.direction.to_string();
        if let Some(guard) = path.guard {
            label = folded(&format!("{label}\n{}", guard_label(level, guard)));
            write!(out, ", style={}", style_of(guard))?;
        }
        writeln!(out, ", label={}];", Quoted(&label))?;
    }
    Ok(())
}

/// Nodes are numbered, so that no name can be taken for a keyword or a port.
fn start_node(out: &mut Formatter<'_>, level: &Level, room: RoomId) -> fmt::Result {
    let line = |caption: &Caption<'_>| folded(&caption.words(level));
    let lines: Vec<String> = captions(level, room).iter().map(line).collect();
    write!(
        out,
        "  r{} [label={}",
        room.index(),
        Quoted(&lines.join("\n"))
    )?;
    if room == level.start() {
        write!(out, ", style=bold")?;
    }
    match level.ending(room) {
        Some(Ending::Win) => write!(out, ", peripheries=2"),
        Some(Ending::Lose) => write!(out, ", color=firebrick, fontcolor=firebrick"),
        None => Ok(()),
    }
}

fn write_placed_nodes(out: &mut Formatter<'_>, level: &Level, layout: &Layout) -> fmt::Result {
    let [columns, rows] = measure(level, layout);
    for room in level.rooms() {
        let cell = layout.cell(room).unwrap_or_default();
        let sides = [columns.place(cell.column), rows.place(cell.row)];
        let [x, y] = sides.each_ref().map(|side| side.start.midpoint(side.end));
        // Graphviz draws a second outline 4 points outside the first.
        let outline = if level.is_goal(room) { 8 } else { 0 };
        let [width, height] =
            sides.map(|side| (side.end - side.start - outline) as f64 / POINTS_PER_INCH);
        start_node(out, level, room)?;
        // In Graphviz, `y` grows to the north.
        write!(
            out,
            ", pos=\"{x},-{y}\", width={width:.2}, height={height:.2}"
        )?;
        finish_with_tooltip(out, &room_tooltip(level, room))?;
    }
    Ok(())
}

/// Gives the columns and the rows.
fn measure(level: &Level, layout: &Layout) -> [Bands; 2] {
    let cells: Vec<_> = layout.rooms().collect();
    let mut columns = LeastSizes::covering(cells.iter().map(|(_, cell)| cell.column));
    let mut rows = LeastSizes::covering(cells.iter().map(|(_, cell)| cell.row));
    for (room, cell) in cells {
        let size = room_size(level, room);
        columns.band(cell.column, size.x);
        rows.band(cell.row, size.y);
        let label_width = |side| {
            let guard = level.path(room, side).and_then(|path| path.guard);
            guard.map_or(0, |guard| text_width(&guard_label(level, guard), NOTE_SIZE))
        };
        columns.gap_before(cell.column, label_width(Direction::West));
        columns.gap_after(cell.column, label_width(Direction::East));
    }
    [columns, rows].map(|sizes| sizes.spread(LEAST_GAP, SPACE_FOR_MARKS))
}

/// The edge of `path` shows the way `back` too, whose own edge is not drawn.
fn write_line(
    out: &mut Formatter<'_>,
    level: &Level,
    path: Pathway,
    back: Option<Pathway>,
    colour: Option<&str>,
) -> fmt::Result {
    let head = back.map_or("normal", mark_at_door);
    start_edge(out, path)?;
    write!(out, ", arrowtail={}, arrowhead={head}", mark_at_door(path))?;
    if let Some(back) = back {
        write!(out, ", headport={}", port(back.direction))?;
    } else if path.to == path.from {
        // Graphviz would end a loop on the east, where it looks like part of another edge.
        write!(out, ", headport={}", port(path.direction))?;
    }
    if let Some((guard, words)) = guards_of_line(level, path, back) {
        // Graphviz would let the words touch the line.
        let label = match path.direction {
            Direction::North | Direction::South => format!(" {} ", folded(&words)),
            Direction::East | Direction::West => format!(" \n{}\n ", folded(&words)),
        };
        write!(out, ", style={}, label={}", style_of(guard), Quoted(&label))?;
    }
    if let Some(colour) = colour {
        write!(out, ", color=\"{colour}\", fontcolor=\"{colour}\"")?;
    }
    finish_with_tooltip(out, &paths_tooltip(level, [path].into_iter().chain(back)))?;
    if let Some(back) = back {
        start_edge(out, back)?;
        writeln!(out, ", headport={}, style=invis];", port(path.direction))?;
    }
    Ok(())
}

/// Gives the first guard on a line, and words for both. Two that differ say which way they apply.
fn guards_of_line(level: &Level, path: Pathway, back: Option<Pathway>) -> Option<(Guard, String)> {
    let guarded = |path: Pathway| Some((path.direction, path.guard?));
    match (guarded(path), back.and_then(guarded)) {
        (Some(one @ (_, guard)), Some(other @ (_, other_guard))) if guard != other_guard => {
            let said = |(direction, guard)| format!("{direction} {}", guard_label(level, guard));
            Some((guard, [one, other].map(said).join("\n")))
        }
        (one, other) => one
            .or(other)
            .map(|(_, guard)| (guard, guard_label(level, guard))),
    }
}

fn start_edge(out: &mut Formatter<'_>, path: Pathway) -> fmt::Result {
    let [from, to] = [path.from, path.to].map(RoomId::index);
    write!(out, "  r{from} -> r{to} [tailport={}", port(path.direction))
}

fn port(side: Direction) -> String {
    side.letter().to_lowercase()
}

fn mark_at_door(path: Pathway) -> &'static str {
    match path.guard {
        None => "none",
        Some(Guard::Lock(_)) => "box",
        Some(Guard::Secret(_)) => "odot",
        Some(Guard::Bar(_)) => "nonetee",
    }
}

fn style_of(guard: Guard) -> &'static str {
    match guard {
        Guard::Lock(_) | Guard::Bar(_) => "dashed",
        Guard::Secret(_) => "dotted",
    }
}

/// Graphviz takes the backslashes out of a tooltip twice, and out of a label only once.
fn finish_with_tooltip(out: &mut Formatter<'_>, tooltip: &str) -> fmt::Result {
    writeln!(out, ", tooltip={}];", Quoted(&tooltip.replace('\\', r"\\")))
}

fn folded(label: &str) -> String {
    wrap(label, WIDEST_LABEL).collect::<Vec<_>>().join("\n")
}

/// A user's text as a string that Graphviz shows unchanged.
struct Quoted<'a>(&'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        out.write_char('"')?;
        for (count, character) in self.0.chars().enumerate() {
            if count > 0 && count % LONGEST_PIECE == 0 {
                out.write_str("\" + \"")?;
            }
            match character {
                '"' | '\\' => write!(out, "\\{character}")?,
                '\n' => out.write_str("\\n")?,
                // Graphviz would read `&lt;` as an HTML entity.
                '&' => out.write_str("&amp;")?,
                _ => out.write_char(character)?,
            }
        }
        out.write_char('"')
    }
}
