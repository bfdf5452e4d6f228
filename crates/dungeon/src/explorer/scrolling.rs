//! What does not fit its place on the screen: the map is scrolled, and the words are paged.

use std::ops::{Range, RangeInclusive};

use term_util::{Point, wrap};

use crate::level::RoomId;
use crate::map::{Drawing, Ink, InkedLine, inked};

/// Every frame wraps the words anew, so the story and the news each get at most this many lines.
pub(super) const MOST_LINES: usize = 1000;
const CUT_SHORT: &str = "(The rest is too long to show here.)";

/// Chooses the part of the map to show, so that it keeps as still as it can.
///
/// A drawing is measured anew for each frame, so the camera remembers no point on it. It remembers
/// where on the screen the last room in view was.
#[derive(Default)]
pub(super) struct Camera {
    anchor: Option<(RoomId, Point)>,
}

/// What the camera needs to know along one axis.
struct Dimension {
    window: i64,
    /// Where the window has to start for the map to stay where it was.
    still: Option<i64>,
    whole_map: Range<i64>,
    surroundings: Range<i64>,
    focus: i64,
}

impl Camera {
    /// Gives the top left corner of a window of this size that shows `room`.
    pub(super) fn follow(
        &mut self,
        drawing: &Drawing,
        room: RoomId,
        (width, height): (usize, usize),
    ) -> Point {
        let focus = drawing.centre_of(room).unwrap_or_default();
        let still = self
            .anchor
            .and_then(|(room, on_screen)| Some(offset(drawing.centre_of(room)?, on_screen)));
        let whole_map = drawing.extent();
        let surroundings = drawing.surroundings(room);
        let across = Dimension {
            window: width as i64,
            still: still.map(|corner| corner.x),
            whole_map: whole_map.across,
            surroundings: surroundings.across,
            focus: focus.x,
        };
        let down = Dimension {
            window: height as i64,
            still: still.map(|corner| corner.y),
            whole_map: whole_map.down,
            surroundings: surroundings.down,
            focus: focus.y,
        };
        let corner = Point {
            x: across.start(),
            y: down.start(),
        };
        self.anchor = Some((room, offset(focus, corner)));
        corner
    }
}

impl Dimension {
    /// The window moves no further than it takes to show the whole map, or failing that, the
    /// room's surroundings.
    fn start(&self) -> i64 {
        let preferred = self.still.unwrap_or_else(|| self.fresh_start());
        for wanted in [&self.whole_map, &self.surroundings] {
            if self.holds(wanted) {
                return preferred.clamp(wanted.end - self.window, wanted.start);
            }
        }
        self.centred_on(self.focus)
    }

    /// A map that fits is centred, and one that does not fills the window.
    fn fresh_start(&self) -> i64 {
        let Range { start, end } = self.whole_map;
        if self.holds(&self.whole_map) {
            start - (self.window - (end - start)) / 2
        } else {
            self.centred_on(self.focus).clamp(start, end - self.window)
        }
    }

    fn holds(&self, range: &Range<i64>) -> bool {
        range.end - range.start <= self.window
    }

    fn centred_on(&self, place: i64) -> i64 {
        place - (self.window - 1) / 2
    }
}

pub(super) fn offset(point: Point, from: Point) -> Point {
    Point {
        x: point.x - from.x,
        y: point.y - from.y,
    }
}

pub(super) struct Paragraph {
    words: String,
    ink: Ink,
}

/// The rows of words below the map. They grow to hold what there is to say, and only past their
/// limit are they cut into pages.
pub(super) struct Pane {
    rows: Vec<InkedLine>,
    pub height: usize,
}

impl Paragraph {
    pub(super) fn new(words: impl Into<String>, ink: Ink) -> Self {
        Self {
            words: words.into(),
            ink,
        }
    }

    /// Sets a level's own paragraphs with a blank line between them.
    pub(super) fn prose(paragraphs: Vec<String>) -> Vec<Self> {
        let mut prose = Vec::new();
        for words in paragraphs {
            if !prose.is_empty() {
                prose.push(Self::new("", Ink::Plain));
            }
            prose.push(Self::new(words, Ink::Plain));
        }
        prose
    }
}

impl Pane {
    /// The news goes at the bottom, unless there are pages. Then it opens the first one, so that
    /// it cannot be missed.
    pub(super) fn new(
        story: &[Paragraph],
        news: &[Paragraph],
        width: usize,
        heights: RangeInclusive<usize>,
    ) -> Self {
        let mut story = rows_of(story, width);
        let news = rows_of(news, width);
        let needed = story.len() + news.len();
        if needed <= *heights.end() {
            let height = needed.max(*heights.start());
            story.resize(height - news.len(), InkedLine::new());
            let rows = [story, news].concat();
            return Self { rows, height };
        }
        // Pages of even length leave no last page with a single word on it.
        let pages = needed.div_ceil(*heights.end());
        Self {
            rows: [news, story].concat(),
            height: needed.div_ceil(pages).max(*heights.start()),
        }
    }

    pub(super) fn page_count(&self) -> usize {
        self.rows.len().div_ceil(self.height)
    }

    /// Pages count from 0. The last may be short.
    pub(super) fn page(&self, number: usize) -> &[InkedLine] {
        self.rows
            .chunks(self.height)
            .nth(number)
            .unwrap_or_default()
    }
}

fn rows_of(paragraphs: &[Paragraph], width: usize) -> Vec<InkedLine> {
    let mut rows = Vec::new();
    for paragraph in paragraphs {
        let blank_line = paragraph.words.is_empty().then_some("");
        for words in wrap(&paragraph.words, width).chain(blank_line) {
            if rows.len() == MOST_LINES {
                rows.push(inked(Ink::Strong, CUT_SHORT));
                return rows;
            }
            rows.push(inked(paragraph.ink, words));
        }
    }
    rows
}
