//! Draws the screen: the board, and the score, the palette, the keys and the text round it.
//!
//! With colour the board is wood and its pegs are solid, and without they are outlines. Either
//! way a peg's letter, the cursor and a hold are told by characters.

use std::ops::Range;

use anstyle::{AnsiColor, Color, Style};
use crossterm::event::KeyCode;
use term_util::{Canvas, ColourDepth, Glyphs, Look, Point, Styling, width, wrap};

use super::draft::Draft;
use super::layout::{
    Contents, Demand, Layout, PegSize, SMALLEST_WINDOW, Side, Window, middle, span,
};
use super::state::{Board, Phase, Target};
use super::wording::{self, Binding};
use crate::puzzle::Notes;
use crate::rules::{Code, Colour, Game, Reply};

use crate::solver::{Rating, Verdict};
use crate::ui::coach;
use crate::ui::pegs::{BLACK, Paint, WHITE, black_shape, indexed, white_shape};

/// The colours of the board itself.
struct Theme {
    wood: Color,
    lettering: Color,
    /// The cover, and the strip in which the replies stand.
    pale_wood: Color,
    black_peg: Color,
    white_peg: Color,
    key_hole: Color,
    /// The ground on which the pegs stand.
    field: Color,
    on_field: Color,
    number: Color,
    hole: Color,
    covered_peg: Paint,
    /// A small dark peg would run into the field below, so only its sign shows.
    small_covered_peg: Paint,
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
    fn on_wood(&self) -> Style {
        self.lettering.on(self.wood)
    }

    fn on_pale_wood(&self) -> Style {
        self.black_peg.on(self.pale_wood)
    }
}

// The terminal's background may be light or dark, so text on it keeps the terminal's own colour.
const PLAIN: Style = Style::new();
const BOLD: Style = Style::new().bold();

const MOST_KEY_LINES: usize = 3;
const BETWEEN_KEYS: &str = "  ";
const WIDEST_VERDICT: usize = " Learnt nothing ".len();

pub struct Frame {
    pub canvas: Canvas<Style>,
    pub rows_shown: Range<usize>,
    /// The terminal's cursor rests where the next key will act.
    pub cursor: Option<Point>,
    /// Each has its columns and lines. A later one lies over an earlier one.
    targets: Vec<(Range<i64>, Range<i64>, Target)>,
}

pub fn board(board: &Board, window: Window, look: Look, depth: ColourDepth) -> Frame {
    if window.columns < SMALLEST_WINDOW.columns || window.rows < SMALLEST_WINDOW.rows {
        return text_alone(&wording::window_too_small(), window);
    }
    let game = &board.game_in_view();
    let message = wording::message(board);
    let message: Vec<&str> = wrap(&message, window.text_columns()).collect();
    let bindings = wording::bindings(board, look.glyphs);
    let key_lines = lines_of_keys(&bindings, window.text_columns());
    let contents = Contents {
        places: game.rules.length() as i64,
        colours: game.rules.colour_count() as i64,
        rows: game.tries as i64,
        has_notes: board.notes().is_some(),
        has_verdicts: matches!(board.phase, Phase::Over(_)),
    };
    let demand = Demand {
        message_lines: message.len(),
        key_lines: key_lines.len(),
        rows_in_use: board
            .current_row()
            .map_or(game.turns().len(), |row| row + 1),
        highest_row: board.scrolled_to,
    };
    let layout = &Layout::new(window, contents, &demand);
    let mut painter = Painter {
        frame: Frame::blank(window),
        board,
        game,
        layout,
        window,
        look,
        depth,
        theme: match depth {
            ColourDepth::Indexed => &INDEXED,
            ColourDepth::Basic => &BASIC,
        },
    };
    // Where no hole is active, a screen reader is led to the message.
    painter.frame.cursor = Some(Point {
        x: window.text_left(),
        y: layout.message_line(),
    });
    painter.header();
    match look.styling {
        Styling::Coloured => painter.wood(),
        Styling::Plain => painter.outline(),
    }
    painter.cover();
    for row in layout.rows_shown.clone() {
        painter.row(row);
    }
    painter.scroll_marks();
    painter.palette();
    painter.message(&message);
    match layout.keys() {
        Side::Beside => painter.keys_beside(bindings),
        Side::Below => painter.keys_below(&key_lines[..layout.key_lines]),
    }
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

struct Painter<'a> {
    frame: Frame,
    board: &'a Board,
    game: &'a Game,
    layout: &'a Layout,
    window: Window,
    look: Look,
    depth: ColourDepth,
    theme: &'static Theme,
}

