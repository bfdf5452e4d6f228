//! One peg at each size, and the means to draw it.
//!
//! With colour and Unicode a peg is solid, and half blocks round it off. Otherwise it is an
//! outline in ASCII. Either way its letter, the cursor and a hold are told by characters.

use anstyle::{Ansi256Color, Style};
use term_util::{Canvas, Glyphs, Look, Point, Styling, width};

use crate::ui::pegs::{BLACK, Paint, WHITE, black_shape, white_shape};

/// A scale says how much room a peg has, and what it looks like there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pub columns: i64,
    pub rows: i64,
    /// There are this many columns on each side of the letter, inside the peg's edges.
    margin: usize,
    solid: Caps,
    outline: Caps,
}

/// Caps are the rows above and below a peg's letter. Either may be empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Caps {
    above: &'static str,
    below: &'static str,
}

const NO_CAPS: Caps = caps("", "");

pub const HUGE: Scale = Scale {
    columns: 9,
    rows: 4,
    margin: 2,
    solid: caps("▄███▄", "▀███▀"),
    outline: caps(".---.", "'---'"),
};
pub const LARGE: Scale = Scale {
    columns: 7,
    rows: 3,
    margin: 1,
    solid: caps("▄▄▄", "▀▀▀"),
    outline: caps(".-.", "'-'"),
};
pub const MEDIUM: Scale = Scale {
    columns: 6,
    rows: 2,
    margin: 1,
    solid: caps("", "▀▀▀"),
    outline: NO_CAPS,
};
pub const NARROW: Scale = Scale {
    columns: 5,
    ..MEDIUM
};
pub const FLAT: Scale = Scale {
    rows: 1,
    solid: NO_CAPS,
    ..NARROW
};
pub const SMALL: Scale = Scale {
    columns: 4,
    margin: 0,
    ..FLAT
};
pub const TINY: Scale = Scale {
    columns: 3,
    ..SMALL
};

const fn caps(above: &'static str, below: &'static str) -> Caps {
    Caps { above, below }
}

impl Scale {
    /// Counts the rows above the one with the letters.
    pub fn headroom(self) -> i64 {
        i64::from(!self.solid.above.is_empty())
    }

    /// Counts the columns from a peg's letter to its edge.
    pub fn reach(self) -> i64 {
        self.margin as i64 + 1
    }
}

/// Draws on one patch of the screen, which has one colour behind it.
pub struct Brush<'a> {
    pub canvas: &'a mut Canvas<Style>,
    pub look: Look,
    pub scale: Scale,
    /// `None` is the terminal's own background.
    pub ground: Option<Ansi256Color>,
}

impl Brush<'_> {
    fn is_solid(&self) -> bool {
        self.look.styling == Styling::Coloured && self.look.glyphs == Glyphs::Unicode
    }

    pub fn write(&mut self, start: Point, text: &str, ink: Ansi256Color) -> Point {
        let style = ink.on_default().bg_color(self.ground.map(Into::into));
        self.canvas.write(start, text, style)
    }

    pub fn centre(&mut self, centre: Point, text: &str, ink: Ansi256Color) {
        self.write(shifted(centre, -(width(text) as i64 / 2), 0), text, ink);
    }

    /// The letter goes at `centre`.
    pub fn peg(&mut self, centre: Point, letter: char, paint: Paint) {
        let reach = self.scale.reach();
        let margin = " ".repeat(self.scale.margin);
        let face = format!("{margin}{letter}{margin}");
        let caps = if self.is_solid() {
            self.edges(centre, "▐", "▌", paint.body);
            self.canvas
                .write(shifted(centre, 1 - reach, 0), &face, paint.style().bold());
            self.scale.solid
        } else {
            self.canvas.write(
                shifted(centre, -reach, 0),
                &format!("({face})"),
                paint.style(),
            );
            self.scale.outline
        };
        self.centre(shifted(centre, 0, -1), caps.above, paint.body);
        self.centre(shifted(centre, 0, 1), caps.below, paint.shade);
    }

    /// Full squares would run together where the key pegs have no space between them.
    pub fn black_key_peg(&mut self, at: Point) {
        let shape = match (self.scale, self.look.glyphs) {
            (TINY, Glyphs::Unicode) => "▪",
            _ => black_shape(self.look.glyphs),
        };
        self.write(at, shape, BLACK);
    }

    /// A ring would hardly show against the wood.
    pub fn white_key_peg(&mut self, at: Point) {
        let ring = white_shape(self.look.glyphs);
        self.write(at, if self.is_solid() { "●" } else { ring }, WHITE);
    }

    /// Writes over the two edges of the peg or hole at `centre`.
    pub fn edges(&mut self, centre: Point, left: &str, right: &str, ink: Ansi256Color) {
        let reach = self.scale.reach();
        self.write(shifted(centre, -reach, 0), left, ink);
        self.write(shifted(centre, reach, 0), right, ink);
    }
}

pub fn shifted(point: Point, right: i64, down: i64) -> Point {
    Point {
        x: point.x + right,
        y: point.y + down,
    }
}
