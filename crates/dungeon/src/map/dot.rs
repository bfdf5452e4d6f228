//! The map as a Graphviz digraph, with a node for each room and an edge for each path.
//!
//! Graphviz knows no compass, so each node is given its place in the diagram, and the `nop2` engine
//! is told to leave it there and draw the edges. Only a line that has to bend is given its corners:
//! Graphviz's own search for a way round the nodes is too slow for a few hundred, and cuts through
//! some. A level that is too large for a diagram gets no places, and its edges are labelled with
//! their directions instead.

use std::fmt::{self, Display, Formatter, Write};

use term_util::{Point, wrap};

use super::diagram::{
    ARROWHEAD_LENGTH, Caption, Connector, Diagram, GuardSign, NAME_SIZE, NOTE_SIZE, RoomBox,
    captions, towards,
};
use super::wording::{guard_label, paths_tooltip, room_tooltip};
use crate::level::{Direction, Ending, Guard, Level, Pathway, RoomId};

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
        match Diagram::new(level) {
            Ok(diagram) => write_with_places(out, level, &diagram)?,
            Err(_) => write_without_places(out, level)?,
        }
        writeln!(out, "}}")
    }
}

fn write_with_places(out: &mut Formatter<'_>, level: &Level, diagram: &Diagram) -> fmt::Result {
    let font = "fontname=Helvetica";
    writeln!(
        out,
        "  graph [layout=nop2, concentrate=true, pad=0.3, {font}];"
    )?;
    writeln!(
        out,
        "  node [shape=box, fixedsize=true, {font}, fontsize={NAME_SIZE}];"
    )?;
    writeln!(out, "  edge [dir=both, {font}, fontsize={NOTE_SIZE}];")?;
    for room in &diagram.rooms {
        start_node(out, level, room.room)?;
        finish_placed_node(out, level, room)?;
    }
    for connector in &diagram.connectors {
        write_connector(out, level, connector)?;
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
    let line = |caption: &Caption<'_>| match caption {
        Caption::Name(words) | Caption::Role(words) => words.to_string(),
        Caption::Key(_) | Caption::Drop(_) => folded(&caption.words(level)),
    };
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

fn finish_placed_node(out: &mut Formatter<'_>, level: &Level, room: &RoomBox) -> fmt::Result {
    // Graphviz draws a second outline 4 points outside the first.
    let outline = if level.is_goal(room.room) { 8 } else { 0 };
    let [width, height] = [&room.across, &room.down]
        .map(|side| (side.end - side.start - outline) as f64 / POINTS_PER_INCH);
    write!(out, ", pos=\"{}\"", position(room.middle()))?;
    write!(out, ", width={width:.2}, height={height:.2}")?;
    finish_with_tooltip(out, &room_tooltip(level, room.room))
}

/// The edge of the first path shows the way back too, whose own edge is not drawn.
fn write_connector(out: &mut Formatter<'_>, level: &Level, connector: &Connector) -> fmt::Result {
    let tail = mark_at_door(connector.out);
    let head = connector.back.map_or("normal", mark_at_door);
    start_edge(out, connector.out)?;
    write!(out, ", arrowtail={tail}, arrowhead={head}")?;
    if let Some(back) = connector.back {
        write!(out, ", headport={}", port(back.direction))?;
    }
    if let Some(sign) = connector.signs.first() {
        write!(out, ", style={}", style_of(sign.guard))?;
    }
    if let Some(label) = label_of(connector) {
        write!(out, ", label={}", Quoted(&label))?;
    }
    if let Some(colour) = connector.colour {
        let course = course(&connector.corners, [tail != "none", head != "none"]);
        write!(out, ", color=\"{colour}\", pos=\"{course}\"")?;
    }
    finish_with_tooltip(out, &paths_tooltip(level, connector.paths()))?;
    if let Some(back) = connector.back {
        start_edge(out, back)?;
        writeln!(
            out,
            ", headport={}, style=invis];",
            port(connector.out.direction)
        )?;
    }
    Ok(())
}

/// Where the two ends have a label each, they say which way they apply.
fn label_of(connector: &Connector) -> Option<String> {
    let signs = connector.signs.iter().filter(|sign| !sign.label.is_empty());
    let words = match signs.collect::<Vec<_>>()[..] {
        [one, other] => {
            let said = |sign: &GuardSign| format!("{} {}", sign.path.direction, sign.label);
            [one, other].map(said).join("\n")
        }
        [only] => only.label.clone(),
        _ => return None,
    };
    // Graphviz would let the words touch the line.
    Some(match connector.out.direction {
        Direction::North | Direction::South => format!(" {} ", folded(&words)),
        Direction::East | Direction::West => format!(" \n{}\n ", folded(&words)),
    })
}

/// Gives a line as Graphviz wants it: the tip of the mark at each end that has one, and then cubic
/// curves. One whose controls are its own ends is straight.
fn course(corners: &[Point], [has_tail, has_head]: [bool; 2]) -> String {
    let mut corners = corners.to_vec();
    let last = corners.len() - 1;
    let mut words = Vec::new();
    for (has_mark, name, end, next) in [(has_tail, "s", 0, 1), (has_head, "e", last, last - 1)] {
        if has_mark {
            words.push(format!("{name},{}", position(corners[end])));
            corners[end] = towards(corners[end], corners[next], ARROWHEAD_LENGTH);
        }
    }
    words.push(position(corners[0]));
    words.extend(
        corners
            .windows(2)
            .flat_map(|leg| [leg[0], leg[1], leg[1]].map(position)),
    );
    words.join(" ")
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

/// In Graphviz, `y` grows to the north.
fn position(point: Point) -> String {
    format!("{},{}", point.x, -point.y)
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
