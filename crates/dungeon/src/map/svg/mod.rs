//! The map as one SVG picture, to print or to send. It has no scripts, and its words stay text.

mod legend;
mod shapes;
#[cfg(test)]
mod tests;

use std::fmt::{self, Display, Formatter};

use term_util::{Point, wrap};

use self::legend::Legend;
use self::shapes::{DEFINITIONS, Frame, INK, Sign, Stroke, Xml, colour_of};
use super::TooManyRooms;
use super::diagram::words::{self, CaptionKind, LINE_HEIGHT, NAME_SIZE, NOTE_SIZE, text_width};
use super::diagram::{Diagram, Gate, Line, RoomBox};
use crate::level::Level;

const MARGIN: i64 = 28;
/// A narrower page would leave too little space for the title and the legend.
const NARROWEST_PAGE: i64 = 560;
const TITLE_SIZE: i64 = 24;
const TITLE_LINE_HEIGHT: i64 = 32;
const COMPASS_SIZE: i64 = 44;

pub struct SvgMap<'a> {
    level: &'a Level,
    diagram: Diagram,
}

impl<'a> SvgMap<'a> {
    pub fn new(level: &'a Level) -> Result<Self, TooManyRooms> {
        let diagram = Diagram::new(level)?;
        Ok(Self { level, diagram })
    }
}

impl Display for SvgMap<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let width = NARROWEST_PAGE.max(self.diagram.size.x + 2 * MARGIN);
        let title = self.title_lines(width - 2 * MARGIN - COMPASS_SIZE);
        let legend = Legend::new(self.level, width - 2 * MARGIN);
        let diagram_top =
            MARGIN + COMPASS_SIZE.max(title.len() as i64 * TITLE_LINE_HEIGHT) + MARGIN / 2;
        let legend_top = diagram_top + self.diagram.size.y + MARGIN;
        let height = legend_top + legend.height() + MARGIN;

        writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
        write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg""#)?;
        write!(
            out,
            r#" width="{width}" height="{height}" viewBox="0 0 {width} {height}""#
        )?;
        write!(out, r#" font-family="Helvetica, Arial, sans-serif""#)?;
        writeln!(out, r#" font-size="{NOTE_SIZE}" fill="{INK}">"#)?;
        writeln!(
            out,
            "<title>{}</title>",
            Xml(self.level.title().unwrap_or("Map"))
        )?;
        writeln!(out, "{DEFINITIONS}")?;
        writeln!(
            out,
            r#"<rect width="{width}" height="{height}" fill="white"/>"#
        )?;
        self.write_title(out, &title)?;
        let compass = Point {
            x: width - MARGIN - COMPASS_SIZE / 2,
            y: MARGIN,
        };
        shapes::write_compass(out, compass)?;

        let left = (width - self.diagram.size.x) / 2;
        writeln!(
            out,
            r#"<g transform="translate({left} {diagram_top})" text-anchor="middle">"#
        )?;
        self.write_diagram(out)?;
        writeln!(out, "</g>")?;
        writeln!(
            out,
            r#"<g class="legend" transform="translate({MARGIN} {legend_top})">"#
        )?;
        writeln!(out, "{legend}</g>\n</svg>")
    }
}

