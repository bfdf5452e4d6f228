//! Draws the board itself. As on a real one, the rows climb towards the covered secret.

use std::ops::Range;

use anstyle::{Ansi256Color, Style};
use term_util::{Canvas, Look};

use super::draft::Draft;
use super::ending::Page;
use super::layout::Layout;
use super::shapes::{Brush, shifted};
use super::state::Phase;
use super::woodwork::{FIELD, PALE_WOOD, WOOD, Woodwork};
use crate::rules::{Code, Colour, Game, Reply};
use crate::ui::pegs::{BLACK, Paint, WHITE};

const KEY_HOLE: Ansi256Color = Ansi256Color(237);
const HOLE: Ansi256Color = Ansi256Color(240);
const NUMBER: Ansi256Color = Ansi256Color(246);

/// A picture is the board, and where in the window it stands.
pub struct Picture<'a> {
    pub game: &'a Game,
    pub phase: &'a Phase,
    pub layout: Layout,
    pub look: Look,
    pub tries_shown: Range<usize>,
}

impl Picture<'_> {
    pub fn draw(&self, canvas: &mut Canvas<Style>) {
        let woodwork = Woodwork {
            layout: self.layout,
            look: self.look,
            height: self.height(),
            behind_secret: self.behind_secret(),
        };
        woodwork.draw(canvas);
        let brush = &mut self.brush(canvas, woodwork.behind_secret);
        match self.phase {
            Phase::Setting(setting) => self.draw_cover(brush, Some(setting.pegs_typed())),
            Phase::Guessing(_) => self.draw_cover(brush, None),
            Phase::Over(ending) => self.draw_code(brush, self.cover_row(), ending.finished.secret),
        }
        self.draw_legend(canvas);
        for index in self.tries_shown.clone() {
            self.draw_try(canvas, index);
        }
        self.draw_scroll_marks(canvas);
    }

    /// Gives the row of the window on which this try has its letters.
    pub fn row_of(&self, index: usize) -> i64 {
        let tries_above = (self.tries_shown.end - 1 - index) as i64;
        self.cover_row() + self.trim() + (1 + tries_above) * self.layout.scale.rows
    }

    pub fn height(&self) -> i64 {
        self.layout.height(self.tries_shown.len() as i64)
    }

    fn cover_row(&self) -> i64 {
        self.layout.corner().y + self.trim() + self.layout.scale.headroom()
    }

    fn trim(&self) -> i64 {
        i64::from(self.layout.has_trim)
    }

    /// While the secret is being typed, the cover shows only how many pegs are under it.
    fn draw_cover(&self, brush: &mut Brush<'_>, pegs_typed: Option<usize>) {
        // A dark peg of one row would run into the field below, so there only its sign shows.
        let covered = match self.layout.scale.rows {
            1 => Paint::new('?', PALE_WOOD.0, PALE_WOOD.0, BLACK),
            _ => Paint::new('?', FIELD.0, HOLE.0, WHITE),
        };
        for place in 0..self.game.rules.length() {
            let centre = self
                .layout
                .at(self.layout.peg_centre(place), self.cover_row());
            match pegs_typed {
                None => brush.peg(centre, '?', covered),
                Some(typed) if place < typed => brush.peg(centre, '*', covered),
                Some(_) => brush.centre(centre, self.hole(), BLACK),
            }
            if pegs_typed == Some(place) {
                brush.edges(centre, "[", "]", WHITE);
            }
        }
    }

    fn draw_try(&self, canvas: &mut Canvas<Style>, index: usize) {
        let y = self.row_of(index);
        let turn = self.game.turns().get(index);
        let is_current = match self.phase {
            Phase::Setting(_) => false,
            Phase::Guessing(_) => index == self.game.turns().len(),
            Phase::Over(ending) => ending.page == Page::Guess(index),
        };
        let mut brush = self.brush(canvas, FIELD);
        let number = format!("{:>1$}", index + 1, self.layout.number_width());
        let ink = if is_current { WHITE } else { NUMBER };
        brush.write(self.layout.at(self.layout.rim_width(), y), &number, ink);
        for place in 0..self.game.rules.length() {
            brush.centre(
                self.layout.at(self.layout.peg_centre(place), y),
                self.hole(),
                HOLE,
            );
        }
        match (turn, self.phase) {
            (Some(turn), _) => self.draw_code(&mut brush, y, turn.guess),
            (None, Phase::Guessing(guessing)) if is_current => {
                self.draw_draft(&mut brush, y, &guessing.draft);
            }
            (None, _) => {}
        }
        if is_current {
            brush.ground = Some(WOOD);
            let pointer = self.look.glyphs.pick("►", ">");
            brush.write(
                self.layout.at(self.layout.rim_width() - 1, y),
                pointer,
                WHITE,
            );
        }
        self.draw_key_pegs(canvas, y, turn.map(|turn| turn.reply));
    }

    fn draw_code(&self, brush: &mut Brush<'_>, y: i64, code: Code) {
        for (place, colour) in code.pegs().enumerate() {
            let centre = self.layout.at(self.layout.peg_centre(place), y);
            brush.peg(centre, colour.letter(), self.paint_of(colour));
        }
    }

    fn draw_draft(&self, brush: &mut Brush<'_>, y: i64, draft: &Draft) {
        for (place, slot) in draft.slots().iter().enumerate() {
            let centre = self.layout.at(self.layout.peg_centre(place), y);
            if let Some(colour) = slot.colour() {
                brush.peg(centre, colour.letter(), self.paint_of(colour));
            }
            if place == draft.cursor() {
                brush.edges(centre, "[", "]", WHITE);
            }
            if let Some(colour) = slot.colour().filter(|_| slot.is_held()) {
                brush
                    .canvas
                    .write(shifted(centre, 1, 0), "*", self.paint_of(colour).style());
            }
        }
    }

    fn draw_key_pegs(&self, canvas: &mut Canvas<Style>, y: i64, reply: Option<Reply>) {
        let Reply { black, white } = reply.unwrap_or(Reply { black: 0, white: 0 });
        let mut brush = self.brush(canvas, PALE_WOOD);
        for index in 0..self.game.rules.length() {
            let at = self.layout.at(self.layout.key_peg(index), y);
            if index < black {
                brush.black_key_peg(at);
            } else if index < black + white {
                brush.white_key_peg(at);
            } else {
                brush.write(at, self.look.glyphs.pick("·", "."), KEY_HOLE);
            }
        }
    }

    /// The key pegs are named above their strip, where the cover is tall enough.
    fn draw_legend(&self, canvas: &mut Canvas<Style>) {
        if self.layout.scale.rows < 2 {
            return;
        }
        let mut brush = self.brush(canvas, WOOD);
        let start = self.layout.at(self.layout.key_peg(0), self.cover_row());
        brush.black_key_peg(start);
        brush.write(shifted(start, 2, 0), "Black", WHITE);
        brush.white_key_peg(shifted(start, 0, 1));
        brush.write(shifted(start, 2, 1), "White", WHITE);
    }

    fn draw_scroll_marks(&self, canvas: &mut Canvas<Style>) {
        let mut brush = self.brush(canvas, WOOD);
        let x = self.layout.width() - 1;
        let Range { start, end } = self.tries_shown;
        if end < self.game.tries {
            brush.write(
                self.layout.at(x, self.row_of(end - 1)),
                self.look.glyphs.pick("▲", "^"),
                WHITE,
            );
        }
        if start > 0 {
            brush.write(
                self.layout.at(x, self.row_of(start)),
                self.look.glyphs.pick("▼", "v"),
                WHITE,
            );
        }
    }

    fn paint_of(&self, colour: Colour) -> Paint {
        Paint::of(colour, self.game.rules.alphabet())
    }

    fn hole(&self) -> &'static str {
        self.look.glyphs.pick("•", ".")
    }

    /// Behind the secret is the pale cover, or the dark well that lies under it. Without a ridge
    /// the well would look like one more try, so there the secret is shown on the wood.
    fn behind_secret(&self) -> Ansi256Color {
        match self.phase {
            Phase::Over(_) if self.layout.has_trim => FIELD,
            Phase::Over(_) => WOOD,
            _ => PALE_WOOD,
        }
    }

    fn brush<'a>(&self, canvas: &'a mut Canvas<Style>, ground: Ansi256Color) -> Brush<'a> {
        Brush {
            canvas,
            look: self.look,
            scale: self.layout.scale,
            ground: Some(ground),
        }
    }
}
