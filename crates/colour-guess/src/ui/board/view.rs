//! Puts the whole screen together: the board, and the words and the palette round it.

use std::ops::Range;

use anstyle::Style;
use term_util::{Canvas, Look, Point, wrap};

use super::ending::Page;
use super::layout::{Layout, Place, SMALLEST_WINDOW, TEXT_ROWS, Window};
use super::picture::Picture;
use super::shapes::shifted;
use super::state::{Board, Phase};
use super::{captions, panels};
use crate::rules::{Game, USUAL_LENGTH};
use crate::session::Length;

const WIDEST_TEXT: i64 = 78;

pub struct Frame {
    pub canvas: Canvas<Style>,
    pub tries_shown: Range<usize>,
}

pub fn draw(board: &Board, window: Window, look: Look) -> Frame {
    if window.columns < SMALLEST_WINDOW.columns || window.rows < SMALLEST_WINDOW.rows {
        return ask_for_more_room(window);
    }
    let game = &game_to_draw(board);
    let layout = Layout::new(window, game, board.session.stage());
    let text_width = (window.columns - 2).min(WIDEST_TEXT);
    let text_left = (window.columns - text_width) / 2;
    let columns = text_width as usize;

    // The words come first, because they decide how many rows are left for the board.
    let bindings = captions::bindings(board, &layout, look.glyphs);
    let key_rows = match layout.keys {
        Place::Beside => Vec::new(),
        Place::Below => panels::rows_of_keys(&bindings, columns),
    };
    let message = captions::message(board);
    let most_lines = layout.room_for_text().saturating_sub(key_rows.len());
    let message = part_of(
        wrap(&message, columns).collect(),
        most_lines,
        board.text_part,
    );
    let text_rows = TEXT_ROWS.max((message.len() + key_rows.len()) as i64);
    let picture = Picture {
        game,
        phase: &board.phase,
        layout,
        look,
        tries_shown: tries_in_view(board, game, layout.room_for_tries(text_rows)),
    };

    let mut canvas = blank_canvas(window);
    let header = Point {
        x: text_left,
        y: layout.corner().y - 1 - layout.margin(),
    };
    let under_board = Point {
        x: text_left,
        y: layout.corner().y + picture.height(),
    };
    let text = shifted(under_board, 0, layout.margin());
    // Right under the board, the palette would look like one more guess.
    let under_message = shifted(text, 0, text_rows - key_rows.len() as i64);
    picture.draw(&mut canvas);
    panels::header(&mut canvas, &board.session, header, columns, look);
    panels::palette(&mut canvas, &picture, under_message);
    panels::verdicts(&mut canvas, &picture);
    write_lines(&mut canvas, text, message);
    match layout.keys {
        Place::Beside => panels::keys_beside(&mut canvas, &picture, &bindings),
        Place::Below => {
            let start = shifted(under_message, 0, layout.palette_rows());
            panels::keys_below(&mut canvas, start, &key_rows);
        }
    }
    Frame {
        canvas,
        tries_shown: picture.tries_shown,
    }
}

pub fn blank_canvas(window: Window) -> Canvas<Style> {
    Canvas::new(
        Point::default(),
        window.columns as usize,
        window.rows as usize,
    )
}

pub fn write_lines<'a>(
    canvas: &mut Canvas<Style>,
    start: Point,
    lines: impl IntoIterator<Item = &'a str>,
) {
    for (down, line) in (0..).zip(lines) {
        canvas.write(shifted(start, 0, down), line, Style::new());
    }
}

/// The parts go round, and each gives its last line to saying that there are more.
fn part_of(lines: Vec<&str>, most_lines: usize, part: usize) -> Vec<&str> {
    if lines.len() <= most_lines {
        return lines;
    }
    let parts: Vec<&[&str]> = lines.chunks(most_lines.max(2) - 1).collect();
    let part = part % parts.len();
    let is_last = part + 1 == parts.len();
    let prompt = if is_last {
        "[Tab: from the start]"
    } else {
        "[Tab: more]"
    };
    [parts[part], &[prompt]].concat()
}

fn ask_for_more_room(window: Window) -> Frame {
    let Window { columns, rows } = SMALLEST_WINDOW;
    let request = format!("The board needs a window of {columns}x{rows} or more.");
    let mut canvas = blank_canvas(window);
    write_lines(
        &mut canvas,
        Point::default(),
        wrap(&request, window.columns as usize),
    );
    Frame {
        canvas,
        tries_shown: 0..0,
    }
}

/// While Player 1 chooses the length, the board grows with the secret.
fn game_to_draw(board: &Board) -> Game {
    let settings = board.session.settings();
    match (&board.phase, settings.length()) {
        (Phase::Setting(setting), Length::SetBySecret) => {
            let length = setting.pegs_typed().max(USUAL_LENGTH);
            let rules = settings
                .rules
                .with_length(length.min(settings.rules.longest()));
            Game::new(rules.unwrap_or(settings.rules), settings.tries)
        }
        _ => board.session.game().clone(),
    }
}

/// The row that matters now is kept in view, with as many earlier ones as there is room for.
fn tries_in_view(board: &Board, game: &Game, room: usize) -> Range<usize> {
    let count = room.min(game.tries);
    let played = game.turns().len();
    let end = match (board.scrolled_to, &board.phase) {
        (Some(highest), _) => highest + 1,
        (None, Phase::Over(ending)) => match ending.page {
            Page::Guess(index) => played.min(index + count),
            Page::Result | Page::Summary => played,
        },
        (None, _) => played + 1,
    };
    let end = end.clamp(count, game.tries);
    end - count..end
}
