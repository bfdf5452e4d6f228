//! The shapes of an SVG map, which the legend shows too. Colour only repeats what a word or a
//! shape says, so the map can be printed in black and white.

use std::fmt::{self, Display, Formatter, Write};
use std::ops::Range;

use term_util::Point;

use crate::level::{Ending, KeyId};
use crate::map::diagram::curves::{Piece, rounded};

pub(super) const INK: &str = "#26303b";
const KEY_COLOURS: [&str; 8] = [
    "#a85d00", "#1d62b3", "#8d3cab", "#0b7a68", "#bf2c63", "#5c7210", "#5a4fcf", "#80553a",
];

/// A line thickens under the pointer, which helps to follow it through a tangle.
pub(super) const DEFINITIONS: &str = r##"<defs>
<style>.path:hover .line { stroke-width: 4 }</style>
<marker id="arrowhead" markerUnits="userSpaceOnUse" markerWidth="11" markerHeight="10"
 refX="10" refY="5" orient="auto"><polygon points="0,0 11,5 0,10"/></marker>
</defs>"##;

/// A key and its locks have one colour.
pub(super) fn colour_of(key: KeyId) -> &'static str {
    KEY_COLOURS[key.index() % KEY_COLOURS.len()]
}

/// The walls of a room. Those of the start are thick, and those of an ending are double.
pub(super) struct Frame {
    pub across: Range<i64>,
    pub down: Range<i64>,
    pub is_start: bool,
    pub ending: Option<Ending>,
}

impl Display for Frame {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let fill = match self.ending {
            Some(Ending::Win) => "#ffeaa3",
            Some(Ending::Lose) => "#f9cfcb",
            None if self.is_start => "#d3efd5",
            None => "#eef3f9",
        };
        let thickness = if self.is_start { 3.0 } else { 1.5 };
        self.write_rectangle(out, 0)?;
        write!(out, r#" fill="{fill}" stroke-width="{thickness}"/>"#)?;
        let Some(ending) = self.ending else {
            return Ok(());
        };
        self.write_rectangle(out, 4)?;
        match ending {
            Ending::Win => write!(out, r#" fill="none"/>"#),
            Ending::Lose => write!(out, r#" fill="none" stroke-dasharray="3 3"/>"#),
        }
    }
}

impl Frame {
    /// The element is left open for more attributes.
    fn write_rectangle(&self, out: &mut Formatter<'_>, inset: i64) -> fmt::Result {
        let x = self.across.start + inset;
        let y = self.down.start + inset;
        let width = self.across.end - inset - x;
        let height = self.down.end - inset - y;
        write!(
            out,
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}""#
        )?;
        write!(out, r#" rx="{}" stroke="{INK}""#, 6 - inset)
    }
}

/// The line of a path.
pub(super) struct Stroke<'a> {
    pub corners: &'a [Point],
    pub colour: &'static str,
    pub is_one_way: bool,
    pub is_secret: bool,
}

impl Display for Stroke<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let mut course = format!("M{}", Pair(self.corners[0]));
        for piece in rounded(self.corners) {
            match piece {
                Piece::Straight { to } => write!(course, " L{}", Pair(to))?,
                Piece::Bend { controls, to } => {
                    let [first, second] = controls.map(Pair);
                    write!(course, " C{first} {second} {}", Pair(to))?;
                }
            }
        }
        // The wider white line makes a gap in any line that this one crosses.
        write!(
            out,
            r#"<path d="{course}" fill="none" stroke="white" stroke-width="7"/>"#
        )?;
        write!(out, r#"<path class="line" d="{course}" fill="none""#)?;
        write!(out, r#" stroke="{}" stroke-width="1.6""#, self.colour)?;
        if self.is_secret {
            write!(out, r#" stroke-dasharray="5 4""#)?;
        }
        if self.is_one_way {
            write!(out, r#" marker-end="url(#arrowhead)""#)?;
        }
        write!(out, "/>")
    }
}

#[derive(Clone, Copy)]
pub(super) enum Sign {
    Key,
    Lock,
    Secret,
}

impl Sign {
    pub(super) fn write(self, out: &mut Formatter<'_>, middle: Point, colour: &str) -> fmt::Result {
        write!(out, r#"<g transform="translate({})""#, Pair(middle))?;
        write!(out, r#" stroke="{colour}" stroke-width="1.6" fill="none">"#)?;
        match self {
            Self::Key => {
                write!(out, r#"<circle cx="-4" r="3"/>"#)?;
                write!(out, r#"<polyline points="-1,0 4,0 4,4 4,0 7,0 7,4"/>"#)?;
            }
            Self::Lock => {
                write!(out, r#"<circle r="9" fill="white" stroke="none"/>"#)?;
                write!(out, r#"<rect x="-3" y="-7" width="6" height="11" rx="3"/>"#)?;
                write!(
                    out,
                    r#"<rect x="-5" y="-1" width="10" height="7" fill="{colour}"/>"#
                )?;
            }
            Self::Secret => {
                write!(out, r#"<ellipse rx="8" ry="5" fill="white"/>"#)?;
                write!(out, r#"<circle r="1.8" fill="{colour}"/>"#)?;
            }
        }
        write!(out, "</g>")
    }
}

/// Draws an N above a needle that points up.
pub(super) fn write_compass(out: &mut Formatter<'_>, top: Point) -> fmt::Result {
    write!(out, r#"<g transform="translate({})">"#, Pair(top))?;
    write!(
        out,
        r#"<text y="8" font-size="14" font-weight="bold" text-anchor="middle">N</text>"#
    )?;
    write!(
        out,
        r#"<polygon points="0,13 8,40 0,33 -8,40" fill="white" stroke="{INK}"/>"#
    )?;
    writeln!(out, r#"<polygon points="0,13 8,40 0,33"/></g>"#)
}

struct Pair(Point);

impl Display for Pair {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "{},{}", self.0.x, self.0.y)
    }
}

/// A user's text, made safe to stand between XML tags. A level holds no character that XML
/// forbids.
pub(super) struct Xml<'a>(pub &'a str);

impl Display for Xml<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        for character in self.0.chars() {
            match character {
                '&' => out.write_str("&amp;")?,
                '<' => out.write_str("&lt;")?,
                '>' => out.write_str("&gt;")?,
                _ => out.write_char(character)?,
            }
        }
        Ok(())
    }
}
