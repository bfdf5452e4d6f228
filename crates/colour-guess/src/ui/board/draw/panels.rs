//! What stands round the board: the score, the palette, the message, the keys and the verdicts.

use anstyle::Style;
use term_util::{Key, Point, width};

use super::painter::Painter;
use super::{PLAIN, Target};
use crate::rules::Colour;
use crate::solver::{Rating, Verdict};
use crate::ui::board::layout::Side;
use crate::ui::board::sizes::{PegSize, middle, span};
use crate::ui::board::view::Binding;
use crate::ui::board::words;
use crate::ui::words::coach;
use crate::ui::words::pegs::Paint;

const BOLD: Style = PLAIN.bold();
const MOST_KEY_LINES: usize = 3;
const BETWEEN_KEYS: &str = "  ";
const WIDEST_VERDICT: usize = " Learnt nothing ".len();

/// The title is left out where the score needs its room.
pub fn header(painter: &mut Painter) {
    let layout = painter.layout;
    let (x, y) = (layout.window.text_left(), layout.header_line());
    let columns = layout.window.text_columns();
    let score = &painter.view.score;
    let spare = columns.saturating_sub(width(score));
    if spare > width(words::TITLE) + 1 {
        painter.frame.write(x, y, words::TITLE, BOLD);
        painter.frame.write(x + spare as i64, y, score, PLAIN);
    } else {
        painter.frame.write(x, y, score, PLAIN);
    }
}

/// Only beside the board do the colours have their names.
pub fn palette(painter: &mut Painter) {
    let (layout, rules) = (painter.layout, painter.view.rules);
    let colours = rules.alphabet().colours();
    if layout.palette() == Side::Beside {
        let (lines, step) = layout.panel_lines(rules.colour_count());
        let size = if step > 1 {
            PegSize::Medium
        } else {
            PegSize::Small
        };
        for (colour, y) in colours.zip(lines) {
            let x = layout.palette_column();
            let name = colour.name().unwrap_or_default();
            palette_button(painter, Point { x, y }, size, colour, name);
        }
    } else if layout.palette_rows() > 0 {
        let step = PegSize::Small.columns() as usize + 1;
        for (colour, x) in colours.zip((layout.window.text_left()..).step_by(step)) {
            let y = layout.palette_line();
            palette_button(painter, Point { x, y }, PegSize::Small, colour, "");
        }
    }
}

fn palette_button(painter: &mut Painter, corner: Point, size: PegSize, colour: Colour, name: &str) {
    let (x, y) = (corner.x + size.reach(), corner.y);
    let mut places = 0..painter.view.rules.length();
    let style = if places.all(|place| painter.is_struck_from(place, colour)) {
        let struck = format!("-{}-", colour.letter());
        painter.frame.centre(x, y, &struck, PLAIN);
        PLAIN.strikethrough()
    } else if painter.is_present(colour) {
        painter.coloured_peg(Point { x, y }, size, colour, None);
        let present = format!("+{}+", colour.letter());
        painter
            .frame
            .centre(x, y, &present, painter.paint_of(colour).style());
        BOLD
    } else {
        painter.coloured_peg(Point { x, y }, size, colour, None);
        PLAIN
    };
    let frame = &mut painter.frame;
    let end = frame.write(corner.x + size.columns() + 1, y, name, style);
    frame.add_target(corner.x..end, span(y, size.rows()), Target::Palette(colour));
}

/// A message that is too long is shown in parts, which go round.
pub fn message(painter: &mut Painter, lines: &[&str], text_part: usize) {
    // Unless a hole is active, a screen reader is led to the message.
    let (x, y) = (
        painter.layout.window.text_left(),
        painter.layout.message_line(),
    );
    painter.frame.cursor = Some(Point { x, y });
    let room = painter.layout.message_lines;
    let mut shown = lines.to_vec();
    if lines.len() > room {
        let parts: Vec<&[&str]> = lines.chunks(room.max(2) - 1).collect();
        let part = text_part % parts.len();
        shown = [parts[part], &[words::next_part(part + 1 == parts.len())]].concat();
        let lines = span(y, room as i64);
        painter.frame.add_target(
            0..painter.layout.window.columns,
            lines,
            Target::Key(Key::Tab),
        );
    }
    for (y, line) in (y..).zip(shown) {
        painter.frame.write(x, y, line, PLAIN);
    }
}

