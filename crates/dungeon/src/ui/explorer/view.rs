//! Lays out the explorer's screen: a heading, the map, and a panel of words below it.

use std::borrow::Cow;
use std::ops::Range;

use term_util::{Canvas, Look, Point, cut};
use unicode_width::UnicodeWidthStr;

use super::expedition::Expedition;
use crate::level::{Level, RoomId};
use crate::map::{Form, Ink, SeenChart, Sheet, WholeLayout};
use crate::ui::wrap::wrap;

const SMALLEST: (usize, usize) = (40, 12);
/// Of one text. Every frame wraps them anew.
const MOST_LINES: usize = 1000;
const SPACE_FOR_PAGES: usize = " Space: more 1/2".len() + 2;
const KEYS_TO_PRESS: [&str; 2] = [
    "Arrows/WASD/hjkl move  e to next exit",
    "u undo  r restart  ? hint  q quit",
];

pub(super) struct View<'a> {
    level: &'a Level,
    layout: WholeLayout,
    look: Look,
    /// Few on a level without text, which leaves more for the map.
    most_text_rows: usize,
    /// The player's room, its place on the screen, and the size of the map as last shown.
    window: Option<(RoomId, Point, (usize, usize))>,
    /// Of text that does not fit the panel. It goes round.
    pub page: usize,
}

impl<'a> View<'a> {
    pub(super) fn new(level: &'a Level, look: Look) -> Self {
        let has_text = level
            .rooms()
            .any(|room| !level.text(room).passages().is_empty());
        Self {
            level,
            layout: WholeLayout::new(level),
            look,
            most_text_rows: if has_text { 6 } else { 2 },
            window: None,
            page: 0,
        }
    }

    pub(super) fn fits((width, height): (usize, usize)) -> bool {
        width >= SMALLEST.0 && height >= SMALLEST.1
    }

    pub(super) fn frame(
        &mut self,
        game: &Expedition<'_>,
        message: &str,
        size: (usize, usize),
    ) -> Vec<String> {
        let (width, height) = size;
        if !Self::fits(size) {
            let plea = format!("Too small: needs {}x{}. q quits.", SMALLEST.0, SMALLEST.1);
            let mut lines = plain(wrap(&plea, width));
            lines.resize(height, (Ink::Plain, String::new()));
            return self.rows(&lines, width);
        }
        let mut overflow = Vec::new();
        let heading = heading(game, width, &mut overflow);
        let panel = self.panel(game, message, size, overflow);
        let mut rows = self.rows(&[(Ink::Strong, heading)], width);
        let map = self.map(game, width, height - 1 - panel.len());
        rows.extend(self.look.paint_rows(&map));
        rows.extend(self.rows(&panel, width));
        rows
    }

    /// Its height depends on the screen alone, so that the map keeps still.
    fn panel(
        &self,
        game: &Expedition<'_>,
        message: &str,
        (width, height): (usize, usize),
        mut overflow: Vec<String>,
    ) -> Vec<(Ink, String)> {
        let keys_held = keys_held(game, width - SPACE_FOR_PAGES, &mut overflow);
        let mut message: Vec<_> = wrap(message, width).take(2).collect();
        message.resize(message.len().max(1), "".into());
        let text_rows = (height / 5).clamp(2, self.most_text_rows) + 1 - message.len();

        let text = game.session.level().text(game.session.state().room);
        let text = text.paragraphs(game.session.state().keys).concat();
        let paragraphs = [text.as_str()]
            .into_iter()
            .chain(overflow.iter().map(String::as_str));

        let lines: Vec<_> = paragraphs
            .flat_map(|paragraph| wrap(paragraph, width).take(MOST_LINES))
            .collect();
        let pages = lines.len().div_ceil(text_rows).max(1);
        let page = self.page % pages;

        let more = if pages > 1 {
            format!(" Space: more {}/{pages}", page + 1)
        } else {
            String::new()
        };
        let rule = "─".repeat(width.saturating_sub(keys_held.width() + 1 + more.len()));
        let mut panel = vec![(Ink::Key, format!("{keys_held} {rule}{more}"))];
        panel.extend(plain(
            lines.into_iter().skip(page * text_rows).take(text_rows),
        ));
        panel.resize(1 + text_rows, (Ink::Plain, String::new()));
        let ink = if game.session.has_won() {
            Ink::Goal
        } else {
            Ink::Strong
        };
        panel.extend(message.into_iter().map(|line| (ink, line.into_owned())));

        let one_line = KEYS_TO_PRESS.join("  ");
        let help = if one_line.len() <= width {
            &[&*one_line][..]
        } else {
            &KEYS_TO_PRESS
        };
        panel.extend(help.iter().map(|&line| (Ink::Reference, line.to_owned())));
        panel
    }

