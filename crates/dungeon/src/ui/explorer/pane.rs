//! The rows of words below the map. They grow to hold what there is to say, and only past their
//! limit are they cut into pages.

use std::ops::RangeInclusive;

use term_util::wrap;

use crate::map::Ink;

/// Every frame wraps the words anew, so the story and the news each get at most this many lines.
pub(super) const MOST_LINES: usize = 1000;
const CUT_SHORT: &str = "(The rest is too long to show here.)";

pub(super) struct Paragraph {
    words: String,
    ink: Ink,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Row<'a> {
    pub words: &'a str,
    pub ink: Ink,
}

pub(super) struct Pane<'a> {
    rows: Vec<Row<'a>>,
    height: usize,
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

impl<'a> Pane<'a> {
    /// The news goes at the bottom, unless there are pages. Then it opens the first one, so that
    /// it cannot be missed.
    pub(super) fn new(
        story: &'a [Paragraph],
        news: &'a [Paragraph],
        width: usize,
        heights: RangeInclusive<usize>,
    ) -> Self {
        let mut story = rows_of(story, width);
        let news = rows_of(news, width);
        let needed = story.len() + news.len();
        if needed <= *heights.end() {
            let height = needed.max(*heights.start());
            story.resize(height - news.len(), Row::default());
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

    pub(super) fn height(&self) -> usize {
        self.height
    }

    pub(super) fn page_count(&self) -> usize {
        self.rows.len().div_ceil(self.height)
    }

    /// Pages count from 0. The last may be short.
    pub(super) fn page(&self, number: usize) -> &[Row<'a>] {
        self.rows
            .chunks(self.height)
            .nth(number)
            .unwrap_or_default()
    }
}

fn rows_of(paragraphs: &[Paragraph], width: usize) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    for paragraph in paragraphs {
        let blank_line = paragraph.words.is_empty().then_some("");
        for words in wrap(&paragraph.words, width).chain(blank_line) {
            if rows.len() == MOST_LINES {
                rows.push(Row {
                    words: CUT_SHORT,
                    ink: Ink::Strong,
                });
                return rows;
            }
            rows.push(Row {
                words,
                ink: paragraph.ink,
            });
        }
    }
    rows
}
