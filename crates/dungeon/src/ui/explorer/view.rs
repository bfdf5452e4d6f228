//! Lays out the explorer's screen: a heading, the map, a rule, the pane of words and the help.

use std::ops::RangeInclusive;

use term_util::{Canvas, Look, Point, width, wrap};

use super::camera::Camera;
use super::expedition::{Expedition, News};
use super::pane::{Pane, Paragraph};
use super::{keys, wording};
use crate::level::Level;
use crate::map::{Form, Ink, Sheet};

const LEAST_COLUMNS: usize = 40;
const LEAST_ROWS: usize = 12;
/// These hold one room, and the exits above and below it.
const LEAST_MAP_ROWS: usize = 5;
const SPACE_FOR_PAGES: usize = " -- Space: more 10/10".len();
/// This is the overview's heading, where there is space for it.
const LEGEND: &str = "@ you  + start  * goal  ! loses  k key  # lock  ~ secret  ? untried";
/// A title is left out of the heading rather than cut to fewer columns than this.
const SHORTEST_TITLE: usize = 8;

pub(super) struct View {
    look: Look,
    /// A level without text needs fewer rows for words, which leaves more for the map.
    has_text: bool,
    camera: Camera,
    scene: Option<Scene>,
    /// The page of the pane that is shown. After the last comes the first again.
    pub page: usize,
}

/// When any of this changes, the camera frames the map afresh.
#[derive(PartialEq)]
struct Scene {
    size: (usize, usize),
    began_at: usize,
    is_overview: bool,
}

impl View {
    pub(super) fn new(level: &Level, look: Look) -> Self {
        let has_text = |room| !level.text(room).passages().is_empty();
        Self {
            look,
            has_text: level.rooms().any(has_text),
            camera: Camera::default(),
            scene: None,
            page: 0,
        }
    }

    pub(super) fn fits((columns, rows): (usize, usize)) -> bool {
        columns >= LEAST_COLUMNS && rows >= LEAST_ROWS
    }

    /// Gives every row of a screen of this size.
    pub(super) fn frame(&mut self, game: &Expedition<'_>, size: (usize, usize)) -> Vec<String> {
        let (columns, rows) = size;
        if !Self::fits(size) {
            let plea = format!("Too small: needs {LEAST_COLUMNS}x{LEAST_ROWS}. q quits.");
            let lines = wrap(&plea, columns).map(|line| (line, Ink::Plain));
            return self.paint(lines, columns, rows);
        }
        // What has to be cut to fit its place is given whole after the room's text.
        let mut story = wording::story(game);
        let heading = self.heading(game, columns, &mut story);
        let caption = self.shorten(&caption(game), columns - SPACE_FOR_PAGES, &mut story);
        let news = wording::news(game);
        let help = keys::help(game, columns);
        let shared_rows = rows - 2 - help.len();
        let heights = self.pane_heights(game, shared_rows);
        let pane = Pane::new(&story, &news, columns, heights);
        let page = self.page % pane.page_count();
        let rule = self.rule(&caption, page, pane.page_count(), columns);

        self.reframe_if_changed(game, size);
        let words = pane.page(page).iter().map(|row| (row.words, row.ink));
        let help_lines = help.iter().map(|line| (line.as_str(), Ink::Reference));
        [
            self.paint([(heading.as_str(), Ink::Strong)], columns, 1),
            self.map(game, (columns, shared_rows - pane.height())),
            self.paint([(rule.as_str(), Ink::Key)], columns, 1),
            self.paint(words, columns, pane.height()),
            self.paint(help_lines, columns, help.len()),
        ]
        .concat()
    }

    /// The pane has a usual height, so that the map keeps still from room to room, and grows at
    /// the map's cost. It takes less of the overview, which is there for the map.
    fn pane_heights(&self, game: &Expedition<'_>, shared_rows: usize) -> RangeInclusive<usize> {
        let a_third = shared_rows / 3;
        let tallest_usual = if self.has_text { 7 } else { 2 };
        let usual = |rows: usize| rows.clamp(2, tallest_usual);
        match game.cursor {
            None => usual(shared_rows / 4)..=shared_rows - a_third.max(LEAST_MAP_ROWS),
            Some(_) => usual(shared_rows / 5)..=a_third,
        }
    }

