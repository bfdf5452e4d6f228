//! The board itself: its wood or its outline, the cover or a puzzle's notes, and the rows.

use std::ops::Range;

use anstyle::Color;
use term_util::{Glyphs, Key, Point, Styling};

use super::painter::Painter;
use super::{PLAIN, Target};
use crate::puzzle::Notes;
use crate::rules::{Code, Reply};
use crate::ui::board::draft::Draft;
use crate::ui::board::sizes::{PegSize, middle, span};
use crate::ui::board::view::Cover;
use crate::ui::board::words;

pub fn draw(painter: &mut Painter) {
    match painter.look.styling {
        Styling::Coloured => wood(painter),
        Styling::Plain => outline(painter),
    }
    cover(painter);
    for row in painter.layout.rows() {
        numbered_row(painter, row);
    }
    scroll_marks(painter);
}

fn wood(painter: &mut Painter) {
    let theme = painter.theme;
    let (layout, cover_ground) = (painter.layout, cover_ground(painter));
    let (lines, cover) = (layout.board_lines(), layout.cover_lines());
    let rows = layout.field_lines();
    let frame = &mut painter.frame;
    frame.fill(
        layout.board_columns(),
        lines.clone(),
        " ",
        theme.wood.on(theme.wood),
    );
    for (columns, lines, ground) in [
        (layout.field_columns(), cover, cover_ground),
        (layout.field_columns(), rows.clone(), theme.field),
        (layout.strip_columns(), rows.clone(), theme.pale_wood),
    ] {
        // Half blocks make the trim half a line thick.
        if layout.has_trim && painter.look.glyphs == Glyphs::Unicode {
            let trim = lines.start - 1..lines.start;
            frame.fill(columns.clone(), trim, "▀", theme.wood.on(ground));
        }
        frame.fill(columns, lines, " ", theme.wood.on(ground));
    }
    if painter.look.glyphs == Glyphs::Unicode {
        let bottom = rows.end..lines.end;
        frame.fill(layout.board_columns(), bottom, "▀", theme.wood.on_default());
    }
}

fn outline(painter: &mut Painter) {
    let (layout, glyphs) = (painter.layout, painter.look.glyphs);
    let (columns, lines) = (layout.board_columns(), layout.board_lines());
    for y in lines.clone() {
        // Without trim, the top line runs through the cover, and sets it apart from the rows.
        let [left, between, right] = if y == lines.start {
            glyphs.pick(["╭", "─", "╮"], ["+", "-", "+"])
        } else if layout.has_trim && y == layout.cover_lines().end {
            glyphs.pick(["├", "─", "┤"], ["+", "-", "+"])
        } else if layout.has_trim && y == lines.end - 1 {
            glyphs.pick(["╰", "─", "╯"], ["+", "-", "+"])
        } else {
            glyphs.pick(["│", " ", "│"], ["|", " ", "|"])
        };
        painter
            .frame
            .fill(columns.clone(), y..y + 1, between, PLAIN);
        painter.frame.write(columns.start, y, left, PLAIN);
        painter.frame.write(columns.end - 1, y, right, PLAIN);
    }
}

/// Behind the secret is the pale cover, or the dark well that lies under it. Without a ridge
/// the well would look like one more row, so there the secret is shown on the wood.
fn cover_ground(painter: &Painter) -> Color {
    let theme = painter.theme;
    match painter.view.cover {
        Cover::Open(_) if painter.layout.has_trim => theme.field,
        Cover::Open(_) => theme.wood,
        Cover::Typing(_) | Cover::Closed | Cover::Notes(_) => theme.pale_wood,
    }
}

