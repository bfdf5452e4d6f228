//! The bare board: wood where there is colour, and an outline where there is none.

use std::ops::Range;

use anstyle::{Ansi256Color, Style};
use term_util::{Canvas, Glyphs, Look, Styling};

use super::layout::Layout;

pub const WOOD: Ansi256Color = Ansi256Color(130);
pub const PALE_WOOD: Ansi256Color = Ansi256Color(137);
/// The pegs stand on this dark ground.
pub const FIELD: Ansi256Color = Ansi256Color(235);

/// These are the bands of the board, from top to bottom.
#[derive(Clone, Copy)]
enum Band {
    Top,
    Secret,
    Ridge,
    Tries,
    Bottom,
}

pub struct Woodwork {
    pub layout: Layout,
    pub look: Look,
    pub height: i64,
    pub behind_secret: Ansi256Color,
}

impl Woodwork {
    pub fn draw(&self, canvas: &mut Canvas<Style>) {
        let has_trim = self.layout.has_trim;
        let top = self.layout.corner().y;
        let bottom = top + self.height - 1;
        let ridge = top + i64::from(has_trim) + self.layout.scale.rows;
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
            match self.look.styling {
                Styling::Coloured => self.paint(canvas, y, band),
                Styling::Plain => self.outline(canvas, y, band),
            }
        }
    }

    fn paint(&self, canvas: &mut Canvas<Style>, y: i64, band: Band) {
        let mut fill = |columns: &Range<i64>, text: &str, style: Style| {
            let count = (columns.end - columns.start) as usize;
            canvas.write(self.layout.at(columns.start, y), &text.repeat(count), style);
        };
        let layout = &self.layout;
        let whole = &(0..layout.width());
        let field = &(layout.rim_width()..layout.key_strip_start());
        let key_strip = &(field.end..field.end + layout.key_strip_width());
        fill(whole, " ", WOOD.on(WOOD));
        match (band, self.look.glyphs) {
            (Band::Secret, _) => fill(field, " ", WOOD.on(self.behind_secret)),
            (Band::Tries, _) => {
                fill(field, " ", WOOD.on(FIELD));
                fill(key_strip, " ", WOOD.on(PALE_WOOD));
            }
            (_, Glyphs::Ascii) => {}
            (Band::Top, _) => fill(field, "▀", WOOD.on(self.behind_secret)),
            (Band::Ridge, _) => {
                fill(field, "▀", WOOD.on(FIELD));
                fill(key_strip, "▀", WOOD.on(PALE_WOOD));
            }
            (Band::Bottom, _) => fill(whole, "▀", WOOD.on_default()),
        }
    }

    fn outline(&self, canvas: &mut Canvas<Style>, y: i64, band: Band) {
        let glyphs = self.look.glyphs;
        let [left, middle, right] = match band {
            Band::Top => glyphs.pick(["╭", "─", "╮"], ["+", "-", "+"]),
            Band::Ridge => glyphs.pick(["├", "─", "┤"], ["+", "-", "+"]),
            Band::Bottom => glyphs.pick(["╰", "─", "╯"], ["+", "-", "+"]),
            // Without a ridge, a line through the secret's row sets it apart from the tries.
            Band::Secret if !self.layout.has_trim => glyphs.pick(["╭", "─", "╮"], ["+", "-", "+"]),
            Band::Secret | Band::Tries => glyphs.pick(["│", " ", "│"], ["|", " ", "|"]),
        };
        let middle = middle.repeat(self.layout.width() as usize - 2);
        canvas.write(
            self.layout.at(0, y),
            &format!("{left}{middle}{right}"),
            Style::new(),
        );
    }
}
