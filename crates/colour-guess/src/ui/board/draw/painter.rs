//! The look of the board: its colours, and each kind of peg.
//!
//! With colour the board is wood and its pegs are solid, and without they are outlines. Either
//! way a peg's letter, the cursor and a hold are told by characters.

use anstyle::{AnsiColor, Color, Style};
use term_util::{ColourDepth, Glyphs, Look, Point, Styling};

use super::Frame;
use crate::puzzle::Notes;
use crate::rules::Colour;
use crate::ui::board::draft::Draft;
use crate::ui::board::layout::Layout;
use crate::ui::board::sizes::PegSize;
use crate::ui::board::view::View;
use crate::ui::words::pegs::{BLACK, Paint, WHITE, black_shape, indexed, white_shape};

/// A frame that is being drawn, with all that it is drawn from.
pub struct Painter<'a> {
    pub frame: Frame,
    pub view: &'a View<'a>,
    pub layout: &'a Layout,
    pub look: Look,
    pub depth: ColourDepth,
    pub theme: &'static Theme,
}

/// The colours of the board itself.
pub struct Theme {
    pub wood: Color,
    pub lettering: Color,
    /// The cover, and the strip in which the replies stand.
    pub pale_wood: Color,
    pub black_peg: Color,
    pub white_peg: Color,
    pub key_hole: Color,
    /// The ground on which the pegs stand.
    pub field: Color,
    pub on_field: Color,
    pub number: Color,
    pub hole: Color,
    pub covered_peg: Paint,
    /// A small dark peg would run into the field below, so only its sign shows.
    pub small_covered_peg: Paint,
}

const INDEXED: Theme = Theme {
    wood: indexed(130),
    lettering: WHITE,
    pale_wood: indexed(137),
    black_peg: BLACK,
    white_peg: WHITE,
    key_hole: indexed(237),
    field: indexed(235),
    on_field: WHITE,
    number: indexed(246),
    hole: indexed(240),
    covered_peg: Paint::new(235, 240, WHITE),
    small_covered_peg: Paint::new(137, 137, BLACK),
};

/// With eight colours the replies are black on white, and a White is a ring, as in print.
const BASIC: Theme = Theme {
    wood: Color::Ansi(AnsiColor::Yellow),
    lettering: Color::Ansi(AnsiColor::Black),
    pale_wood: Color::Ansi(AnsiColor::White),
    black_peg: Color::Ansi(AnsiColor::Black),
    white_peg: Color::Ansi(AnsiColor::Black),
    key_hole: Color::Ansi(AnsiColor::Black),
    field: Color::Ansi(AnsiColor::Black),
    on_field: Color::Ansi(AnsiColor::White),
    number: Color::Ansi(AnsiColor::White),
    hole: Color::Ansi(AnsiColor::White),
    covered_peg: Paint::basic(AnsiColor::White, AnsiColor::Black),
    small_covered_peg: Paint::basic(AnsiColor::White, AnsiColor::Black),
};

impl Theme {
    pub fn of(depth: ColourDepth) -> &'static Self {
        match depth {
            ColourDepth::Indexed => &INDEXED,
            ColourDepth::Basic => &BASIC,
        }
    }

    pub fn on_wood(&self) -> Style {
        self.lettering.on(self.wood)
    }

    pub fn on_pale_wood(&self) -> Style {
        self.black_peg.on(self.pale_wood)
    }
}

/// A `ground` of `None` is the terminal's own background.
impl Painter<'_> {
    pub fn coloured_peg(
        &mut self,
        at: Point,
        size: PegSize,
        colour: Colour,
        ground: Option<Color>,
    ) {
        self.peg(at, size, colour.letter(), self.paint_of(colour), ground);
    }

    pub fn peg(
        &mut self,
        at: Point,
        size: PegSize,
        letter: char,
        paint: Paint,
        ground: Option<Color>,
    ) {
        let Point { x, y } = at;
        let on_ground = |ink: Color| ink.on_default().bg_color(ground);
        let margin = " ".repeat(size.reach() as usize - 1);
        let face = format!("{margin}{letter}{margin}");
        // Among eight colours, a bold black is grey.
        let bold = match self.depth {
            ColourDepth::Indexed => paint.style().bold(),
            ColourDepth::Basic => paint.style(),
        };
        let is_solid = self.is_solid() && !paint.needs_outline();
        if !is_solid {
            self.frame.centre(x, y, &format!("({face})"), paint.style());
        } else if size == PegSize::Small && !self.layout.is_cramped() {
            self.frame.centre(x, y, &format!(" {face} "), bold);
        } else {
            self.frame
                .centre(x, y, &format!("▐{face}▌"), on_ground(paint.body));
            self.frame.centre(x, y, &face, bold);
        }
        let (above, below) = match (size, is_solid) {
            (PegSize::Large, true) => ("▄███▄", "▀███▀"),
            (PegSize::Large, false) => (".---.", "'---'"),
            (PegSize::Medium, true) => ("", "▀▀▀"),
            (PegSize::Medium, false) | (PegSize::Small, _) => ("", ""),
        };
        let [top, underside] = if paint.needs_outline() {
            [paint.style(); 2]
        } else {
            [paint.body, paint.shade].map(on_ground)
        };
        self.frame.centre(x, y - 1, above, top);
        self.frame.centre(x, y + 1, below, underside);
    }

    /// Full squares would run together where the key pegs have no space between them.
    pub fn black_key_peg(&mut self, x: i64, y: i64, ground: Color) {
        let shape = match self.look.glyphs {
            Glyphs::Unicode if self.layout.is_cramped() => "▪",
            glyphs => black_shape(glyphs),
        };
        self.frame
            .write(x, y, shape, self.theme.black_peg.on(ground));
    }

    /// A white ring would hardly show against the wood.
    pub fn white_key_peg(&mut self, x: i64, y: i64, ground: Color) {
        let shape = match self.depth {
            ColourDepth::Indexed if self.is_solid() => "●",
            _ => white_shape(self.look.glyphs),
        };
        self.frame
            .write(x, y, shape, self.theme.white_peg.on(ground));
    }

    /// The brackets go over the edges of any peg in it.
    pub fn mark_active_hole(&mut self, x: i64, y: i64, style: Style) {
        self.frame.cursor = Some(Point { x, y });
        let reach = self.layout.peg.reach();
        self.frame.write(x - reach, y, "[", style);
        self.frame.write(x + reach, y, "]", style);
    }

    pub fn hole(&self) -> &'static str {
        self.look.glyphs.pick("•", ".")
    }

    pub fn paint_of(&self, colour: Colour) -> Paint {
        Paint::of(colour, self.view.rules.alphabet(), self.depth)
    }

    /// The notes have the last word: a peg that they have settled cannot be struck.
    pub fn is_struck_from(&self, place: usize, colour: Colour) -> bool {
        let draft = self.view.draft;
        match self.view.notes() {
            Some(notes) if !notes.can_hold(place, colour) => true,
            Some(notes) if notes.peg(place).is_some() => false,
            _ => draft.is_some_and(|draft| draft.marks.is_struck_from(place, colour)),
        }
    }

    /// A colour is present if the clues have shown that, or the player has marked it.
    pub fn is_present(&self, colour: Colour) -> bool {
        let is_shown = |notes: Notes| notes.least(colour) > 0;
        let is_marked = |draft: &Draft| draft.marks.is_present(colour);
        self.view.notes().is_some_and(is_shown) || self.view.draft.is_some_and(is_marked)
    }

    fn is_solid(&self) -> bool {
        self.look.styling == Styling::Coloured && self.look.glyphs == Glyphs::Unicode
    }
}
