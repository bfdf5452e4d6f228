//! Fits the board to the window: the largest pegs with which every row can be seen.
//!
//! The score is above the board, and a text is below it. The palette stands to its left and the
//! keys to its right if there is room, and otherwise they go under the text. After a game, the
//! verdicts take the place on the right.

use std::ops::Range;

use term_util::Point;

use super::sizes::{PegSize, Window, span};

const PALETTE_COLUMNS: i64 = 15;
/// The longest verdict, with its cost, needs this much room to the right of the board.
const SIDE_COLUMNS: i64 = 23;
const MOST_KEYS: i64 = 12;
/// With fewer rows in view than this, it would not look like a board.
const FEWEST_ROWS: i64 = 2;
const HEADER_ROWS: i64 = 1;
/// The text below the board usually needs this many rows. A longer text makes the board scroll.
const TEXT_ROWS: i64 = 4;
const MOST_TEXT_ROWS: i64 = 8;
/// With fewer columns than this, most texts are long.
const NARROW: i64 = 60;
/// The board's top and bottom edges, and the ridge below the cover, take a row each.
const TRIM_ROWS: i64 = 3;
/// Pegs stand apart by up to this many columns, and by a row, as the window allows.
const WIDEST_GAP: i64 = 2;
const WIDEST_NOTES: i64 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Beside,
    Below,
}

/// What the board has to hold. It stays the same during a game, so the board does not jump about.
#[derive(Clone, Copy)]
pub struct Contents {
    pub places: i64,
    pub colours: i64,
    pub rows: i64,
    /// A puzzle has its notes in place of the cover.
    pub has_notes: bool,
    pub is_over: bool,
}

impl Contents {
    fn has_verdicts(self) -> bool {
        self.is_over && !self.has_notes
    }
}

/// What wants a share of the window's height just now.
pub struct Demand {
    pub message_lines: usize,
    pub key_lines: usize,
    /// The rows that have been played, and the one in hand.
    pub rows_in_use: usize,
    pub has_row_in_hand: bool,
    /// The row to which the player has scrolled.
    pub highest_row: Option<usize>,
    /// Failing that, the view ends at the last row in use, or as far below as this one needs.
    pub cited_row: Option<usize>,
}

#[derive(Clone)]
pub struct Layout {
    pub peg: PegSize,
    pub has_trim: bool,
    pub rows_shown: Range<usize>,
    /// The row in hand stays above the others when the view goes down to a cited row.
    pub pinned_row: Option<usize>,
    pub message_lines: usize,
    pub key_lines: usize,
    pub window: Window,
    contents: Contents,
    /// The columns between two pegs.
    gap: i64,
    row_height: i64,
    text_rows: i64,
}

impl Layout {
    pub fn new(window: Window, contents: Contents, demand: &Demand) -> Self {
        let tightest = |peg: PegSize| Self {
            peg,
            has_trim: true,
            rows_shown: 0..0,
            pinned_row: None,
            message_lines: 0,
            key_lines: 0,
            window,
            contents,
            gap: 0,
            row_height: peg.rows(),
            text_rows: TEXT_ROWS,
        };
        let mut layout = [PegSize::Large, PegSize::Medium]
            .map(tightest)
            .into_iter()
            .find(|layout| layout.has_side() && layout.spare_rows() >= 0)
            .unwrap_or(tightest(PegSize::Small));
        layout.widen();
        let spare_rows = layout.spare_rows();
        layout.has_trim = spare_rows >= 0;
        if layout.peg != PegSize::Large && spare_rows > contents.rows {
            layout.row_height += 1;
        }
        layout.share_height(demand);
        layout
    }

    /// Moves the pegs apart, so long as that takes no panel's place.
    fn widen(&mut self) {
        while self.gap < WIDEST_GAP {
            let wider = Self {
                gap: self.gap + 1,
                ..self.clone()
            };
            // Small pegs that touch are hard to read, so only the verdicts are worth that.
            let is_worth_it = if self.is_cramped() {
                wider.has_side() || !self.contents.has_verdicts()
            } else {
                wider.panels() == self.panels()
            };
            if wider.width() > self.window.columns || !is_worth_it {
                break;
            }
            *self = wider;
        }
    }

