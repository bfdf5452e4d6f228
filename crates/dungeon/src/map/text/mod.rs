//! The map in characters.
//!
//! Each `room` is given its `labels`, the rooms are measured into a [`Drawing`], and that is drawn
//! on a canvas. The explorer draws a [`window`] of one. [`TextMap`] shows a whole level, in the roomiest
//! of the three densities that fits the width. `brackets` fits the last, in strips if it must.

mod brackets;
mod density;
mod draw;
mod drawing;
mod labels;
mod legend;
mod measure;
mod names;
mod room;
mod tags;
#[cfg(test)]
mod tests;

use term_util::{Canvas, Glyphs, Point, wrap};

use self::brackets::Brackets;
use self::density::Density;
pub use self::density::{Ink, InkedLine, Zoom, inked};
pub use self::draw::{draw, write};
pub use self::drawing::Drawing;
use self::labels::{Labels, SignsGo};
pub use self::legend::legend;
use self::measure::{LEAST_GAP_BETWEEN_COLUMNS, LEAST_GAP_BETWEEN_ROWS};
pub use self::tags::key_tag;
use super::grid::Cell;
use super::layout::LONGEST_CORRIDOR;
use super::{KnownMap, TooManyRooms, check_size};
use crate::level::{Level, RoomId};

/// No map is wider than this, even where nothing limits it.
const WIDEST_MAP: usize = 4_000;
/// This many rows are drawn at a time, so that a tall map takes no more memory than a short one.
const ROWS_AT_A_TIME: usize = 64;

/// The map of a whole level, with its legend.
pub struct TextMap {
    width: usize,
    title: Option<String>,
    /// Each holds some neighbouring columns of rooms. Most maps are a single strip.
    strips: Vec<Drawing>,
    legend: Vec<String>,
}

impl TextMap {
    /// Makes a map in which no line is longer than `width`.
    pub fn new(level: &Level, glyphs: Glyphs, width: Option<usize>) -> Result<Self, TooManyRooms> {
        check_size(level)?;
        let width = width.map_or(WIDEST_MAP, |width| width.min(WIDEST_MAP));
        let known = KnownMap::whole(level);
        let rooms: Vec<(RoomId, Cell)> = known.layout.rooms().collect();
        let in_boxes = [Density::of(level, Zoom::Close), Density::Tight]
            .into_iter()
            .map(|density| Drawing::new(&Labels::new(&known, density, glyphs), &rooms))
            .find_map(|drawing| drawing.squeezed_into(width));
        let compact = Labels::new(&known, Density::Compact, glyphs);
        let brackets = Brackets::new(&compact, &rooms, width);
        let strips = match in_boxes.or_else(|| brackets.with_longest_names(SignsGo::Below)) {
            Some(drawing) => vec![drawing],
            None => brackets.numbered_strips(),
        };
        let labels = Labels::new(&known, strips[0].density, glyphs);
        Ok(Self {
            width,
            title: level.title().map(str::to_owned),
            legend: legend::below_map(&labels, &strips, width),
            strips,
        })
    }

    pub fn lines(&self) -> impl Iterator<Item = InkedLine> {
        let blank = || [InkedLine::new()];
        let title = self.title.iter();
        let title = title.flat_map(move |title| self.heading(title).into_iter().chain(blank()));
        let strips = (0..self.strips.len()).flat_map(move |index| {
            let heading = self.heading(&self.name_of_strip(index)).into_iter();
            heading.chain(rows_of(&self.strips[index])).chain(blank())
        });
        let legend = self.legend.iter().cloned();
        title
            .chain(strips)
            .chain(legend.map(|line| inked(Ink::Plain, line)))
    }

    fn heading(&self, words: &str) -> Vec<InkedLine> {
        let lines = wrap(words, self.width);
        lines.map(|line| inked(Ink::Strong, line)).collect()
    }

    /// Rooms are numbered column by column, so each strip holds one run of numbers.
    fn name_of_strip(&self, index: usize) -> String {
        let counts = self.strips[..index].iter().map(|strip| strip.rooms.len());
        let before: usize = counts.sum();
        let first = before + 1;
        let last = before + self.strips[index].rooms.len();
        let number = index + 1;
        match self.strips.len() {
            1 => String::new(),
            count if first == last => format!("Strip {number} of {count}: room {last}"),
            count => format!("Strip {number} of {count}: rooms {first} to {last}"),
        }
    }
}

/// Measures all that a window of `width` by `height` characters can show along with `focus`.
/// The work depends on the size of the window, and not on that of the level.
pub fn window(
    known: &KnownMap<'_>,
    zoom: Zoom,
    glyphs: Glyphs,
    focus: RoomId,
    (width, height): (usize, usize),
) -> Drawing {
    let density = Density::of(known.level, zoom);
    let reach = |characters: usize, least_per_cell: i64| {
        (characters / least_per_cell as usize + 1 + LONGEST_CORRIDOR) as i32
    };
    let least_width = density.least_inside() + 2;
    let across = reach(width, least_width + LEAST_GAP_BETWEEN_COLUMNS);
    let down = reach(height, density.room_height() + LEAST_GAP_BETWEEN_ROWS);
    let centre = known.layout.cell(focus).unwrap_or_default();
    let mut rooms = Vec::new();
    for column in centre.column - across..=centre.column + across {
        for row in centre.row - down..=centre.row + down {
            let cell = Cell { column, row };
            rooms.extend(known.layout.room_at(cell).map(|room| (room, cell)));
        }
    }
    let labels = Labels::new(known, density, glyphs);
    match density {
        Density::Roomy | Density::Tight => Drawing::new(&labels, &rooms),
        Density::Compact => Brackets::new(&labels, &rooms, width).overview(height),
    }
}

fn rows_of(drawing: &Drawing) -> impl Iterator<Item = InkedLine> {
    let width = drawing.columns.length as usize;
    let height = drawing.rows.length as usize;
    (0..height).step_by(ROWS_AT_A_TIME).flat_map(move |top| {
        let corner = Point {
            x: 0,
            y: top as i64,
        };
        let mut canvas = Canvas::new(corner, width, ROWS_AT_A_TIME.min(height - top));
        draw(drawing, &mut canvas, None);
        canvas.runs().collect::<Vec<_>>()
    })
}
