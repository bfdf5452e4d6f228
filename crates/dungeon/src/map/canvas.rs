//! A window of character cells on an endless plane. What falls outside it is dropped.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::level::Direction;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

/// What a piece of text means. How that looks is for whoever shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Plain,
    Strong,
    Player,
    Reference,
    Untried,
    Key,
    Lock,
    Goal,
}

pub struct Canvas {
    corner: Point,
    width: usize,
    glyphs: Vec<Glyph>,
    /// All that was written, for the glyphs to point into.
    text: String,
}

/// The cells after the first of a wide character have an empty range.
#[derive(Clone)]
struct Glyph {
    text: Range<usize>,
    ink: Ink,
}

impl Canvas {
    /// `corner` is the top left one.
    pub fn new(corner: Point, width: usize, height: usize) -> Self {
        let blank = Glyph {
            text: 0..1,
            ink: Ink::Plain,
        };
        Self {
            corner,
            width,
            glyphs: vec![blank; width * height],
            text: " ".to_owned(),
        }
    }

    /// The columns and the rows that it shows.
    pub(super) fn extent(&self) -> (Range<i64>, Range<i64>) {
        let (Point { x, y }, height) = (self.corner, self.glyphs.len() / self.width.max(1));
        (x..x + self.width as i64, y..y + height as i64)
    }

    pub fn write(&mut self, start: Point, text: &str, ink: Ink) {
        let (across, down) = self.extent();
        if !down.contains(&start.y) {
            return;
        }
        let row = (start.y - down.start) as usize * self.width;
        let mut x = start.x;
        for grapheme in text.graphemes(true) {
            let end = x + grapheme.width() as i64;
            if across.start <= x && x < end && end <= across.end {
                let cell = row + (x - across.start) as usize;
                let text = self.text.len()..self.text.len() + grapheme.len();
                self.text.push_str(grapheme);
                self.glyphs[cell..cell + (end - x) as usize].fill(Glyph { text: 0..0, ink });
                self.glyphs[cell].text = text;
            }
            x = end;
        }
    }

    /// Each row, as runs of text in one ink.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = (Ink, String)>> {
        self.glyphs.chunks(self.width.max(1)).map(|row| {
            row.chunk_by(|one, next| one.ink == next.ink).map(|run| {
                (
                    run[0].ink,
                    run.iter()
                        .map(|glyph| &self.text[glyph.text.clone()])
                        .collect(),
                )
            })
        })
    }
}

impl Point {
    pub(super) fn step(self, direction: Direction) -> Self {
        let (east, south) = direction.offset();
        Self {
            x: self.x + i64::from(east),
            y: self.y + i64::from(south),
        }
    }
}
