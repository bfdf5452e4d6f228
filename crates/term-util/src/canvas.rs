//! A grid of character cells that a picture is drawn on before it is shown.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use crate::width;

/// A cell's place. `x` grows to the right, and `y` grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

/// A window on an endless plane. What is written outside the window is dropped.
///
/// Each cell has an `Ink`, which is the caller's own idea of how text differs: a style, or a
/// meaning that [`Look`](crate::Look) later turns into one. Blank cells have the default ink.
pub struct Canvas<Ink> {
    columns: Range<i64>,
    rows: Range<i64>,
    cells: Vec<Cell<Ink>>,
    /// The cells point into this text, so that none of them needs a string of its own.
    written: String,
}

#[derive(Clone)]
struct Cell<Ink> {
    /// The range is empty in the cells that a wide character covers after its first.
    text: Range<usize>,
    ink: Ink,
}

/// The place of the one space that `Canvas::written` starts with.
const BLANK: Range<usize> = 0..1;

impl<Ink: Copy + Default + PartialEq> Canvas<Ink> {
    /// Makes a blank canvas whose top left cell is `corner`.
    pub fn new(corner: Point, width: usize, height: usize) -> Self {
        let blank = Cell {
            text: BLANK,
            ink: Ink::default(),
        };
        Self {
            columns: corner.x..corner.x + width as i64,
            rows: corner.y..corner.y + height as i64,
            cells: vec![blank; width * height],
            written: " ".to_owned(),
        }
    }

    /// The values of `x` that the window shows.
    pub fn columns(&self) -> Range<i64> {
        self.columns.clone()
    }

    /// The values of `y` that the window shows.
    pub fn rows(&self) -> Range<i64> {
        self.rows.clone()
    }

    /// Writes one line of text over whatever was there, and gives the point just after it.
    pub fn write(&mut self, start: Point, text: &str, ink: Ink) -> Point {
        let mut next = start;
        for grapheme in text.graphemes(true) {
            let cells = width(grapheme);
            self.put(next, grapheme, cells, ink);
            next.x += cells as i64;
        }
        next
    }

    /// Gives each row as runs of text in one ink. The runs of a row fill its width exactly.
    pub fn runs(&self) -> impl Iterator<Item = Vec<(Ink, String)>> {
        let join = |run: &[Cell<Ink>]| {
            let text = run.iter().map(|cell| &self.written[cell.text.clone()]);
            (run[0].ink, text.collect())
        };
        self.cells.chunks(self.width().max(1)).map(move |row| {
            row.chunk_by(|one, next| one.ink == next.ink)
                .map(join)
                .collect()
        })
    }

    fn width(&self) -> usize {
        (self.columns.end - self.columns.start) as usize
    }

    fn put(&mut self, at: Point, grapheme: &str, cells: usize, ink: Ink) {
        let fits = self.rows.contains(&at.y)
            && self.columns.contains(&at.x)
            && at.x + cells as i64 <= self.columns.end;
        if !fits || cells == 0 {
            return;
        }
        let row = (at.y - self.rows.start) as usize;
        let first = row * self.width() + (at.x - self.columns.start) as usize;
        self.split_before(first);
        self.split_before(first + cells);

        let text = self.written.len()..self.written.len() + grapheme.len();
        self.written.push_str(grapheme);
        self.cells[first..first + cells].fill(Cell { text: 0..0, ink });
        self.cells[first].text = text;
    }

    /// Blanks a wide character that reaches into this cell, because half of one cannot be shown.
    fn split_before(&mut self, index: usize) {
        let is_covered = |cell: &Cell<Ink>| cell.text.is_empty();
        let (before, after) = self.cells.split_at_mut(index);
        if !after.first().is_some_and(is_covered) {
            return;
        }
        for cell in after.iter_mut().take_while(|cell| is_covered(cell)) {
            cell.text = BLANK;
        }
        for cell in before.iter_mut().rev() {
            let was_first = !is_covered(cell);
            cell.text = BLANK;
            if was_first {
                break;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text_of(canvas: &Canvas<u8>) -> Vec<String> {
        let join = |runs: Vec<(u8, String)>| runs.into_iter().map(|(_, text)| text).collect();
        canvas.runs().map(join).collect()
    }

    #[test]
    fn what_falls_outside_the_window_is_dropped() {
        let mut canvas = Canvas::new(Point { x: -2, y: 5 }, 4, 2);
        let end = canvas.write(Point { x: -3, y: 5 }, "abcd東", 1);
        canvas.write(Point { x: 0, y: 7 }, "below", 1);
        assert_eq!(end, Point { x: 3, y: 5 });
        assert_eq!(text_of(&canvas), ["bcd ", "    "]);
    }

    #[test]
    fn writing_over_half_of_a_wide_character_blanks_the_other_half() {
        let mut canvas = Canvas::new(Point::default(), 6, 1);
        canvas.write(Point::default(), "東京都", 1);
        canvas.write(Point { x: 1, y: 0 }, "ab", 2);
        assert_eq!(text_of(&canvas), [" ab 都"]);
    }
}