    /// The map scrolls no further than it takes to show the player's surroundings.
    fn map(&mut self, game: &Expedition<'_>, width: usize, height: usize) -> Canvas<Ink> {
        let room = game.session.state().room;
        let chart = SeenChart {
            layout: &self.layout,
            seen: &game.seen,
            player: room,
            keys: game.session.state().keys,
        };
        let size = (width, height);
        let sheet = Sheet::around(self.level, &chart, Form::FULL, self.look.glyphs, room, size);
        let player = sheet.centre_of(room).unwrap_or_default();
        let (across, down) = sheet.surroundings(room);
        let last = self
            .window
            .filter(|window| window.2 == size)
            .and_then(|(room, shown_at, _)| {
                let centre = sheet.centre_of(room)?;
                Some(Point {
                    x: centre.x - shown_at.x,
                    y: centre.y - shown_at.y,
                })
            });
        let corner = Point {
            x: scroll(last.map(|corner| corner.x), width as i64, across, player.x),
            y: scroll(last.map(|corner| corner.y), height as i64, down, player.y),
        };
        let shown_at = Point {
            x: player.x - corner.x,
            y: player.y - corner.y,
        };
        self.window = Some((room, shown_at, size));
        let mut canvas = Canvas::new(corner, width, height);
        sheet.draw(&mut canvas, None);
        canvas
    }

    fn rows(&self, lines: &[(Ink, String)], width: usize) -> Vec<String> {
        let mut canvas = Canvas::new(Point::default(), width, lines.len());
        for (y, (ink, line)) in (0..).zip(lines) {
            canvas.write(Point { x: 0, y }, line, *ink);
        }
        self.look.paint_rows(&canvas).collect()
    }
}

/// Where a window of `size` starts that shows all of `wanted`, or failing that, centres on `player`.
fn scroll(last: Option<i64>, size: i64, wanted: Range<i64>, player: i64) -> i64 {
    let centred = player - (size - 1) / 2;
    if wanted.end - wanted.start > size {
        centred
    } else {
        last.unwrap_or(centred)
            .clamp(wanted.end - size, wanted.start)
    }
}

fn heading(game: &Expedition<'_>, width: usize, overflow: &mut Vec<String>) -> String {
    let counts = format!(
        "  Moves {}  Rooms seen {}",
        game.session.moves(),
        game.seen.room_count()
    );
    let space = width.saturating_sub(counts.len());
    let name = fitted(
        game.session.level().name(game.session.state().room),
        space,
        overflow,
    );
    format!(
        "{name}{}{counts}",
        " ".repeat(space.saturating_sub(name.width()))
    )
}

fn keys_held(game: &Expedition<'_>, width: usize, overflow: &mut Vec<String>) -> String {
    let names: Vec<&str> = game
        .session
        .level()
        .key_names(game.session.state().keys)
        .collect();
    let list = if names.is_empty() {
        "none".to_owned()
    } else {
        names.join(", ")
    };
    fitted(&format!("Keys: {list}"), width, overflow)
}

/// A line that has to be cut goes to `overflow` whole, to be shown after the room's text.
fn fitted(line: &str, width: usize, overflow: &mut Vec<String>) -> String {
    if cut(line, width) == line {
        return line.to_owned();
    }
    overflow.push(line.to_owned());
    format!("{}…", cut(line, width.saturating_sub(1)))
}

fn plain<'a>(lines: impl IntoIterator<Item = Cow<'a, str>>) -> Vec<(Ink, String)> {
    lines
        .into_iter()
        .map(|line| (Ink::Plain, line.into_owned()))
        .collect()
}