    /// The message comes first, then the rows in use, then the keys, and then the empty rows.
    /// A puzzle's clue is read against its rows, so there a long message is shown in parts instead.
    fn share_height(&mut self, demand: &Demand) {
        let room = self.window.rows
            - self.corner().y
            - self.height_with(0)
            - self.margin()
            - self.palette_rows();
        let rows_wanted = (demand.rows_in_use as i64)
            .max(FEWEST_ROWS)
            .min(self.contents.rows);
        let beyond_rows_in_use = room - rows_wanted * self.row_height;
        let most_lines = if self.contents.has_notes {
            beyond_rows_in_use.clamp(TEXT_ROWS, MOST_TEXT_ROWS)
        } else {
            MOST_TEXT_ROWS
        };
        let message = (demand.message_lines as i64)
            .min(most_lines)
            .min(room - self.row_height);
        let keys = match self.keys() {
            Side::Beside => 0,
            Side::Below => (beyond_rows_in_use - message).clamp(0, demand.key_lines as i64),
        };
        self.message_lines = message as usize;
        self.key_lines = keys as usize;
        self.text_rows = (message + keys).max(TEXT_ROWS.min(beyond_rows_in_use));

        let rows = self.contents.rows;
        let count = ((room - self.text_rows) / self.row_height).clamp(1, rows) as usize;
        self.choose_rows(count, demand);
    }

    fn choose_rows(&mut self, count: usize, demand: &Demand) {
        let end = match (demand.highest_row, demand.cited_row) {
            (Some(row), _) => row + 1,
            (None, Some(row)) if count > 1 || !demand.has_row_in_hand => {
                demand.rows_in_use.min(row + count)
            }
            (None, _) => demand.rows_in_use,
        };
        let end = end.clamp(count, self.contents.rows as usize);
        self.rows_shown = end - count..end;
        if demand.has_row_in_hand && demand.highest_row.is_none() && end < demand.rows_in_use {
            self.pinned_row = Some(demand.rows_in_use - 1);
            self.rows_shown.end -= 1;
        }
    }

    /// Every row that is drawn, from the bottom up.
    pub fn rows(&self) -> impl Iterator<Item = usize> + use<> {
        self.rows_shown.clone().chain(self.pinned_row)
    }

    /// The panels beside the board that its width leaves room for.
    fn panels(&self) -> usize {
        let spare = self.window.columns - self.width();
        usize::from(spare >= SIDE_COLUMNS) + usize::from(spare >= SIDE_COLUMNS + PALETTE_COLUMNS)
    }

    fn has_side(&self) -> bool {
        self.panels() > 0
    }

    /// A panel has to fit beside the board even when a long text has made that shorter.
    fn panel_rows(&self) -> i64 {
        let board = self.height_with(self.contents.rows);
        board.min(self.window.rows - HEADER_ROWS - MOST_TEXT_ROWS)
    }

    pub fn palette(&self) -> Side {
        let fits = self.window.columns - self.width() - self.side_columns() >= PALETTE_COLUMNS;
        if fits && self.contents.colours <= self.panel_rows() {
            Side::Beside
        } else {
            Side::Below
        }
    }

    pub fn keys(&self) -> Side {
        if self.has_side() && MOST_KEYS <= self.panel_rows() && !self.contents.has_verdicts() {
            Side::Beside
        } else {
            Side::Below
        }
    }

    fn side_columns(&self) -> i64 {
        if self.has_side() || self.contents.has_verdicts() {
            SIDE_COLUMNS
        } else {
            0
        }
    }

    /// Once a game is over, the palette is not worth a row.
    pub fn palette_rows(&self) -> i64 {
        i64::from(self.palette() == Side::Below && !self.contents.is_over)
    }

    /// The rows left over when the whole board is shown. The count may be negative.
    fn spare_rows(&self) -> i64 {
        let board = self.height_with(self.contents.rows);
        let text = if self.window.columns < NARROW {
            MOST_TEXT_ROWS
        } else {
            TEXT_ROWS
        };
        self.window.rows - HEADER_ROWS - board - self.palette_rows() - text
    }

    /// The blank rows above the board, and above the text.
    fn margin(&self) -> i64 {
        i64::from(self.spare_rows() >= 2)
    }

    fn height_with(&self, rows: i64) -> i64 {
        self.cover_height() + rows * self.row_height + TRIM_ROWS * self.trim()
    }

    fn cover_height(&self) -> i64 {
        if self.contents.has_notes {
            self.row_height.max(self.note_lines())
        } else {
            self.row_height
        }
    }

    /// The notes on one place are a block of letters, a column clear of the next block.
    fn note_lines(&self) -> i64 {
        let widest = (self.peg.columns() + self.gap - 1).min(WIDEST_NOTES);
        (self.contents.colours + widest - 1) / widest
    }

    fn trim(&self) -> i64 {
        i64::from(self.has_trim)
    }

