//! Draws what stands round the board: the score, the palette, the keys and the verdicts.

use anstyle::{Ansi256Color, Style};
use term_util::{Canvas, Look, Point, width};

use super::captions::{self, Binding};
use super::layout::{PALETTE_COLUMNS, Place};
use super::picture::Picture;
use super::shapes::{Brush, FLAT, MEDIUM, TINY, shifted};
use super::state::Phase;
use crate::rules::Colour;
use crate::session::Session;
use crate::solver::Grade;
use crate::ui::coach;
use crate::ui::pegs::Paint;

pub const BOLD: Style = Style::new().bold();
/// This grey can be read on a light background and on a dark one.
const FAINT: Ansi256Color = Ansi256Color(245);
const MOST_ROWS_OF_KEYS: usize = 2;
const BETWEEN_KEYS: &str = "  ";
const WIDEST_VERDICT: usize = "Learnt nothing".len();

/// The title is left out where the score needs its room.
pub fn header(
    canvas: &mut Canvas<Style>,
    session: &Session,
    start: Point,
    columns: usize,
    look: Look,
) {
    let score = captions::score(session, columns, look.glyphs);
    let spare = columns.saturating_sub(width(&score));
    if spare > width(captions::TITLE) + 1 {
        canvas.write(start, captions::TITLE, BOLD);
        canvas.write(shifted(start, spare as i64, 0), &score, Style::new());
    } else {
        canvas.write(start, &score, Style::new());
    }
}

/// `below` is where the palette starts if it does not stand beside the board.
pub fn palette(canvas: &mut Canvas<Style>, picture: &Picture<'_>, below: Point) {
    let alphabet = picture.game.rules.alphabet();
    let count = alphabet.len() as i64;
    let scale = match picture.layout.palette {
        Place::Beside if count * MEDIUM.rows < picture.height() => MEDIUM,
        Place::Below if below.x + count * FLAT.columns > canvas.columns().end => TINY,
        _ => FLAT,
    };
    let mut brush = Brush {
        canvas,
        look: picture.look,
        scale,
        ground: None,
    };
    for (index, colour) in (0..).zip(alphabet.colours()) {
        let start = match picture.layout.palette {
            Place::Beside => {
                let above = rows_above(picture, count * scale.rows);
                shifted(
                    picture.layout.corner(),
                    1 - PALETTE_COLUMNS,
                    above + index * scale.rows,
                )
            }
            Place::Below => shifted(below, index * scale.columns, 0),
        };
        let centre = shifted(start, scale.reach(), 0);
        let name_style = if is_struck(picture.phase, colour) {
            brush.centre(centre, &format!("-{}-", colour.letter()), FAINT);
            FAINT.on_default().strikethrough()
        } else {
            brush.peg(centre, colour.letter(), Paint::of(colour, alphabet));
            Style::new()
        };
        if let (Place::Beside, Some(name)) = (picture.layout.palette, colour.name()) {
            brush
                .canvas
                .write(shifted(start, MEDIUM.columns, 0), name, name_style);
        }
    }
}

fn is_struck(phase: &Phase, colour: Colour) -> bool {
    matches!(phase, Phase::Guessing(guessing) if guessing.struck.contains(&colour))
}

/// Centres a panel of this height beside the board.
fn rows_above(picture: &Picture<'_>, height: i64) -> i64 {
    (picture.height() - height + 1).max(0) / 2
}

pub fn keys_beside(canvas: &mut Canvas<Style>, picture: &Picture<'_>, bindings: &[Binding]) {
    let count = bindings.len() as i64;
    let step = if 2 * count < picture.height() { 2 } else { 1 };
    let start = shifted(
        picture.layout.corner(),
        picture.layout.width() + 2,
        rows_above(picture, count * step),
    );
    let widest = bindings
        .iter()
        .map(|binding| width(binding.key))
        .max()
        .unwrap_or(0);
    for (index, binding) in (0..).zip(bindings) {
        let at = shifted(start, 0, index * step);
        canvas.write(at, binding.key, BOLD);
        canvas.write(
            shifted(at, widest as i64 + 1, 0),
            binding.effect,
            FAINT.on_default(),
        );
    }
}

/// Fills rows with keys, and leaves out those for which there is no room.
pub fn rows_of_keys(bindings: &[Binding], columns: usize) -> Vec<Vec<Binding>> {
    let mut rows: Vec<Vec<Binding>> = Vec::new();
    let mut room = 0;
    for &binding in bindings {
        let needed = width(binding.key) + 1 + width(binding.effect);
        match rows.last_mut() {
            Some(row) if needed <= room => row.push(binding),
            _ => {
                rows.push(vec![binding]);
                room = columns;
            }
        }
        room = room.saturating_sub(needed + BETWEEN_KEYS.len());
    }
    rows.truncate(MOST_ROWS_OF_KEYS);
    rows
}

pub fn keys_below(canvas: &mut Canvas<Style>, start: Point, rows: &[Vec<Binding>]) {
    for (down, row) in (0..).zip(rows) {
        let mut next = shifted(start, 0, down);
        for binding in row {
            next = canvas.write(next, binding.key, BOLD);
            let effect = format!(" {}{BETWEEN_KEYS}", binding.effect);
            next = canvas.write(next, &effect, FAINT.on_default());
        }
    }
}

pub fn verdicts(canvas: &mut Canvas<Style>, picture: &Picture<'_>) {
    let Phase::Over(ending) = picture.phase else {
        return;
    };
    let Some(review) = &ending.review else {
        return;
    };
    let x = picture.layout.corner().x + picture.layout.width() + 1;
    let room = (canvas.columns().end - x).max(0) as usize;
    for index in picture.tries_shown.clone() {
        let Some(verdict) = review.verdicts.get(index) else {
            return;
        };
        let start = Point {
            x,
            y: picture.row_of(index),
        };
        let style = ink_of(verdict.grade).on_default().bold();
        if room < WIDEST_VERDICT {
            canvas.write(start, chess_mark(verdict.grade), style);
            continue;
        }
        let label = coach::label(verdict);
        let cost = format!(" {}", coach::cost(verdict));
        let after = canvas.write(start, label, style);
        if width(label) + width(&cost) <= room {
            canvas.write(after, &cost, FAINT.on_default());
        }
    }
}

/// Where words do not fit, a guess is marked as a move is in chess.
fn chess_mark(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "!!",
        Grade::Good => "!",
        Grade::Inaccuracy => "?!",
        Grade::Mistake => "?",
        Grade::Blunder | Grade::LearntNothing => "??",
    }
}

/// The colours run from green to red.
fn ink_of(grade: Grade) -> Ansi256Color {
    Ansi256Color(match grade {
        Grade::Best | Grade::Good => 34,
        Grade::Inaccuracy => 136,
        Grade::Mistake => 166,
        Grade::Blunder | Grade::LearntNothing => 196,
    })
}