pub fn keys_beside(painter: &mut Painter) {
    let mut bindings = painter.view.bindings.clone();
    if painter.layout.rows_shown.len() < painter.view.row_count {
        bindings.push(words::SCROLL);
    }
    let x = painter.layout.board_columns().end + 2;
    let widest = bindings.iter().map(|binding| width(binding.key)).max();
    let (lines, _) = painter.layout.panel_lines(bindings.len());
    for (binding, y) in bindings.iter().zip(lines) {
        key_and_effect(painter, x, y, binding, widest.unwrap_or(0));
    }
}

pub fn keys_below(painter: &mut Painter, lines: &[Vec<Binding>]) {
    let top = painter.layout.palette_line() + painter.layout.palette_rows();
    for (y, line) in (top..).zip(lines) {
        let mut x = painter.layout.window.text_left();
        for binding in line {
            x = key_and_effect(painter, x, y, binding, width(binding.key))
                + BETWEEN_KEYS.len() as i64;
        }
    }
}

/// Gives the column just after it.
fn key_and_effect(
    painter: &mut Painter,
    x: i64,
    y: i64,
    binding: &Binding,
    key_width: usize,
) -> i64 {
    painter.frame.write(x, y, binding.key, BOLD);
    let end = painter
        .frame
        .write(x + key_width as i64 + 1, y, binding.effect, PLAIN);
    if let Some(key) = binding.key_code() {
        painter
            .frame
            .add_target(x..end, span(y, 1), Target::Key(key));
    }
    end
}

pub fn verdicts(painter: &mut Painter) {
    for (row, verdict) in painter.view.verdicts.iter().enumerate() {
        if painter.layout.rows_shown.contains(&row) {
            verdict_beside(painter, middle(&painter.layout.row_lines(row)), verdict);
        }
    }
}

fn verdict_beside(painter: &mut Painter, y: i64, verdict: &Verdict) {
    let x = painter.layout.board_columns().end + i64::from(!painter.layout.is_cramped());
    let room = (painter.layout.window.columns - x).max(0) as usize;
    let (chess_mark, colour) = match verdict.rating {
        Rating::Best => ("!!", 'G'),
        Rating::Good => ("!", 'G'),
        Rating::Inaccuracy => ("?!", 'Y'),
        Rating::Mistake => ("?", 'O'),
        Rating::Blunder | Rating::LearntNothing => ("??", 'R'),
    };
    let label = if room < WIDEST_VERDICT {
        chess_mark.to_owned()
    } else {
        format!(" {} ", coach::label(verdict))
    };
    let style = Paint::of_letter(colour, painter.depth).style();
    let after = painter.frame.write(x, y, &label, style);
    let cost = coach::cost(verdict);
    if after + 1 + width(&cost) as i64 <= painter.layout.window.columns {
        painter.frame.write(after + 1, y, &cost, PLAIN);
    }
}

/// Fills lines with keys, and leaves out those for which there is no room.
pub fn lines_of_keys(bindings: &[Binding], columns: usize) -> Vec<Vec<Binding>> {
    let mut lines: Vec<Vec<Binding>> = Vec::new();
    let mut room = 0;
    for &binding in bindings {
        let needed = width(binding.key) + 1 + width(binding.effect);
        match lines.last_mut() {
            Some(line) if needed <= room => line.push(binding),
            _ => {
                lines.push(vec![binding]);
                room = columns;
            }
        }
        room = room.saturating_sub(needed + BETWEEN_KEYS.len());
    }
    lines.truncate(MOST_KEY_LINES);
    lines
}