/// The board itself.
impl Painter<'_> {
    fn wood(&mut self) {
        let theme = self.theme;
        let (layout, cover_ground) = (self.layout, self.cover_ground());
        let (lines, cover) = (layout.board_lines(), layout.cover_lines());
        let rows = layout.row_lines(layout.rows_shown.end - 1).start
            ..layout.row_lines(layout.rows_shown.start).end;
        let frame = &mut self.frame;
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
            if layout.has_trim && self.look.glyphs == Glyphs::Unicode {
                let trim = lines.start - 1..lines.start;
                frame.fill(columns.clone(), trim, "▀", theme.wood.on(ground));
            }
            frame.fill(columns, lines, " ", theme.wood.on(ground));
        }
        if self.look.glyphs == Glyphs::Unicode {
            let bottom = rows.end..lines.end;
            frame.fill(layout.board_columns(), bottom, "▀", theme.wood.on_default());
        }
    }

    fn outline(&mut self) {
        let (layout, glyphs) = (self.layout, self.look.glyphs);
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
            self.frame.fill(columns.clone(), y..y + 1, between, PLAIN);
            self.frame.write(columns.start, y, left, PLAIN);
            self.frame.write(columns.end - 1, y, right, PLAIN);
        }
    }

    /// Behind the secret is the pale cover, or the dark well that lies under it. Without a ridge
    /// the well would look like one more row, so there the secret is shown on the wood.
    fn cover_ground(&self) -> Color {
        let theme = self.theme;
        match self.board.phase {
            _ if self.board.notes().is_some() => theme.pale_wood,
            Phase::Over(_) if self.layout.has_trim => theme.field,
            Phase::Over(_) => theme.wood,
            _ => theme.pale_wood,
        }
    }

    fn cover(&mut self) {
        let theme = self.theme;
        let y = middle(&self.layout.cover_lines());
        match (self.board.notes(), &self.board.phase) {
            (Some(notes), _) => self.notes(notes),
            (None, Phase::Setting(text)) => self.covered_pegs(y, '*', text.pegs_typed()),
            (None, Phase::Guessing(_) | Phase::Retrying(_)) => {
                self.covered_pegs(y, '?', self.game.rules.length());
            }
            (None, Phase::Over(ending)) => {
                self.code(y, ending.finished.secret, self.cover_ground())
            }
        }
        // The key pegs are named above their strip, where there is room.
        if self.layout.peg != PegSize::Small {
            let x = self.layout.key_peg_column(0);
            self.black_key_peg(x, y, theme.wood);
            self.frame.write(x + 2, y, "Black", theme.on_wood());
            self.white_key_peg(x, y + 1, theme.wood);
            self.frame.write(x + 2, y + 1, "White", theme.on_wood());
        }
    }

    /// The cover shows only how many pegs are under it.
    fn covered_pegs(&mut self, y: i64, sign: char, count: usize) {
        let theme = self.theme;
        let paint = match self.layout.peg {
            PegSize::Small => theme.small_covered_peg,
            _ => theme.covered_peg,
        };
        for place in 0..self.game.rules.length() {
            let x = self.layout.peg_centre(place);
            if place < count {
                self.peg(
                    Point { x, y },
                    self.layout.peg,
                    sign,
                    paint,
                    Some(theme.pale_wood),
                );
            } else {
                self.frame.write(x, y, self.hole(), theme.on_pale_wood());
            }
            if place == count {
                self.mark_active_hole(x, y, theme.on_pale_wood());
            }
        }
    }

    /// What a clue has ruled out is a dot, and what the player has struck is a dash.
    fn notes(&mut self, notes: Notes) {
        let on_the_cover = self.theme.on_pale_wood();
        for place in notes.places() {
            for colour in notes.colours() {
                let (sign, style) = if !notes.can_hold(place, colour) {
                    (self.look.glyphs.pick('·', '.'), on_the_cover)
                } else if self.is_struck_from(place, colour) && notes.peg(place).is_none() {
                    ('-', on_the_cover)
                } else {
                    (colour.letter(), self.paint_of(colour).style())
                };
                let Point { x, y } = self.layout.note(place, colour.index());
                self.frame.write(x, y, &sign.to_string(), style);
                self.frame
                    .add_target(span(x, 1), span(y, 1), Target::Note(place, colour));
            }
        }
    }

    fn is_struck_from(&self, place: usize, colour: Colour) -> bool {
        let draft = self.board.phase.draft();
        draft.is_some_and(|draft| draft.is_struck_from(place, colour))
            || self
                .board
                .notes()
                .is_some_and(|notes| !notes.can_hold(place, colour))
    }

    fn row(&mut self, row: usize) {
        let theme = self.theme;
        let layout = self.layout;
        let y = middle(&layout.row_lines(row));
        let left = layout.field_columns().start;
        let is_current = self.board.current_row() == Some(row);
        let pointer = if is_current {
            self.look.glyphs.pick("►", ">")
        } else if self.board.cited_rows().contains(&row) {
            "*"
        } else {
            ""
        };
        self.frame.write(left - 1, y, pointer, theme.on_wood());
        let is_answer = self.board.notes().is_some() && row + 1 == self.game.tries;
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
        self.frame.write(left, y, &number, ink.on(theme.field));
        for place in 0..self.game.rules.length() {
            let x = layout.peg_centre(place);
            self.frame
                .write(x, y, self.hole(), theme.hole.on(theme.field));
        }
        let turn = self.game.turns().get(row);
        self.reply(y, turn.map(|turn| turn.reply));
        match (turn, self.board.phase.draft()) {
            (Some(turn), _) => self.played_row(row, turn.guess),
            (None, Some(draft)) if is_current => self.draft(row, draft),
            (None, _) => {}
        }
        if let Phase::Over(ending) = &self.board.phase
            && ending.is_reviewed
            && ending.finished.puzzle.is_none()
            && let Some(verdict) = ending.finished.review().verdicts.get(row)
        {
            self.verdict(y, verdict);
        }
    }

    fn played_row(&mut self, row: usize, guess: Code) {
        let lines = self.layout.row_lines(row);
        self.code(middle(&lines), guess, self.theme.field);
        // After the game the verdict stands beside the row, and is part of it.
        let mut columns = self.layout.board_columns();
        if matches!(self.board.phase, Phase::Over(_)) {
            columns.end = self.window.columns;
        }
        self.frame
            .add_target(columns, lines.clone(), Target::PlayedRow(row));
        for (place, colour) in guess.pegs().enumerate() {
            let peg = Target::PlayedPeg { row, place, colour };
            self.frame
                .add_target(self.layout.peg_columns(place), lines.clone(), peg);
        }
    }

    fn code(&mut self, y: i64, code: Code, ground: Color) {
        for (place, colour) in code.pegs().enumerate() {
            let x = self.layout.peg_centre(place);
            self.coloured_peg(Point { x, y }, self.layout.peg, colour, Some(ground));
        }
    }

    fn draft(&mut self, row: usize, draft: &Draft) {
        let (layout, theme) = (self.layout, self.theme);
        let lines = layout.row_lines(row);
        let y = middle(&lines);
        let strip = layout.strip_columns();
        self.frame
            .add_target(strip.clone(), lines.clone(), Target::Key(KeyCode::Enter));
        self.frame.cursor = Some(Point {
            x: middle(&strip),
            y,
        });
        let is_full = draft.slots().iter().all(|slot| slot.colour().is_some());
        if is_full && !layout.is_cramped() {
            let style = theme.on_pale_wood();
            self.frame.fill(strip.clone(), span(y, 1), " ", style);
            self.frame.centre(
                middle(&strip),
                y,
                wording::what_enter_does(&self.board.session),
                style,
            );
        }
        for (place, slot) in draft.slots().iter().enumerate() {
            self.frame.add_target(
                layout.peg_columns(place),
                lines.clone(),
                Target::Hole(place),
            );
            let x = layout.peg_centre(place);
            if let Some(colour) = slot.colour() {
                self.coloured_peg(Point { x, y }, layout.peg, colour, Some(theme.field));
            }
            if place == draft.cursor() {
                self.mark_active_hole(x, y, theme.on_field.on(theme.field));
            }
            if let Some(colour) = slot.colour().filter(|_| slot.is_held()) {
                self.frame
                    .write(x + 1, y, "*", self.paint_of(colour).style());
            }
        }
    }

    fn reply(&mut self, y: i64, reply: Option<Reply>) {
        let theme = self.theme;
        let Reply { black, white } = reply.unwrap_or(Reply { black: 0, white: 0 });
        for index in 0..self.game.rules.length() {
            let x = self.layout.key_peg_column(index);
            if index < black {
                self.black_key_peg(x, y, theme.pale_wood);
            } else if index < black + white {
                self.white_key_peg(x, y, theme.pale_wood);
            } else {
                let hole = self.look.glyphs.pick("·", ".");
                self.frame
                    .write(x, y, hole, theme.key_hole.on(theme.pale_wood));
            }
        }
    }

    fn scroll_marks(&mut self) {
        let x = self.layout.board_columns().end - 1;
        let Range { start, end } = self.layout.rows_shown;
        let glyphs = self.look.glyphs;
        for (is_more, row, mark) in [
            (end < self.game.tries, end - 1, glyphs.pick("▲", "^")),
            (start > 0, start, glyphs.pick("▼", "v")),
        ] {
            if is_more {
                let y = middle(&self.layout.row_lines(row));
                self.frame.write(x, y, mark, self.theme.on_wood());
            }
        }
    }
}

