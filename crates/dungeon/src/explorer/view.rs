//! Lays out the explorer's screen: a heading, the map, a rule, the pane of words and the help.

use std::ops::RangeInclusive;

use term_util::{Canvas, Look, Point, width, wrap};

use super::scrolling::{Camera, Pane, Paragraph, offset};
use super::state::{Explorer, News};
use super::{keys, wording};
use crate::level::Level;
use crate::map::{self, Drawing, Ink, InkedLine, Zoom, inked};
use crate::paint::Painter;

const LEAST_COLUMNS: usize = 40;
const LEAST_ROWS: usize = 12;
/// These hold one room, and the exits above and below it.
const LEAST_MAP_ROWS: usize = 5;
const SPACE_FOR_PAGES: usize = " -- Space: more 10/10".len();
/// A legend that needs more than this share of the rows is left out.
const ROWS_PER_LEGEND_ROW: usize = 5;
const LEAST_PANE_ROWS: usize = 2;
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
            let lines = wrap(&plea, columns).map(|line| inked(Ink::Plain, line));
            return Frame {
                rows: self.paint(&lines.collect::<Vec<_>>(), columns, rows),
                focus: None,
            };
        }
        let room = explorer.room_in_view();
        let drawing = map::window(&explorer.map, zoom(explorer), self.look.glyphs, room, size);
        // What has to be cut to fit its place is given whole after the room's text.
        let mut story = wording::story(explorer);
        let top = self.top(explorer, &drawing, size, &mut story);
        let caption = self.caption(explorer, columns - SPACE_FOR_PAGES, &mut story);
        let news = wording::news(explorer);
        let bottom = self.bottom(explorer, columns);
        let shared_rows = rows - top.len() - 1 - bottom.len();

        let heights = self.pane_heights(explorer, &drawing, shared_rows);
        let pane = Pane::new(&story, &news, columns, heights);
        let page = self.page % pane.page_count();
        let rule = self.rule(caption, page, pane.page_count(), columns);

        self.reframe_if_changed(explorer, size);
        let map = self.map(explorer, &drawing, (columns, shared_rows - pane.height));
        let focus = map.focus.map(|Point { x, y }| Point {
            x,
            y: y + top.len() as i64,
        });
        let rows = [
            self.paint(&top, columns, top.len()),
            map.rows,
            self.paint(&[rule], columns, 1),
            self.paint(pane.page(page), columns, pane.height),
            self.paint(&bottom, columns, bottom.len()),
        ];
        Frame {
            rows: rows.concat(),
            focus,
        }
    }

    /// Gives the heading and the legend. The overview needs the rows, so it has only the legend.
    fn top(
        &self,
        explorer: &Explorer<'_>,
        drawing: &Drawing,
        (columns, rows): (usize, usize),
        story: &mut Vec<Paragraph>,
    ) -> Vec<InkedLine> {
        let most = (columns, rows / ROWS_PER_LEGEND_ROW);
        let mut lines = map::legend(&explorer.map, drawing, self.look.glyphs, most);
        if lines.is_empty() || explorer.cursor.is_none() {
            lines.insert(
                0,
                inked(Ink::Strong, self.heading(explorer, columns, story)),
            );
        }
        lines
    }

    fn bottom(&self, explorer: &Explorer<'_>, columns: usize) -> Vec<InkedLine> {
        let alerts = wording::alerts(explorer).into_iter();
        let help = keys::help(explorer, columns).into_iter();
        alerts
            .map(|alert| inked(Ink::Deadly, self.look.glyphs.shorten(&alert, columns)))
            .chain(help.map(|line| inked(Ink::Plain, line)))
            .collect()
    }

    /// The pane has a usual height, so that the map keeps still from room to room, and grows at
    /// the map's cost. It takes less of the overview, which is there for the map, and no row of a
    /// puzzle that fits.
    fn pane_heights(
        &self,
        explorer: &Explorer<'_>,
        drawing: &Drawing,
        shared_rows: usize,
    ) -> RangeInclusive<usize> {
        let map_rows = drawing.extent().down.count();
        let spare = shared_rows.saturating_sub(map_rows);
        if explorer.session.level().is_puzzle() && spare >= LEAST_PANE_ROWS {
            return LEAST_PANE_ROWS..=spare;
        }
        let a_third = shared_rows / 3;
        let tallest_usual = if self.has_text { 7 } else { LEAST_PANE_ROWS };
        let usual = |rows: usize| rows.clamp(LEAST_PANE_ROWS, tallest_usual);
        let (usual, most) = match explorer.cursor {
            None => (
                usual(shared_rows / 4),
                shared_rows.saturating_sub(a_third.max(LEAST_MAP_ROWS)),
            ),
            Some(_) => (usual(shared_rows / 5), a_third),
        };
        usual..=most.max(usual)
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

    fn map(&mut self, explorer: &Explorer<'_>, drawing: &Drawing, size: (usize, usize)) -> Frame {
        let corner = self.camera.follow(drawing, explorer.room_in_view(), size);
        let mut canvas = Canvas::new(corner, size.0, size.1);
        map::draw(drawing, &mut canvas, explorer.cursor);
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
        let session = &explorer.session;
        let level = session.level();
        let moves = session.moves();
        let counts = match explorer.wins().next() {
            _ if !level.is_puzzle() => {
                format!("  Moves {moves}  Rooms seen {}", explorer.map.room_count())
            }
            Some((_, fewest)) => format!("  Moves {moves}  Fewest {fewest}"),
            None => format!("  Moves {moves}"),
        };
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

    /// The rule starts with the keys that are held, or in the overview with the chosen room.
    fn caption(
        &self,
        explorer: &Explorer<'_>,
        columns: usize,
        story: &mut Vec<Paragraph>,
    ) -> InkedLine {
        let caption = match explorer.cursor {
            Some(room) => inked(Ink::Plain, explorer.session.level().name(room)),
            None => held_keys(explorer),
        };
        let words = words_of(&caption);
        match self.shorten(&words, columns, story) {
            shown if shown == words => caption,
            shown => inked(Ink::Plain, shown),
        }
    }

    fn rule(&self, mut caption: InkedLine, page: usize, pages: usize, columns: usize) -> InkedLine {
        let more = match pages {
            1 => String::new(),
            _ => format!(" Space: more {}/{pages}", page + 1),
        };
        let length = columns.saturating_sub(width(&words_of(&caption)) + 1 + more.len());
        let line = self.look.glyphs.pick("─", "-").repeat(length);
        caption.push((Ink::Plain, format!(" {line}{more}")));
        caption
    }

    fn shorten(&self, words: &str, columns: usize, story: &mut Vec<Paragraph>) -> String {
        let shown = self.look.glyphs.shorten(words, columns);
        if shown != words {
            story.push(Paragraph::new(words, Ink::Plain));
        }
        shown.into_owned()
    }

    /// Gives exactly `rows` rows, each `columns` wide.
    fn paint(&self, lines: &[InkedLine], columns: usize, rows: usize) -> Vec<String> {
        let mut canvas = Canvas::new(Point::default(), columns, rows);
        for (y, line) in (0..).zip(lines) {
            map::write(&mut canvas, Point { x: 0, y }, line);
        }
        self.painter.rows(&canvas).collect()
    }
}

fn zoom(explorer: &Explorer<'_>) -> Zoom {
    match explorer.cursor {
        Some(_) => Zoom::Overview,
        None => Zoom::Close,
    }
}

/// Each key has its colour on the map, and in a puzzle its letter too.
fn held_keys(explorer: &Explorer<'_>) -> InkedLine {
    let session = &explorer.session;
    let level = session.level();
    let mut line = InkedLine::new();
    for key in session.state().keys.iter() {
        let before = if line.is_empty() { "Keys: " } else { ", " };
        let name = level.key_name(key).to_owned() + &wording::letter(explorer, key);
        line.extend([(Ink::Plain, before.to_owned()), (Ink::Key(key), name)]);
    }
    if line.is_empty() {
        return inked(Ink::Plain, "Keys: none");
    }
    line
}

fn words_of(line: &InkedLine) -> String {
    line.iter().map(|(_, words)| words.as_str()).collect()
}
