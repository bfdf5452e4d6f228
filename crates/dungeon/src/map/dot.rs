//! The map as a Graphviz digraph, with a node for each room and an edge for each path.
//!
//! Graphviz knows no compass, so every node, edge and label is given its place in the diagram,
//! and the `nop2` engine is told to leave them there. A level that is too large for a diagram
//! gets no places, and its edges are labelled with their directions instead.

use std::fmt::{self, Display, Formatter, Write};

use term_util::{Point, wrap};

use super::diagram::curves::{ARROWHEAD_LENGTH, Piece, rounded, towards};
use super::diagram::words::{self, CaptionKind, NAME_SIZE, NOTE_SIZE};
use super::diagram::{Diagram, Line, RoomBox};
use crate::level::{Ending, Level, Pathway, RoomId};

const POINTS_PER_INCH: f64 = 72.0;
/// Graphviz refuses a long string, so one is joined from pieces of this many characters.
const LONGEST_PIECE: usize = 200;
const WIDEST_LABEL: usize = 200;

pub struct DotMap<'a>(pub &'a Level);

impl Display for DotMap<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let level = self.0;
        writeln!(out, "digraph level {{")?;
        // The blank line keeps the title clear of the rooms.
        if let Some(title) = level.title() {
            writeln!(
                out,
                "  graph [label={}, labelloc=t, fontsize=24];",
                Quoted(&format!("{title}\n "))
            )?;
        }
        match Diagram::new(level) {
            Ok(diagram) => self.write_with_places(out, &diagram)?,
            Err(_) => self.write_without_places(out)?,
        }
        writeln!(out, "}}")
    }
}

impl DotMap<'_> {
    fn write_with_places(&self, out: &mut Formatter<'_>, diagram: &Diagram) -> fmt::Result {
        writeln!(out, "  graph [layout=nop2, pad=0.3, fontname=Helvetica];")?;
        writeln!(
            out,
            "  node [shape=box, fixedsize=true, fontname=Helvetica, fontsize={NAME_SIZE}];"
        )?;
        writeln!(out, "  edge [fontname=Helvetica, fontsize={NOTE_SIZE}];")?;
        for room in &diagram.rooms {
            self.start_node(out, room.room)?;
            self.finish_placed_node(out, room)?;
        }
        for line in &diagram.lines {
            let mut corners = line.corners.clone();
            for path in line.link.paths() {
                self.write_placed_edge(out, line, path, &corners)?;
                corners.reverse();
            }
        }
        Ok(())
    }

    fn write_without_places(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let level = self.0;
        writeln!(out, "  node [shape=box];")?;
        for room in level.rooms() {
            self.start_node(out, room)?;
            writeln!(out, "];")?;
        }
        for path in level.paths() {
            start_edge(out, path)?;
            let label = match words::gate_label(level, path) {
                Some(gate) => &folded(&format!("{}\n{gate}", path.direction)),
                None => path.direction.name(),
            };
            writeln!(out, ", label={}];", Quoted(label))?;
        }
        Ok(())
    }

    /// Nodes are numbered, so that no name can be taken for a keyword or a port.
    fn start_node(&self, out: &mut Formatter<'_>, room: RoomId) -> fmt::Result {
        let level = self.0;
        let captions = words::captions(level, room).into_iter();
        let lines: Vec<String> = captions
            .map(|caption| match caption.kind {
                CaptionKind::Key(_) => folded(&format!("key {}", caption.text)),
                CaptionKind::Name | CaptionKind::Role => caption.text,
            })
            .collect();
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

    fn finish_placed_node(&self, out: &mut Formatter<'_>, room: &RoomBox) -> fmt::Result {
        // Graphviz draws a second outline 4 points outside the first.
        let outline = if self.0.is_goal(room.room) { 8 } else { 0 };
        let inches = |points: i64| (points - outline) as f64 / POINTS_PER_INCH;
        let size = room.size();
        write!(out, ", pos=\"{}\"", Place(room.middle()))?;
        write!(
            out,
            ", width={:.2}, height={:.2}",
            inches(size.x),
            inches(size.y)
        )?;
        finish_with_tooltip(out, &words::room_tooltip(self.0, room.room))
    }

    /// The two paths of a link lie on top of each other, as one line without arrowheads.
    fn write_placed_edge(
        &self,
        out: &mut Formatter<'_>,
        line: &Line,
        path: Pathway,
        corners: &[Point],
    ) -> fmt::Result {
        start_edge(out, path)?;
        if path.key().is_some() {
            let mark = if path.secret().is_some() {
                "odot"
            } else {
                "box"
            };
            write!(out, ", dir=both, arrowtail={mark}")?;
        }
        if line.link.back.is_some() {
            write!(out, ", arrowhead=none")?;
        }
        write_course(out, line, path, corners)?;
        if let Some(colour) = line.colour {
            write!(out, ", color=\"{colour}\"")?;
        }
        let mut labelled = line.gates.iter().filter(|gate| !gate.label.is_empty());
        if let Some(gate) = labelled.find(|gate| gate.path == path) {
            let place = Place(gate.middle_of_label);
            write!(out, ", label={}, lp=\"{place}\"", Quoted(&gate.label))?;
        }
        finish_with_tooltip(out, &words::path_tooltip(self.0, path))
    }
}

fn start_edge(out: &mut Formatter<'_>, path: Pathway) -> fmt::Result {
    let wall = path.direction.letter().to_lowercase();
    write!(
        out,
        "  r{} -> r{} [tailport={wall}",
        path.from.index(),
        path.to.index()
    )?;
    if path.lock().is_some() {
        write!(out, ", style=dashed")?;
    }
    if path.secret().is_some() {
        write!(out, ", style=dotted")?;
    }
    Ok(())
}

/// Graphviz draws the mark of a lock, or an arrowhead, between a wall and the end of the spline.
fn write_course(
    out: &mut Formatter<'_>,
    line: &Line,
    path: Pathway,
    corners: &[Point],
) -> fmt::Result {
    let last = corners.len() - 1;
    let mut from = corners[0];
    let mut pieces = rounded(corners);
    write!(out, ", pos=\"")?;
    if path.key().is_some() {
        write!(out, "s,{} ", Place(from))?;
        from = towards(from, corners[1], ARROWHEAD_LENGTH);
    }
    if line.link.back.is_none() {
        write!(out, "e,{} ", Place(corners[last]))?;
        let to = towards(corners[last], corners[last - 1], ARROWHEAD_LENGTH);
        pieces.pop();
        pieces.push(Piece::Straight { to });
    }
    write!(out, "{}", Place(from))?;
    for piece in pieces {
        // Every piece has to be a cubic curve, so a straight one has its ends as its controls.
        let points = match piece {
            Piece::Straight { to } => [from, to, to],
            Piece::Bend { controls, to } => [controls[0], controls[1], to],
        };
        for point in points {
            write!(out, " {}", Place(point))?;
        }
        from = points[2];
    }
    write!(out, "\"")
}

/// Graphviz takes the backslashes out of a tooltip twice, and out of a label only once.
fn finish_with_tooltip(out: &mut Formatter<'_>, tooltip: &str) -> fmt::Result {
    writeln!(out, ", tooltip={}];", Quoted(&tooltip.replace('\\', r"\\")))
}

/// Graphviz cannot place a node or an edge with a very wide label.
fn folded(label: &str) -> String {
    wrap(label, WIDEST_LABEL).collect::<Vec<_>>().join("\n")
}

/// A point as Graphviz has it, with `y` growing to the north.
struct Place(Point);

impl Display for Place {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "{},{}", self.0.x, -self.0.y)
    }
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
