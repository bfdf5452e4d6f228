//! The bare board: wood where there is colour, and an outline where there is none.

use std::ops::Range;

use anstyle::{Ansi256Color, Style};
use term_util::{Canvas, Glyphs, Styling};

use super::picture::Picture;
use super::state::Phase;

pub const WOOD: Ansi256Color = Ansi256Color(130);
pub const PALE_WOOD: Ansi256Color = Ansi256Color(137);
/// The pegs stand on this dark ground.
pub const FIELD: Ansi256Color = Ansi256Color(235);

/// The bands of the board, from top to bottom.
#[derive(Clone, Copy)]
enum Band {
    Top,
    Secret,
    Ridge,
    Tries,
    Bottom,
}

pub fn draw(canvas: &mut Canvas<Style>, picture: &Picture<'_>) {
    let has_trim = picture.layout.has_trim;
    let top = picture.corner.y;
    let bottom = top + picture.height() - 1;
    let ridge = top + i64::from(has_trim) + picture.layout.scale.rows;
    for y in top..=bottom {
        let band = if has_trim && y == top {
            Band::Top
        } else if y < ridge {
            Band::Secret
        } else if has_trim && y == ridge {
            Band::Ridge
        } else if has_trim && y == bottom {
            Band::Bottom
        } else {
            Band::Tries
        };
        match picture.look.styling {
            Styling::Coloured => paint(canvas, picture, y, band),
            Styling::Plain => outline(canvas, picture, y, band),
        }
    }
}

/// Behind the secret is the pale cover, or the dark well that lies under it. Without a ridge the
/// well would look like one more try, so there the secret is shown on the wood.
pub fn behind_secret(picture: &Picture<'_>) -> Ansi256Color {
    match picture.phase {
        Phase::Over(_) if picture.layout.has_trim => FIELD,
        Phase::Over(_) => WOOD,
        _ => PALE_WOOD,
    }
}

fn paint(canvas: &mut Canvas<Style>, picture: &Picture<'_>, y: i64, band: Band) {
    let mut fill = |columns: &Range<i64>, text: &str, style: Style| {
        let count = (columns.end - columns.start) as usize;
        canvas.write(picture.at(columns.start, y), &text.repeat(count), style);
    };
    let layout = &picture.layout;
    let whole = &(0..layout.width());
    let field = &(layout.rim_width()..layout.key_strip_start());
    let key_strip = &(field.end..field.end + layout.key_strip_width());
    fill(whole, " ", WOOD.on(WOOD));
    match (band, picture.look.glyphs) {
        (Band::Secret, _) => fill(field, " ", WOOD.on(behind_secret(picture))),
        (Band::Tries, _) => {
            fill(field, " ", WOOD.on(FIELD));
            fill(key_strip, " ", WOOD.on(PALE_WOOD));
        }
        (_, Glyphs::Ascii) => {}
        (Band::Top, _) => fill(field, "▀", WOOD.on(behind_secret(picture))),
        (Band::Ridge, _) => {
            fill(field, "▀", WOOD.on(FIELD));
            fill(key_strip, "▀", WOOD.on(PALE_WOOD));
        }
        (Band::Bottom, _) => fill(whole, "▀", WOOD.on_default()),
    }
}

fn outline(canvas: &mut Canvas<Style>, picture: &Picture<'_>, y: i64, band: Band) {
    let glyphs = picture.look.glyphs;
    let [left, middle, right] = match band {
        Band::Top => glyphs.pick(["╭", "─", "╮"], ["+", "-", "+"]),
        Band::Ridge => glyphs.pick(["├", "─", "┤"], ["+", "-", "+"]),
        Band::Bottom => glyphs.pick(["╰", "─", "╯"], ["+", "-", "+"]),
        // Without a ridge, a line through the secret's row sets it apart from the tries.
        Band::Secret if !picture.layout.has_trim => glyphs.pick(["╭", "─", "╮"], ["+", "-", "+"]),
        Band::Secret | Band::Tries => glyphs.pick(["│", " ", "│"], ["|", " ", "|"]),
    };
    let middle = middle.repeat(picture.layout.width() as usize - 2);
    canvas.write(
        picture.at(0, y),
        &format!("{left}{middle}{right}"),
        Style::new(),
    );
}