/// One peg. A `ground` of `None` is the terminal's own background.
impl Painter<'_> {
    fn coloured_peg(&mut self, at: Point, size: PegSize, colour: Colour, ground: Option<Color>) {
        self.peg(at, size, colour.letter(), self.paint_of(colour), ground);
    }

    fn peg(&mut self, at: Point, size: PegSize, letter: char, paint: Paint, ground: Option<Color>) {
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
            _ => ("", ""),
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
    fn black_key_peg(&mut self, x: i64, y: i64, ground: Color) {
        let shape = match self.look.glyphs {
            Glyphs::Unicode if self.layout.is_cramped() => "▪",
            glyphs => black_shape(glyphs),
        };
        self.frame
            .write(x, y, shape, self.theme.black_peg.on(ground));
    }

    /// A white ring would hardly show against the wood.
    fn white_key_peg(&mut self, x: i64, y: i64, ground: Color) {
        let shape = match self.depth {
            ColourDepth::Indexed if self.is_solid() => "●",
            _ => white_shape(self.look.glyphs),
        };
        self.frame
            .write(x, y, shape, self.theme.white_peg.on(ground));
    }

    /// The brackets go over the edges of any peg in it.
    fn mark_active_hole(&mut self, x: i64, y: i64, style: Style) {
        self.frame.cursor = Some(Point { x, y });
        let reach = self.layout.peg.reach();
        self.frame.write(x - reach, y, "[", style);
        self.frame.write(x + reach, y, "]", style);
    }

    fn hole(&self) -> &'static str {
        self.look.glyphs.pick("•", ".")
    }

    fn paint_of(&self, colour: Colour) -> Paint {
        Paint::of(colour, self.game.rules.alphabet(), self.depth)
    }

    fn is_solid(&self) -> bool {
        self.look.styling == Styling::Coloured && self.look.glyphs == Glyphs::Unicode
    }
}

