//! The map in characters.
//!
//! Each room becomes a figure, the figures are measured into a [`Sheet`], and the sheet is drawn
//! on a canvas. The explorer draws a window of one sheet. [`TextMap`] shows a whole level, in the
//! roomiest [`Form`] that fits the width, and in strips if none does.

mod bands;
mod draw;
mod figure;
mod form;
mod labels;
mod legend;
mod names;
#[cfg(test)]
mod reader;
mod sheet;
#[cfg(test)]
mod tests;

use term_util::{Canvas, Glyphs, Point, wrap};

use self::figure::Region;
pub use self::form::{Form, Zoom};
use self::labels::Labels;
use self::names::ShortNames;
use self::sheet::Area;
pub use self::sheet::Sheet;
use super::layout::Layout;
use super::{Cell, TooManyRooms};
use crate::level::{Level, RoomId};

/// No map is wider than this, even where nothing limits it.
const WIDEST_MAP: usize = 4_000;
/// The compact form shows no more of a name than fits in this many columns beside the number.
const WIDEST_COMPACT_TEXT: usize = 20;
/// With less than this, the piece of a name beside the number would tell nobody anything.
const NARROWEST_COMPACT_TEXT: usize = 6;
/// This many rows are drawn at a time, so that a tall map takes no more memory than a short one.
const ROWS_AT_A_TIME: usize = 64;

/// What a piece of text means. How that looks is for whoever shows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    #[default]
    Plain,
    Strong,
    Player,
    Cursor,
    Reference,
    Untried,
    Key,
    Lock,
    Goal,
    Deadly,
}

/// One line of a map, as runs of text in one ink.
pub type Line = Vec<(Ink, String)>;

/// The map of a whole level, with its legend.
pub struct TextMap {
    title: Vec<String>,
    strips: Vec<Strip>,
    legend: Vec<String>,
}

/// Some neighbouring columns of rooms. Most maps are a single strip, which has no heading.
struct Strip {
    heading: Vec<String>,
    sheet: Sheet,
}

impl TextMap {
    /// Makes a map in which no line is longer than `width`.
    pub fn new(level: &Level, glyphs: Glyphs, width: Option<usize>) -> Result<Self, TooManyRooms> {
        let width = width.map_or(WIDEST_MAP, |width| width.min(WIDEST_MAP));
        let layout = Layout::new(level)?;
        let labels_in = |form| Labels {
            names: ShortNames { level, glyphs },
            chart: &layout,
            form,
        };
        let compact_forms = (NARROWEST_COMPACT_TEXT..=WIDEST_COMPACT_TEXT)
            .rev()
            .map(|text_width| Form::Compact { text_width });
        let whole = [Form::FULL, Form::TIGHT]
            .into_iter()
            .chain(compact_forms)
            .map(|form| sheet_of(labels_in(form), layout.rooms()))
            .find(|sheet| sheet.columns.length <= width as i64);
        let sheets = match whole {
            Some(sheet) => vec![sheet],
            None => cut_into_strips(labels_in(Form::NUMBERS), layout.rooms(), width),
        };
        let legend = legend::lines(labels_in(sheets[0].form), &sheets, width);
        let mut title = lines_of(level.title().unwrap_or_default(), width);
        if !title.is_empty() {
            title.push(String::new());
        }
        Ok(Self {
            title,
            strips: with_headings(sheets, width),
            legend,
        })
    }

    pub fn lines(&self) -> impl Iterator<Item = Line> {
        let strips = self.strips.iter().flat_map(|strip| {
            let heading = strip.heading.iter().map(|line| in_ink(Ink::Strong, line));
            heading.chain(rows_of(&strip.sheet)).chain([Line::new()])
        });
        let title = self.title.iter().map(|line| in_ink(Ink::Strong, line));
        let legend = self.legend.iter().map(|line| in_ink(Ink::Plain, line));
        title.chain(strips).chain(legend)
    }
}

/// `rooms` are whole columns of the layout, from west to east.
fn sheet_of(labels: Labels<'_>, rooms: &[(RoomId, Cell)]) -> Sheet {
    let column_of = |room: Option<&(RoomId, Cell)>| room.map_or(0, |(_, cell)| cell.column);
    let region = Region {
        columns: column_of(rooms.first())..=column_of(rooms.last()),
        rows: i32::MIN..=i32::MAX,
    };
    Sheet::new(labels, &region, rooms)
}

/// Each strip takes as many columns as fit. A path to another strip becomes a label at its door.
fn cut_into_strips(labels: Labels<'_>, rooms: &[(RoomId, Cell)], width: usize) -> Vec<Sheet> {
    let mut column_ends = Vec::new();
    for column in rooms.chunk_by(|(_, one), (_, next)| one.column == next.column) {
        column_ends.push(column_ends.last().unwrap_or(&0) + column.len());
    }
    let mut sheets = Vec::new();
    let mut start = 0;
    let mut ends = &column_ends[..];
    while let Some((&first_end, later_ends)) = ends.split_first() {
        let fits =
            |&end: &usize| sheet_of(labels, &rooms[start..end]).columns.length <= width as i64;
        // A column takes several characters, so no more than `width` of them need be tried.
        let more = later_ends[..width.min(later_ends.len())].partition_point(fits);
        let end = if more == 0 { first_end } else { ends[more] };
        sheets.push(sheet_of(labels, &rooms[start..end]));
        start = end;
        ends = &later_ends[more..];
    }
    sheets
}

/// Rooms are numbered column by column, so each strip holds one run of numbers.
fn with_headings(sheets: Vec<Sheet>, width: usize) -> Vec<Strip> {
    let count = sheets.len();
    let mut strips = Vec::new();
    let mut last_room = 0;
    for (number, sheet) in (1..).zip(sheets) {
        let first_room = last_room + 1;
        last_room += sheet.figures.len();
        let heading = match count {
            1 => String::new(),
            _ if first_room == last_room => format!("Strip {number} of {count}: room {last_room}"),
            _ => format!("Strip {number} of {count}: rooms {first_room} to {last_room}"),
        };
        let heading = lines_of(&heading, width);
        strips.push(Strip { heading, sheet });
    }
    strips
}

fn rows_of(sheet: &Sheet) -> impl Iterator<Item = Line> {
    let Area { across, down } = sheet.extent();
    down.clone().step_by(ROWS_AT_A_TIME).flat_map(move |y| {
        let height = ROWS_AT_A_TIME.min((down.end - y) as usize);
        let mut canvas = Canvas::new(Point { x: 0, y }, across.end as usize, height);
        sheet.draw(&mut canvas, None);
        canvas.runs().collect::<Vec<_>>()
    })
}

fn lines_of(text: &str, width: usize) -> Vec<String> {
    wrap(text, width).map(str::to_owned).collect()
}

fn in_ink(ink: Ink, text: &str) -> Line {
    vec![(ink, text.to_owned())]
}