fn cover(painter: &mut Painter) {
    let theme = painter.theme;
    let y = middle(&painter.layout.cover_lines());
    match painter.view.cover {
        Cover::Typing(count) => covered_pegs(painter, y, '*', count),
        Cover::Closed => covered_pegs(painter, y, '?', painter.view.rules.length()),
        Cover::Open(secret) => pegs(painter, y, secret, cover_ground(painter)),
        Cover::Notes(notes) => notes_on_the_cover(painter, notes),
    }
    // The key pegs are named above their strip, where there is room.
    if painter.layout.peg != PegSize::Small {
        let x = painter.layout.key_peg_column(0);
        painter.black_key_peg(x, y, theme.wood);
        painter.frame.write(x + 2, y, "Black", theme.on_wood());
        painter.white_key_peg(x, y + 1, theme.wood);
        painter.frame.write(x + 2, y + 1, "White", theme.on_wood());
    }
}

/// The cover shows only how many pegs are under it.
fn covered_pegs(painter: &mut Painter, y: i64, sign: char, count: usize) {
    let theme = painter.theme;
    let paint = match painter.layout.peg {
        PegSize::Small => theme.small_covered_peg,
        PegSize::Medium | PegSize::Large => theme.covered_peg,
    };
    for place in 0..painter.view.rules.length() {
        let x = painter.layout.peg_centre(place);
        if place < count {
            painter.peg(
                Point { x, y },
                painter.layout.peg,
                sign,
                paint,
                Some(theme.pale_wood),
            );
        } else {
            painter
                .frame
                .write(x, y, painter.hole(), theme.on_pale_wood());
        }
        if place == count {
            painter.mark_active_hole(x, y, theme.on_pale_wood());
        }
    }
}

/// What a clue has ruled out is a dot, and what the player has struck is a dash.
fn notes_on_the_cover(painter: &mut Painter, notes: Notes) {
    let on_the_cover = painter.theme.on_pale_wood();
    // An outline that ran between the notes would read as strikes.
    let (columns, lines) = (painter.layout.field_columns(), painter.layout.cover_lines());
    painter.frame.fill(columns, lines, " ", on_the_cover);
    for place in notes.places() {
        for colour in notes.colours() {
            let (sign, style) = if !notes.can_hold(place, colour) {
                (painter.look.glyphs.pick('·', '.'), on_the_cover)
            } else if painter.is_struck_from(place, colour) {
                ('-', on_the_cover)
            } else {
                (colour.letter(), painter.paint_of(colour).style())
            };
            let Point { x, y } = painter.layout.note(place, colour.index());
            painter.frame.write(x, y, &sign.to_string(), style);
            painter
                .frame
                .add_target(span(x, 1), span(y, 1), Target::Note(place, colour));
        }
    }
}

fn numbered_row(painter: &mut Painter, row: usize) {
    let theme = painter.theme;
    let layout = painter.layout;
    let y = middle(&layout.row_lines(row));
    let left = layout.field_columns().start;
    let is_current = painter.view.current_row() == Some(row);
    let pointer = if is_current {
        painter.look.glyphs.pick("►", ">")
    } else if painter.view.cited.contains(&(row + 1)) {
        "*"
    } else {
        ""
    };
    painter.frame.write(left - 1, y, pointer, theme.on_wood());
    let is_answer = painter.view.notes().is_some() && row + 1 == painter.view.row_count;
    let number = if is_answer {
        "?".to_owned()
    } else {
        (row + 1).to_string()
    };
    let number = format!("{number:>0$}", layout.number_width() as usize);
    let ink = if is_current {
        theme.on_field
    } else {
        theme.number
    };
    painter.frame.write(left, y, &number, ink.on(theme.field));
    for place in 0..painter.view.rules.length() {
        let x = layout.peg_centre(place);
        painter
            .frame
            .write(x, y, painter.hole(), theme.hole.on(theme.field));
    }
    let turn = painter.view.played.get(row);
    key_pegs(painter, y, turn.map(|turn| turn.reply));
    match (turn, painter.view.draft) {
        (Some(turn), _) => played_row(painter, row, turn.guess),
        (None, Some(draft)) if is_current => row_in_hand(painter, row, draft),
        (None, _) => {}
    }
}