/// What stands round the board.
impl Painter<'_> {
    /// The title is left out where the score needs its room.
    fn header(&mut self) {
        let (x, y) = (self.window.text_left(), self.layout.header_line());
        let columns = self.window.text_columns();
        let score = wording::score(&self.board.session, columns, self.look.glyphs);
        let spare = columns.saturating_sub(width(&score));
        if spare > width(wording::TITLE) + 1 {
            self.frame.write(x, y, wording::TITLE, BOLD);
            self.frame.write(x + spare as i64, y, &score, PLAIN);
        } else {
            self.frame.write(x, y, &score, PLAIN);
        }
    }

    fn palette(&mut self) {
        let layout = self.layout;
        let colours = self.game.rules.alphabet().colours();
        if layout.palette() == Side::Beside {
            let (lines, step) = layout.panel_lines(self.game.rules.colour_count());
            let size = if step > 1 {
                PegSize::Medium
            } else {
                PegSize::Small
            };
            for (colour, y) in colours.zip(lines) {
                let x = layout.palette_column();
                let style = self.palette_peg(x, y, size, colour);
                let name = colour.name().unwrap_or_default();
                let end = self.frame.write(x + size.columns() + 1, y, name, style);
                self.frame
                    .add_target(x..end, span(y, step), Target::Palette(colour));
            }
        } else if layout.palette_rows() > 0 {
            let step = PegSize::Small.columns() as usize + 1;
            for (colour, x) in colours.zip((self.window.text_left()..).step_by(step)) {
                let y = layout.palette_line();
                self.palette_peg(x, y, PegSize::Small, colour);
                self.frame.add_target(
                    span(x, PegSize::Small.columns()),
                    span(y, 1),
                    Target::Palette(colour),
                );
            }
        }
    }

    /// Gives the style for the colour's name.
    fn palette_peg(&mut self, left: i64, y: i64, size: PegSize, colour: Colour) -> Style {
        let x = left + size.reach();
        if (0..self.game.rules.length()).all(|place| self.is_struck_from(place, colour)) {
            self.frame
                .centre(x, y, &format!("-{}-", colour.letter()), PLAIN);
            PLAIN.strikethrough()
        } else {
            self.coloured_peg(Point { x, y }, size, colour, None);
            PLAIN
        }
    }

    /// A message that is too long is shown in parts, which go round.
    fn message(&mut self, lines: &[&str]) {
        let room = self.layout.message_lines;
        let mut shown = lines.to_vec();
        if lines.len() > room {
            let parts: Vec<&[&str]> = lines.chunks(room.max(2) - 1).collect();
            let part = self.board.text_part % parts.len();
            shown = [parts[part], &[wording::next_part(part + 1 == parts.len())]].concat();
            let lines = span(self.layout.message_line(), room as i64);
            self.frame
                .add_target(0..self.window.columns, lines, Target::Key(KeyCode::Tab));
        }
        for (y, line) in (self.layout.message_line()..).zip(shown) {
            self.frame.write(self.window.text_left(), y, line, PLAIN);
        }
    }

    fn keys_beside(&mut self, mut bindings: Vec<Binding>) {
        if self.layout.rows_shown.len() < self.game.tries {
            bindings.push(wording::SCROLL);
        }
        let x = self.layout.board_columns().end + 2;
        let widest = bindings.iter().map(|binding| width(binding.key)).max();
        let (lines, _) = self.layout.panel_lines(bindings.len());
        for (binding, y) in bindings.iter().zip(lines) {
            self.binding(x, y, binding, widest.unwrap_or(0));
        }
    }

    fn keys_below(&mut self, lines: &[Vec<Binding>]) {
        let top = self.layout.palette_line() + self.layout.palette_rows();
        for (y, line) in (top..).zip(lines) {
            let mut x = self.window.text_left();
            for binding in line {
                x = self.binding(x, y, binding, width(binding.key)) + BETWEEN_KEYS.len() as i64;
            }
        }
    }

    /// Gives the column just after it.
    fn binding(&mut self, x: i64, y: i64, binding: &Binding, key_width: usize) -> i64 {
        self.frame.write(x, y, binding.key, BOLD);
        let end = self
            .frame
            .write(x + key_width as i64 + 1, y, binding.effect, PLAIN);
        if let Some(key) = binding.key_code() {
            self.frame.add_target(x..end, span(y, 1), Target::Key(key));
        }
        end
    }

    fn verdict(&mut self, y: i64, verdict: &Verdict) {
        let x = self.layout.board_columns().end + i64::from(!self.layout.is_cramped());
        let room = (self.window.columns - x).max(0) as usize;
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
        let style = Paint::of_letter(colour, self.depth).style();
        let after = self.frame.write(x, y, &label, style);
        let cost = coach::cost(verdict);
        if after + 1 + width(&cost) as i64 <= self.window.columns {
            self.frame.write(after + 1, y, &cost, PLAIN);
        }
    }
}

/// Fills lines with keys, and leaves out those for which there is no room.
fn lines_of_keys(bindings: &[Binding], columns: usize) -> Vec<Vec<Binding>> {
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
