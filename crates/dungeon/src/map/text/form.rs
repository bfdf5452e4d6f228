//! The forms that a text map can take, and the characters that it is drawn with.

use term_util::Glyphs;

use crate::level::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A room is a box that holds its name, with `padding` spaces on each side.
    Boxes { padding: usize },
    /// A room is its number in brackets, with as much of its name as fits in `text_width`.
    Compact { text_width: usize },
}

/// How much of the level the explorer wants in its window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    Close,
    Overview,
}

impl Form {
    pub const FULL: Self = Self::Boxes { padding: 1 };
    pub(super) const TIGHT: Self = Self::Boxes { padding: 0 };
    /// Seven columns of rooms in this form fit a terminal of 80 columns.
    pub const OVERVIEW: Self = Self::Compact { text_width: 6 };
    /// These show more and more of each name, for an overview that has space to spare.
    pub const WIDER_OVERVIEWS: [Self; 4] = [
        Self::Compact { text_width: 8 },
        Self::Compact { text_width: 11 },
        Self::Compact { text_width: 15 },
        Self::Compact { text_width: 20 },
    ];
    pub(super) const NUMBERS: Self = Self::Compact { text_width: 0 };

    pub(super) fn is_compact(self) -> bool {
        matches!(self, Self::Compact { .. })
    }

    /// The width of a room whose longest line of text is so wide.
    pub(super) fn room_width(self, text_width: usize) -> i64 {
        let inside = match self {
            Self::Boxes { padding } => text_width.max(5 - 2 * padding) + 2 * padding,
            Self::Compact { .. } => text_width.max(2),
        };
        inside as i64 + 2
    }

    /// The height of a row of rooms that have no second line.
    pub(super) fn room_height(self) -> i64 {
        if self.is_compact() { 1 } else { 3 }
    }

    /// A gap has this many columns to spare beside the labels in it, for a line or an arrowhead.
    pub(super) fn clearance(self) -> i64 {
        if self == Self::FULL { 2 } else { 1 }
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
    /// These are the left and the right corner.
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
    /// In the compact form, these lead from a room's left and right end to a label below it.
    pub hooks: [&'static str; 2],
    /// In the compact form, these replace the brackets of the room under the cursor.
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
    hooks: ["┘", "└"],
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
    hooks: ["'", "'"],
    cursor: ["{", "}"],
};