    fn reframe_if_changed(&mut self, game: &Expedition<'_>, size: (usize, usize)) {
        let scene = Some(Scene {
            size,
            began_at: game.session.began_at(),
            is_overview: game.cursor.is_some(),
        });
        if scene != self.scene || matches!(game.news, News::Continued(_)) {
            self.camera = Camera::default();
            self.scene = scene;
        }
    }

    fn map(&mut self, game: &Expedition<'_>, size: (usize, usize)) -> Vec<String> {
        let sheet = self.sheet(game, size);
        let corner = self.camera.follow(&sheet, game.room_in_view(), size);
        let mut canvas = Canvas::new(corner, size.0, size.1);
        sheet.draw(&mut canvas, game.cursor);
        self.look.paint_rows(&canvas).collect()
    }

    /// The overview shows as much of each name as it can without growing wider than the window.
    fn sheet(&self, game: &Expedition<'_>, size: (usize, usize)) -> Sheet {
        let level = game.session.level();
        let room = game.room_in_view();
        let in_form =
            |form| Sheet::around(level, &game.bearings, form, self.look.glyphs, room, size);
        if game.cursor.is_none() {
            return in_form(Form::FULL);
        }
        let fits = |sheet: &Sheet| sheet.extent().across.end <= size.0 as i64;
        let narrowest = in_form(Form::OVERVIEW);
        if !fits(&narrowest) {
            return narrowest;
        }
        let wider = Form::WIDER_OVERVIEWS.into_iter().map(in_form);
        wider.take_while(fits).last().unwrap_or(narrowest)
    }

    /// The counts get their space first, then the room's name, and the title takes what is left.
    fn heading(&self, game: &Expedition<'_>, columns: usize, story: &mut Vec<Paragraph>) -> String {
        if game.cursor.is_some() && LEGEND.len() <= columns {
            return LEGEND.to_owned();
        }
        let session = &game.session;
        let level = session.level();
        let counts = format!(
            "  Moves {}  Rooms seen {}",
            session.moves(),
            game.bearings.room_count()
        );
        let space = columns.saturating_sub(counts.len());
        let mut place = self.shorten(level.name(session.state().room), space, story);
        if let Some(title) = level.title() {
            let left_over = space.saturating_sub(width(&place) + ": ".len());
            let shown = self.look.glyphs.shorten(title, left_over);
            if shown == title || left_over >= SHORTEST_TITLE {
                place = format!("{shown}: {place}");
            }
            if shown != title && session.moves() == 0 {
                story.insert(0, Paragraph::new(title, Ink::Strong));
            }
        }
        let gap = " ".repeat(space.saturating_sub(width(&place)));
        format!("{place}{gap}{counts}")
    }

    fn rule(&self, caption: &str, page: usize, pages: usize, columns: usize) -> String {
        let more = match pages {
            1 => String::new(),
            _ => format!(" Space: more {}/{pages}", page + 1),
        };
        let length = columns.saturating_sub(width(caption) + 1 + more.len());
        let line = self.look.glyphs.pick("─", "-").repeat(length);
        format!("{caption} {line}{more}")
    }

    fn shorten(&self, words: &str, columns: usize, story: &mut Vec<Paragraph>) -> String {
        let shown = self.look.glyphs.shorten(words, columns);
        if shown != words {
            story.push(Paragraph::new(words, Ink::Plain));
        }
        shown.into_owned()
    }

    /// Gives exactly `rows` rows, each `columns` wide.
    fn paint<'w>(
        &self,
        lines: impl IntoIterator<Item = (&'w str, Ink)>,
        columns: usize,
        rows: usize,
    ) -> Vec<String> {
        let mut canvas = Canvas::new(Point::default(), columns, rows);
        for (y, (words, ink)) in (0..).zip(lines) {
            canvas.write(Point { x: 0, y }, words, ink);
        }
        self.look.paint_rows(&canvas).collect()
    }
}

/// The rule starts with the keys that are held, or in the overview with the chosen room.
fn caption(game: &Expedition<'_>) -> String {
    let level = game.session.level();
    if let Some(room) = game.cursor {
        return level.name(room).to_owned();
    }
    let names: Vec<&str> = level.key_names(game.session.state().keys).collect();
    match names[..] {
        [] => "Keys: none".to_owned(),
        _ => format!("Keys: {}", names.join(", ")),
    }
}