impl SvgMap<'_> {
    /// The title is broken into the fewest lines that fit in `width`.
    fn title_lines(&self, width: i64) -> Vec<&str> {
        let title = self.level.title().unwrap_or_default();
        let fits = |line: &&str| text_width(line, TITLE_SIZE) <= width;
        let mut columns = (2 * width / TITLE_SIZE) as usize;
        loop {
            let lines: Vec<&str> = wrap(title, columns).collect();
            if columns <= 2 || lines.iter().all(fits) {
                return lines;
            }
            columns = columns * 9 / 10;
        }
    }

    /// The level's opening is the title's tooltip.
    fn write_title(&self, out: &mut Formatter<'_>, lines: &[&str]) -> fmt::Result {
        if lines.is_empty() {
            return Ok(());
        }
        writeln!(out, r#"<g font-size="{TITLE_SIZE}" font-weight="bold">"#)?;
        if let Some(intro) = words::in_full(self.level, self.level.intro()) {
            writeln!(out, "<title>{}</title>", Xml(&intro))?;
        }
        for (count, line) in (1..).zip(lines) {
            let y = MARGIN + count * TITLE_LINE_HEIGHT;
            writeln!(out, r#"<text x="{MARGIN}" y="{y}">{}</text>"#, Xml(line))?;
        }
        writeln!(out, "</g>")
    }

    /// What is written later lies on top, so no line can hide a sign or a label.
    fn write_diagram(&self, out: &mut Formatter<'_>) -> fmt::Result {
        for line in &self.diagram.lines {
            self.write_line(out, line)?;
        }
        for room in &self.diagram.rooms {
            self.write_room(out, room)?;
        }
        for line in &self.diagram.lines {
            for gate in &line.gates {
                self.write_gate(out, gate)?;
            }
        }
        Ok(())
    }

    fn write_line(&self, out: &mut Formatter<'_>, line: &Line) -> fmt::Result {
        let tooltip = words::link_tooltip(self.level, line.link);
        let stroke = Stroke {
            corners: &line.corners,
            colour: line.colour.unwrap_or(INK),
            is_one_way: line.link.back.is_none(),
            is_secret: line.link.paths().all(|path| path.secret().is_some()),
        };
        writeln!(
            out,
            r#"<g class="path"><title>{}</title>{stroke}</g>"#,
            Xml(&tooltip)
        )
    }

    fn write_room(&self, out: &mut Formatter<'_>, room: &RoomBox) -> fmt::Result {
        let tooltip = words::room_tooltip(self.level, room.room);
        let frame = Frame {
            across: room.across.clone(),
            down: room.down.clone(),
            is_start: room.room == self.level.start(),
            ending: self.level.ending(room.room),
        };
        write!(
            out,
            r#"<g class="room"><title>{}</title>{frame}"#,
            Xml(&tooltip)
        )?;
        let Point { x, mut y } = room.middle();
        y -= (room.captions.len() as i64 - 1) * LINE_HEIGHT / 2;
        for caption in &room.captions {
            let text = Xml(&caption.text);
            let mut x = x;
            let style = match caption.kind {
                CaptionKind::Name => format!(r#"font-size="{NAME_SIZE}" font-weight="bold""#),
                CaptionKind::Role => r#"font-style="italic""#.to_owned(),
                CaptionKind::Key(key) => {
                    // The sign and the name are centred together, and meet whatever the font.
                    x -= text_width(&caption.text, NOTE_SIZE) / 2 - 12;
                    Sign::Key.write(out, Point { x: x - 12, y }, colour_of(key))?;
                    format!(r#"text-anchor="start" fill="{}""#, colour_of(key))
                }
            };
            write!(
                out,
                r#"<text x="{x}" y="{y}" dy="0.35em" {style}>{text}</text>"#
            )?;
            y += LINE_HEIGHT;
        }
        writeln!(out, "</g>")
    }

    fn write_gate(&self, out: &mut Formatter<'_>, gate: &Gate) -> fmt::Result {
        let tooltip = words::path_tooltip(self.level, gate.path);
        let colour = gate.path.key().map_or(INK, colour_of);
        let sign = match gate.path.secret() {
            None => Sign::Lock,
            Some(_) => Sign::Secret,
        };
        write!(out, r#"<g class="gate"><title>{}</title>"#, Xml(&tooltip))?;
        let Point { x, y } = gate.middle_of_label;
        if !gate.label.is_empty() {
            // A white edge round the letters keeps them legible where a line passes behind.
            write!(out, r#"<text x="{x}" y="{y}" dy="0.35em" fill="{colour}""#)?;
            write!(
                out,
                r#" stroke="white" stroke-width="3" paint-order="stroke">"#
            )?;
            write!(out, "{}</text>", Xml(&gate.label))?;
        }
        sign.write(out, gate.sign, colour)?;
        writeln!(out, "</g>")
    }
}
