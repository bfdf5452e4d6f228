//! Draws the screen, and remembers what can be clicked on it.
//!
//! `rows` is the board itself and `panels` is what stands round it. Both get their pegs and their
//! colours from `painter`.

mod painter;
mod panels;
mod rows;

use std::ops::Range;

use anstyle::Style;
use term_util::{Canvas, ColourDepth, Key, Look, Point, width, wrap};

use super::layout::{Contents, Demand, Layout, Side};
use super::sizes::{SMALLEST_WINDOW, Window};
use super::state::{Board, Play};
use super::view::Scene;
use super::words;
use crate::rules::Colour;
use painter::{Painter, Theme};

/// The terminal's background may be light or dark, so text on it keeps the terminal's own colour.
const PLAIN: Style = Style::new();

pub struct Frame {
    pub canvas: Canvas<Style>,
    pub rows_shown: Range<usize>,
    /// The terminal's cursor rests where the next key will act.
    pub cursor: Option<Point>,
    /// Each has its columns and lines. A later one lies over an earlier one.
    targets: Vec<(Range<i64>, Range<i64>, Target)>,
}

/// Something on the screen that can be clicked.
#[derive(Clone, Copy)]
pub enum Target {
    /// A click does as this key does.
    Key(Key),
    Palette(Colour),
    /// A place in the row in hand.
    Hole(usize),
    /// One colour in the notes on one place.
    Note(usize, Colour),
    PlayedRow(usize),
    PlayedPeg {
        row: usize,
        place: usize,
        colour: Colour,
    },
}

pub fn screen(board: &Board<impl Play>, window: Window, look: Look, depth: ColourDepth) -> Frame {
    if window.columns < SMALLEST_WINDOW.columns || window.rows < SMALLEST_WINDOW.rows {
        return text_alone(&words::window_too_small(), window);
    }
    let view = match board.play.scene(window.text_columns(), look.glyphs) {
        Scene::Board(view) => view,
        Scene::Notice(notice) => return text_alone(notice, window),
    };
    let message = words::message(&view, board.interruption.as_ref());
    let message: Vec<&str> = wrap(&message, window.text_columns()).collect();
    let key_lines = panels::lines_of_keys(&view.bindings, window.text_columns());
    let contents = Contents {
        places: view.rules.length() as i64,
        colours: view.rules.colour_count() as i64,
        rows: view.row_count as i64,
        has_notes: view.notes().is_some(),
        is_over: view.is_over,
    };
    let has_row_in_hand = view.draft.is_some();
    let demand = Demand {
        message_lines: message.len(),
        key_lines: key_lines.len(),
        rows_in_use: view.played.len() + usize::from(has_row_in_hand),
        has_row_in_hand,
        highest_row: board.scrolled_to,
        cited_row: view.lowest_cited_row(),
    };
    let layout = &Layout::new(window, contents, &demand);
    let mut painter = Painter {
        frame: Frame::blank(window),
        view: &view,
        layout,
        look,
        depth,
        theme: Theme::of(depth),
    };
    panels::header(&mut painter);
    panels::palette(&mut painter);
    panels::message(&mut painter, &message, board.text_part);
    match layout.keys() {
        Side::Beside => panels::keys_beside(&mut painter),
        Side::Below => panels::keys_below(&mut painter, &key_lines[..layout.key_lines]),
    }
    rows::draw(&mut painter);
    panels::verdicts(&mut painter);
    painter.frame.rows_shown = layout.rows_shown.clone();
    painter.frame
}

/// The cursor rests on the last character.
pub fn text_alone(text: &str, window: Window) -> Frame {
    let mut frame = Frame::blank(window);
    let x = i64::from(window.columns > 1);
    for (y, line) in (0..).zip(wrap(text, window.text_columns())) {
        let end = frame.write(x, y, line, PLAIN);
        frame.cursor = Some(Point { x: end - 1, y });
    }
    frame
}

impl Frame {
    fn blank(window: Window) -> Self {
        let (columns, rows) = (window.columns as usize, window.rows as usize);
        Self {
            canvas: Canvas::new(Point::default(), columns, rows),
            rows_shown: 0..0,
            cursor: None,
            targets: Vec::new(),
        }
    }

    pub fn target_at(&self, point: Point) -> Option<Target> {
        let mut targets = self.targets.iter();
        let found = targets
            .rfind(|(columns, lines, _)| columns.contains(&point.x) && lines.contains(&point.y));
        found.map(|&(.., target)| target)
    }

    fn add_target(&mut self, columns: Range<i64>, lines: Range<i64>, target: Target) {
        self.targets.push((columns, lines, target));
    }

    /// Gives the column just after the text.
    fn write(&mut self, x: i64, y: i64, text: &str, style: Style) -> i64 {
        self.canvas.write(Point { x, y }, text, style).x
    }

    fn centre(&mut self, x: i64, y: i64, text: &str, style: Style) {
        self.write(x - width(text) as i64 / 2, y, text, style);
    }

    fn fill(&mut self, columns: Range<i64>, lines: Range<i64>, text: &str, style: Style) {
        let text = text.repeat((columns.end - columns.start) as usize);
        for y in lines {
            self.write(columns.start, y, &text, style);
        }
    }
}