fn played_row(painter: &mut Painter, row: usize, guess: Code) {
    let lines = painter.layout.row_lines(row);
    pegs(painter, middle(&lines), guess, painter.theme.field);
    // After the game the verdict stands beside the row, and is part of it.
    let mut columns = painter.layout.board_columns();
    if !painter.view.verdicts.is_empty() {
        columns.end = painter.layout.window.columns;
    }
    painter
        .frame
        .add_target(columns, lines.clone(), Target::PlayedRow(row));
    for (place, colour) in guess.pegs().enumerate() {
        let peg = Target::PlayedPeg { row, place, colour };
        painter
            .frame
            .add_target(painter.layout.peg_columns(place), lines.clone(), peg);
    }
}

fn pegs(painter: &mut Painter, y: i64, code: Code, ground: Color) {
    for (place, colour) in code.pegs().enumerate() {
        let x = painter.layout.peg_centre(place);
        painter.coloured_peg(Point { x, y }, painter.layout.peg, colour, Some(ground));
    }
}

fn row_in_hand(painter: &mut Painter, row: usize, draft: &Draft) {
    let (layout, theme) = (painter.layout, painter.theme);
    let lines = layout.row_lines(row);
    let y = middle(&lines);
    let strip = layout.strip_columns();
    painter
        .frame
        .add_target(strip.clone(), lines.clone(), Target::Key(Key::Enter));
    painter.frame.cursor = Some(Point {
        x: middle(&strip),
        y,
    });
    let is_full = draft.slots().iter().all(|slot| slot.colour().is_some());
    if is_full && !layout.is_cramped() {
        let style = theme.on_pale_wood();
        painter.frame.fill(strip.clone(), span(y, 1), " ", style);
        painter.frame.centre(
            middle(&strip),
            y,
            words::what_enter_does(&painter.view.bindings),
            style,
        );
    }
    for (place, slot) in draft.slots().iter().enumerate() {
        painter.frame.add_target(
            layout.peg_columns(place),
            lines.clone(),
            Target::Hole(place),
        );
        let x = layout.peg_centre(place);
        if let Some(colour) = slot.colour() {
            painter.coloured_peg(Point { x, y }, layout.peg, colour, Some(theme.field));
        }
        if place == draft.cursor() {
            painter.mark_active_hole(x, y, theme.on_field.on(theme.field));
        }
        if let Some(colour) = slot.colour().filter(|_| slot.is_held()) {
            painter
                .frame
                .write(x + 1, y, "*", painter.paint_of(colour).style());
        }
    }
}

fn key_pegs(painter: &mut Painter, y: i64, reply: Option<Reply>) {
    let theme = painter.theme;
    let Reply { black, white } = reply.unwrap_or(Reply { black: 0, white: 0 });
    for index in 0..painter.view.rules.length() {
        let x = painter.layout.key_peg_column(index);
        if index < black {
            painter.black_key_peg(x, y, theme.pale_wood);
        } else if index < black + white {
            painter.white_key_peg(x, y, theme.pale_wood);
        } else {
            let hole = painter.look.glyphs.pick("·", ".");
            painter
                .frame
                .write(x, y, hole, theme.key_hole.on(theme.pale_wood));
        }
    }
}

fn scroll_marks(painter: &mut Painter) {
    let x = painter.layout.board_columns().end - 1;
    let Range { start, end } = painter.layout.rows_shown;
    let glyphs = painter.look.glyphs;
    for (is_more, row, mark) in [
        (end < painter.view.row_count, end - 1, glyphs.pick("▲", "^")),
        (start > 0, start, glyphs.pick("▼", "v")),
    ] {
        if is_more {
            let y = middle(&painter.layout.row_lines(row));
            painter.frame.write(x, y, mark, painter.theme.on_wood());
        }
    }
}
