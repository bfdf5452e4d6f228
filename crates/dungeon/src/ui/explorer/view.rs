//! Lays out the explorer's screen: a heading, the map, a rule, the pane of words and the help.

use std::ops::RangeInclusive;

use term_util::{Canvas, Look, Point, width, wrap};

use super::scrolling::{Camera, Pane, Paragraph, offset};
use super::state::{Explorer, News};
use super::{keys, wording};
use crate::level::Level;
use crate::map::{Drawing, Ink, Zoom};
use crate::ui::paint::Painter;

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
    painter: Painter,
    /// A level without text needs fewer rows for words, which leaves more for the map.
    has_text: bool,
    camera: Camera,
    scene: Option<Scene>,
    /// The page of the pane that is shown. After the last comes the first again.
    pub page: usize,
}

pub(super) struct Frame {
    pub rows: Vec<String>,
    /// Where the terminal's cursor rests: on the player, or on the room that is chosen.
    pub focus: Option<Point>,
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
            painter: Painter::new(look),
            has_text: level.rooms().any(has_text),
            camera: Camera::default(),
            scene: None,
            page: 0,
        }
    }

    pub(super) fn fits((columns, rows): (usize, usize)) -> bool {
        columns >= LEAST_COLUMNS && rows >= LEAST_ROWS
    }

    pub(super) fn frame(&mut self, explorer: &Explorer<'_>, size: (usize, usize)) -> Frame {
        let (columns, rows) = size;
        if !Self::fits(size) {
            let plea = format!("Too small: needs {LEAST_COLUMNS}x{LEAST_ROWS}. q quits.");
            let lines = wrap(&plea, columns).map(|line| (line, Ink::Plain));
            return Frame {
                rows: self.paint(lines, columns, rows),
                focus: None,
            };
        }
        // What has to be cut to fit its place is given whole after the room's text.
        let mut story = wording::story(explorer);
        let heading = self.heading(explorer, columns, &mut story);
        let caption = self.shorten(&caption(explorer), columns - SPACE_FOR_PAGES, &mut story);
        let news = wording::news(explorer);
        let help = keys::help(explorer, columns);
        let alerts = wording::alerts(explorer);
        let shared_rows = rows - 2 - alerts.len() - help.len();
        let heights = self.pane_heights(explorer, shared_rows);
        let pane = Pane::new(&story, &news, columns, heights);
        let page = self.page % pane.page_count();
        let rule = self.rule(&caption, page, pane.page_count(), columns);

        self.reframe_if_changed(explorer, size);
        let words = pane.page(page).iter().map(|row| (row.words, row.ink));
        let help_lines = help.iter().map(|line| (line.as_str(), Ink::Plain));
        let alerts: Vec<_> = alerts
            .iter()
            .map(|alert| self.look.glyphs.shorten(alert, columns))
            .collect();
        let alert_lines = alerts.iter().map(|alert| (alert.as_ref(), Ink::Deadly));
        let map = self.map(explorer, (columns, shared_rows - pane.height()));
        let rows = [
            self.paint([(heading.as_str(), Ink::Strong)], columns, 1),
            map.rows,
            self.paint([(rule.as_str(), Ink::Plain)], columns, 1),
            self.paint(words, columns, pane.height()),
            self.paint(alert_lines, columns, alerts.len()),
            self.paint(help_lines, columns, help.len()),
        ];
        Frame {
            rows: rows.concat(),
            focus: map.focus.map(|Point { x, y }| Point { x, y: y + 1 }),
        }
    }

    /// The pane has a usual height, so that the map keeps still from room to room, and grows at
    /// the map's cost. It takes less of the overview, which is there for the map.
    fn pane_heights(&self, explorer: &Explorer<'_>, shared_rows: usize) -> RangeInclusive<usize> {
        let a_third = shared_rows / 3;
        let tallest_usual = if self.has_text { 7 } else { 2 };
        let usual = |rows: usize| rows.clamp(2, tallest_usual);
        match explorer.cursor {
            None => usual(shared_rows / 4)..=shared_rows - a_third.max(LEAST_MAP_ROWS),
            Some(_) => usual(shared_rows / 5)..=a_third,
        }
    }

    fn reframe_if_changed(&mut self, explorer: &Explorer<'_>, size: (usize, usize)) {
        let scene = Some(Scene {
            size,
            began_at: explorer.session.began_at(),
            is_overview: explorer.cursor.is_some(),
        });
        if scene != self.scene || matches!(explorer.news, News::Continued(_)) {
            self.camera = Camera::default();
            self.scene = scene;
        }
    }

    fn map(&mut self, explorer: &Explorer<'_>, size: (usize, usize)) -> Frame {
        let zoom = match explorer.cursor {
            Some(_) => Zoom::Overview,
            None => Zoom::Close,
        };
        let drawing = Drawing::for_window(
            &explorer.map,
            zoom,
            self.look.glyphs,
            explorer.room_in_view(),
            size,
        );
        let corner = self.camera.follow(&drawing, explorer.room_in_view(), size);
        let mut canvas = Canvas::new(corner, size.0, size.1);
        drawing.draw(&mut canvas, explorer.cursor);
        let focus = match explorer.cursor {
            Some(room) => drawing.centre_of(room),
            None => drawing.player_point(),
        };
        Frame {
            rows: self.painter.rows(&canvas).collect(),
            focus: focus.map(|point| offset(point, corner)),
        }
    }

    /// The counts get their space first, then the room's name, and the title takes what is left.
    fn heading(
        &self,
        explorer: &Explorer<'_>,
        columns: usize,
        story: &mut Vec<Paragraph>,
    ) -> String {
        if explorer.cursor.is_some() && LEGEND.len() <= columns {
            return LEGEND.to_owned();
        }
        let session = &explorer.session;
        let level = session.level();
        let counts = format!(
            "  Moves {}  Rooms seen {}",
            session.moves(),
            explorer.map.room_count()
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
        self.painter.rows(&canvas).collect()
    }
}

/// The rule starts with the keys that are held, or in the overview with the chosen room.
fn caption(explorer: &Explorer<'_>) -> String {
    let level = explorer.session.level();
    if let Some(room) = explorer.cursor {
        return level.name(room).to_owned();
    }
    let names: Vec<&str> = level.key_names(explorer.session.state().keys).collect();
    match names[..] {
        [] => "Keys: none".to_owned(),
        _ => format!("Keys: {}", names.join(", ")),
    }
}
