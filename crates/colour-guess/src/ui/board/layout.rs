//! Fits the board to the window: the largest pegs with which every try can be seen.
//!
//! The score is above the board, and a text is below it. The palette stands to its left and the
//! keys to its right if there is room, and otherwise they go below too. After a game, the
//! verdicts take the place on the right.

use term_util::Point;

use super::shapes::{FLAT, HUGE, LARGE, MEDIUM, NARROW, SMALL, Scale, TINY};
use crate::rules::Game;
use crate::session::Stage;

pub const SMALLEST_WINDOW: Window = Window {
    columns: 40,
    rows: 12,
};
pub const PALETTE_COLUMNS: i64 = 15;
/// The longest verdict, with its cost, needs this much room to the right of the board.
const SIDE_COLUMNS: i64 = 23;
const MOST_KEYS: i64 = 10;
const HEADER_ROWS: i64 = 1;
/// The text below the board usually needs this many rows. A longer text makes the board scroll.
pub const TEXT_ROWS: i64 = 4;
const MOST_TEXT_ROWS: i64 = 8;
/// The board's top and bottom edges, and the ridge below the cover, take a row each.
const TRIM_ROWS: i64 = 3;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Beside,
    Below,
}

/// Nothing in it depends on the guesses, so the board does not jump about during a game.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub scale: Scale,
    pub palette: Place,
    pub keys: Place,
    pub has_trim: bool,
    /// Room may be kept to the right of the board, for the keys or the verdicts.
    has_side: bool,
    window: Window,
    length: i64,
    tries: i64,
}

impl Layout {
    pub fn new(window: Window, game: &Game, stage: Stage) -> Self {
        let at_scale = |scale| Self::at_scale(window, game, stage, scale);
        let tall = [HUGE, LARGE, MEDIUM, NARROW].map(at_scale);
        if let Some(&layout) = tall
            .iter()
            .find(|layout| layout.has_side && layout.spare_rows() >= 0)
        {
            return layout;
        }
        // Pegs of one row are as wide as they can be, until the verdicts need the room.
        let fits = |layout: &Self| match stage {
            Stage::Over => layout.has_side,
            _ => layout.width() <= window.columns,
        };
        let flat = [FLAT, SMALL].map(at_scale);
        let mut layout = flat.into_iter().find(fits).unwrap_or(at_scale(TINY));
        layout.has_trim = layout.spare_rows() >= 0;
        layout.has_side |= stage == Stage::Over;
        layout
    }

    fn at_scale(window: Window, game: &Game, stage: Stage, scale: Scale) -> Self {
        let mut layout = Self {
            scale,
            palette: Place::Below,
            keys: Place::Below,
            has_trim: true,
            has_side: false,
            window,
            length: game.rules.length() as i64,
            tries: game.tries as i64,
        };
        let mut spare_columns = window.columns - layout.width();
        if spare_columns >= SIDE_COLUMNS {
            layout.has_side = true;
            spare_columns -= SIDE_COLUMNS;
        }
        // A panel has to fit beside the board even when a long text has made that shorter.
        let panel_rows = layout
            .height(layout.tries)
            .min(window.rows - HEADER_ROWS - MOST_TEXT_ROWS);
        if spare_columns >= PALETTE_COLUMNS && game.rules.colour_count() as i64 <= panel_rows {
            layout.palette = Place::Beside;
        }
        if layout.has_side && MOST_KEYS <= panel_rows && stage != Stage::Over {
            layout.keys = Place::Beside;
        }
        layout
    }

    /// The board and its neighbours are centred in the window.
    pub fn corner(&self) -> Point {
        let before = if self.palette == Place::Beside {
            PALETTE_COLUMNS
        } else {
            0
        };
        let after = if self.has_side { SIDE_COLUMNS } else { 0 };
        Point {
            x: before + (self.window.columns - before - self.width() - after).max(0) / 2,
            y: HEADER_ROWS + self.spare_rows().max(0) / 2,
        }
    }

    /// `x` is counted from the board's left side, and `y` from the top of the window.
    pub fn at(&self, x: i64, y: i64) -> Point {
        Point {
            x: self.corner().x + x,
            y,
        }
    }

    /// Counts the blank rows above the board, and above the text.
    pub fn margin(&self) -> i64 {
        i64::from(self.spare_rows() >= 2)
    }

    pub fn room_for_tries(&self, text_rows: i64) -> usize {
        let rows = self.rows_for_tries_and_text() - text_rows;
        (rows / self.scale.rows).max(1) as usize
    }

    /// A long text leaves one try in view at least.
    pub fn room_for_text(&self) -> usize {
        let rows = self.rows_for_tries_and_text() - self.scale.rows;
        rows.min(MOST_TEXT_ROWS) as usize
    }

    fn rows_for_tries_and_text(&self) -> i64 {
        self.window.rows - self.corner().y - self.height(0) - self.palette_rows() - self.margin()
    }

    pub fn scrolls(&self) -> bool {
        self.spare_rows() < 0
    }

    /// Counts the rows that are left over when every try is shown. The count may be negative.
    fn spare_rows(&self) -> i64 {
        self.window.rows - HEADER_ROWS - self.height(self.tries) - self.palette_rows() - TEXT_ROWS
    }

    pub fn palette_rows(&self) -> i64 {
        i64::from(self.palette == Place::Below)
    }

    pub fn height(&self, tries_shown: i64) -> i64 {
        let trim = if self.has_trim { TRIM_ROWS } else { 0 };
        (tries_shown + 1) * self.scale.rows + trim
    }

    pub fn width(&self) -> i64 {
        self.key_strip_start() + self.key_strip_width() + self.rim_width()
    }

    // The columns below are counted from the board's left side.

    pub fn rim_width(&self) -> i64 {
        if self.scale.rows > 1 { 2 } else { 1 }
    }

    pub fn number_width(&self) -> usize {
        self.tries.to_string().len() + usize::from(self.scale != TINY)
    }

    pub fn peg_centre(&self, place: usize) -> i64 {
        let first = self.rim_width() + self.number_width() as i64 + self.gap();
        first + place as i64 * self.scale.columns + self.scale.reach()
    }

    pub fn key_strip_start(&self) -> i64 {
        self.peg_centre(self.length as usize - 1) + self.scale.reach() + 1 + self.gap()
    }

    pub fn key_peg(&self, index: usize) -> i64 {
        self.key_strip_start() + self.gap() + index as i64 * (1 + self.gap())
    }

    pub fn key_strip_width(&self) -> i64 {
        self.key_peg(self.length as usize) - self.key_strip_start()
    }

    fn gap(&self) -> i64 {
        i64::from(self.scale != TINY)
    }
}
