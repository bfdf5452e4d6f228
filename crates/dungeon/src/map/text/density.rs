//! The three densities of a text map, and the characters and inks that they are drawn with.

use term_util::{Glyphs, width};

use crate::level::{Direction, KeyId, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Density {
    /// A room is a box, with its signs below its name. Keys go by their names.
    Roomy,
    /// A room is a box of one line, and keys go by their tags. A puzzle is shown so.
    Tight,
    /// A room is a short name or a number in brackets, with a puzzle's signs beside or below it.
    Compact,
}

/// How much of the level the explorer wants in its window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    Close,
    Overview,
}

/// What a piece of text means. How that looks is for whoever shows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    #[default]
    Plain,
    Strong,
    Player,
    Cursor,
    /// An exit that is untried, or that names the room it leads to.
    Exit,
    /// A key, or a room or a door that has to do with it.
    Key(KeyId),
    /// A door that this key, or the lack of it, keeps shut just now.
    Shut(KeyId),
    Goal,
    Deadly,
}

/// One line of text, as runs in one ink.
pub type InkedLine = Vec<(Ink, String)>;

pub fn inked(ink: Ink, text: impl Into<String>) -> InkedLine {
    vec![(ink, text.into())]
}

pub(super) fn line_width(line: &InkedLine) -> i64 {
    line.iter().map(|(_, text)| width(text) as i64).sum()
}

/// Joins the pieces with `gap` between them, in lines of at most `columns`.
pub(super) fn flowed(pieces: Vec<InkedLine>, gap: &str, columns: usize) -> Vec<InkedLine> {
    let mut lines: Vec<InkedLine> = Vec::new();
    for piece in pieces {
        let needed = gap.len() as i64 + line_width(&piece);
        match lines.last_mut() {
            Some(line) if (line_width(line) + needed) as usize <= columns => {
                line.push((Ink::Plain, gap.to_owned()));
                line.extend(piece);
            }
            _ => lines.push(piece),
        }
    }
    lines
}

impl Density {
    pub(super) fn of(level: &Level, zoom: Zoom) -> Self {
        match zoom {
            Zoom::Close if level.is_puzzle() => Self::Tight,
            Zoom::Close => Self::Roomy,
            Zoom::Overview => Self::Compact,
        }
    }

    /// The least number of columns between a room's walls.
    pub(super) fn least_inside(self) -> i64 {
        if self == Self::Compact { 2 } else { 5 }
    }

    /// The columns to spare inside a room. In a game, the one before a name is for the `@`.
    pub(super) fn padding(self) -> i64 {
        if self == Self::Compact { 0 } else { 2 }
    }

    /// The height of a row of rooms that have no second line.
    pub(super) fn room_height(self) -> i64 {
        if self == Self::Compact { 1 } else { 3 }
    }

    /// A gap has this many columns to spare beside the labels in it, for a line or an arrowhead.
    pub(super) fn clearance(self) -> i64 {
        if self == Self::Roomy { 2 } else { 1 }
    }
}

/// A character for each direction, in the order of [`Direction::ALL`].
pub(super) struct Compass([&'static str; 4]);

impl Compass {
    pub(super) fn towards(&self, direction: Direction) -> &'static str {
        self.0[direction.index()]
    }
}

pub(super) struct Border {
    /// The left and the right corner.
    pub top: [&'static str; 2],
    pub bottom: [&'static str; 2],
    pub across: &'static str,
    pub down: &'static str,
    pub doors: Compass,
}

pub(super) struct Strokes {
    /// Corridors are drawn with the lines of this border too.
    pub room: Border,
    pub players_room: Border,
    /// An arrowhead ends a corridor that runs one way.
    pub arrowheads: Compass,
    /// An arrow is part of a door's label, and says which way the label applies.
    pub arrows: Compass,
    /// A stub leads from a door to the name of a room, and points at no other.
    pub stubs: Compass,
    /// In a compact map, these replace the brackets of the room under the cursor.
    pub cursor: [&'static str; 2],
}

impl Strokes {
    pub(super) fn of(glyphs: Glyphs) -> &'static Self {
        glyphs.pick(&UNICODE, &ASCII)
    }
}

static UNICODE: Strokes = Strokes {
    room: Border {
        top: ["┌", "┐"],
        bottom: ["└", "┘"],
        across: "─",
        down: "│",
        doors: Compass(["┴", "┬", "├", "┤"]),
    },
    players_room: Border {
        top: ["╔", "╗"],
        bottom: ["╚", "╝"],
        across: "═",
        down: "║",
        doors: Compass(["╧", "╤", "╟", "╢"]),
    },
    arrowheads: Compass(["▲", "▼", "►", "◄"]),
    arrows: Compass(["↑", "↓", "→", "←"]),
    stubs: Compass(["┌", "└", "─", "─"]),
    cursor: ["█", "█"],
};

static ASCII: Strokes = Strokes {
    room: Border {
        top: ["+", "+"],
        bottom: ["+", "+"],
        across: "-",
        down: "|",
        doors: Compass(["+"; 4]),
    },
    players_room: Border {
        top: ["#", "#"],
        bottom: ["#", "#"],
        across: "=",
        down: "#",
        doors: Compass(["+"; 4]),
    },
    arrowheads: Compass(["^", "v", ">", "<"]),
    arrows: Compass(["^", "v", ">", "<"]),
    stubs: Compass(["/", "\\", "-", "-"]),
    cursor: ["*", "*"],
};