    /// There is not even a space between the pegs of a reply.
    pub fn is_cramped(&self) -> bool {
        self.peg == PegSize::Small && self.gap == 0
    }

    fn padding(&self) -> i64 {
        i64::from(!self.is_cramped())
    }

    fn rim(&self) -> i64 {
        if self.peg == PegSize::Small { 1 } else { 2 }
    }

    pub fn number_width(&self) -> i64 {
        self.contents.rows.to_string().len() as i64 + self.padding()
    }

    fn field_width(&self) -> i64 {
        let pegs = self.contents.places * (self.peg.columns() + self.gap) - self.gap;
        self.number_width() + pegs + 2 * self.padding()
    }

    fn strip_width(&self) -> i64 {
        self.padding() + self.contents.places * (1 + self.padding())
    }

    fn width(&self) -> i64 {
        2 * self.rim() + self.field_width() + self.strip_width()
    }

    /// The board and its neighbours are centred in the window.
    fn corner(&self) -> Point {
        let before = match self.palette() {
            Side::Beside => PALETTE_COLUMNS,
            Side::Below => 0,
        };
        let spare_columns = self.window.columns - before - self.width() - self.side_columns();
        Point {
            x: before + spare_columns.max(0) / 2,
            y: HEADER_ROWS + self.spare_rows().max(0) / 2,
        }
    }

    // What follows gives columns and lines of the window.

    pub fn board_columns(&self) -> Range<i64> {
        span(self.corner().x, self.width())
    }

    /// The numbers and the pegs stand in the field.
    pub fn field_columns(&self) -> Range<i64> {
        span(self.corner().x + self.rim(), self.field_width())
    }

    /// The replies stand in the strip.
    pub fn strip_columns(&self) -> Range<i64> {
        span(self.field_columns().end, self.strip_width())
    }

    /// The column of a peg's letter.
    pub fn peg_centre(&self, place: usize) -> i64 {
        let first = self.field_columns().start + self.number_width() + self.padding();
        first + place as i64 * (self.peg.columns() + self.gap) + self.peg.reach()
    }

    pub fn peg_columns(&self, place: usize) -> Range<i64> {
        span(
            self.peg_centre(place) - self.peg.reach(),
            self.peg.columns(),
        )
    }

    pub fn key_peg_column(&self, index: usize) -> i64 {
        self.strip_columns().start + self.padding() + index as i64 * (1 + self.padding())
    }

    pub fn board_lines(&self) -> Range<i64> {
        span(
            self.corner().y,
            self.height_with(self.rows().count() as i64),
        )
    }

    pub fn cover_lines(&self) -> Range<i64> {
        span(self.corner().y + self.trim(), self.cover_height())
    }

    /// Where the notes on a place have the colour with this index.
    pub fn note(&self, place: usize, index: usize) -> Point {
        let (lines, index) = (self.note_lines(), index as i64);
        let columns = (self.contents.colours + lines - 1) / lines;
        Point {
            x: self.peg_centre(place) - columns / 2 + index % columns,
            y: self.cover_lines().start + (self.cover_height() - lines) / 2 + index / columns,
        }
    }

    pub fn field_lines(&self) -> Range<i64> {
        let top = self.cover_lines().end + self.trim();
        span(top, self.rows().count() as i64 * self.row_height)
    }

    /// As on a real board, the rows climb towards the cover.
    pub fn row_lines(&self, row: usize) -> Range<i64> {
        let rows_above = self.rows().filter(|&other| other > row).count() as i64;
        let top = self.field_lines().start;
        span(top + rows_above * self.row_height, self.row_height)
    }

    pub fn header_line(&self) -> i64 {
        self.corner().y - 1 - self.margin()
    }

    pub fn message_line(&self) -> i64 {
        self.board_lines().end + self.margin()
    }

    /// Right under the board, the palette would look like one more guess.
    pub fn palette_line(&self) -> i64 {
        self.message_line() + self.text_rows - self.key_lines as i64
    }

    pub fn palette_column(&self) -> i64 {
        self.corner().x - PALETTE_COLUMNS + 1
    }

    /// Centres a list beside the board, and gives the line of each item. The items stand a line
    /// apart if there is room.
    pub fn panel_lines(&self, items: usize) -> (impl Iterator<Item = i64> + use<>, i64) {
        let Range { start, end } = self.board_lines();
        let step = if 2 * (items as i64) < end - start {
            2
        } else {
            1
        };
        let top = start + (end - start - items as i64 * step + 1).max(0) / 2;
        ((top..).step_by(step as usize), step)
    }
}
