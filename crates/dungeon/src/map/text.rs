//! The map in boxes and corridors, with its legend.

use std::io::{self, Write};

use super::labels::footnotes;
use super::{Canvas, Point, Seen, Sheet};
use crate::level::Level;
use crate::phrases::grouped;

const MOST_ROOMS: usize = 2_000;
const MOST_COLUMNS: usize = 4_000;
/// Rows drawn at a time, so that a tall map takes no more memory than a short one.
const STRIP: i64 = 64;

const LEGEND: &str = "\
North is up. Each exit is a notch in the wall: ┴ ┬ ├ ┤
───     a path both ways
──►     a path one way
→ NAME  this exit leads to NAME, which is drawn elsewhere
start   the room where play begins";
const LEGEND_OF_KEYS: &str = "\
key K   the key K lies in this room
→[K]    going this way needs the key K";
const LEGEND_OF_GOALS: &str = "GOAL    entering this room wins";

#[derive(Debug, thiserror::Error)]
#[error(
    "a text map is limited to {} {unit}, and this one needs {}; use `--format list` or `--format dot`",
    grouped(*.limit),
    grouped(*.needed)
)]
pub struct TooBig {
    limit: usize,
    needed: usize,
    unit: &'static str,
}

pub fn sheet(level: &Level) -> Result<Sheet<'_>, TooBig> {
    let within = |needed, limit, unit| {
        if needed > limit {
            Err(TooBig {
                limit,
                needed,
                unit,
            })
        } else {
            Ok(())
        }
    };
    within(level.rooms().len(), MOST_ROOMS, "rooms")?;
    let sheet = Sheet::of_every_room(level);
    within(sheet.size().x as usize, MOST_COLUMNS, "columns")?;
    Ok(sheet)
}

pub fn write(
    out: &mut impl Write,
    level: &Level,
    sheet: &Sheet<'_>,
    paint: impl Fn(&Canvas) -> Vec<String>,
) -> io::Result<()> {
    let (size, seen) = (sheet.size(), Seen::everything(level));
    for y in (0..size.y).step_by(STRIP as usize) {
        let height = STRIP.min(size.y - y) as usize;
        let mut canvas = Canvas::new(Point { x: 0, y }, size.x as usize, height);
        sheet.draw(&mut canvas, &seen, None);
        for row in paint(&canvas) {
            writeln!(out, "{}", row.trim_end())?;
        }
    }
    writeln!(out, "\n{LEGEND}")?;
    if level.key_count() > 0 {
        writeln!(out, "{LEGEND_OF_KEYS}")?;
    }
    if level.goals().next().is_some() {
        writeln!(out, "{LEGEND_OF_GOALS}")?;
    }
    footnotes(level)
        .iter()
        .try_for_each(|footnote| writeln!(out, "{footnote}"))
}
