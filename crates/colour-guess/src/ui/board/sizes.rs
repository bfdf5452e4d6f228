//! The sizes of a window and of a peg, in columns and rows.

use std::ops::Range;

pub const SMALLEST_WINDOW: Window = Window {
    columns: 40,
    rows: 12,
};
const WIDEST_TEXT: i64 = 78;

#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub columns: i64,
    pub rows: i64,
}

impl From<(usize, usize)> for Window {
    fn from((columns, rows): (usize, usize)) -> Self {
        Self {
            columns: columns as i64,
            rows: rows as i64,
        }
    }
}

impl Window {
    pub fn text_columns(self) -> usize {
        (self.columns - 2).clamp(1, WIDEST_TEXT) as usize
    }

    pub fn text_left(self) -> i64 {
        (self.columns - self.text_columns() as i64).max(0) / 2
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PegSize {
    Small,
    Medium,
    Large,
}

impl PegSize {
    /// Round pegs would run into each other, so a large one includes a blank line.
    pub fn rows(self) -> i64 {
        match self {
            Self::Small => 1,
            Self::Medium => 2,
            Self::Large => 4,
        }
    }

    /// The columns on each side of the peg's letter.
    pub fn reach(self) -> i64 {
        match self {
            Self::Small => 1,
            Self::Medium => 2,
            Self::Large => 3,
        }
    }

    pub fn columns(self) -> i64 {
        2 * self.reach() + 1
    }
}

/// The pegs of a row, or of the cover, have their letters on its middle line.
pub fn middle(range: &Range<i64>) -> i64 {
    (range.start + range.end - 1) / 2
}

pub fn span(start: i64, length: i64) -> Range<i64> {
    start..start + length
}
