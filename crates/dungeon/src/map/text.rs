//! The map in boxes and corridors, with its legend.

use term_util::{Canvas, Point};

use super::labels::footnotes;
use super::{Seen, Sheet};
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

/// What a piece of text means. How that looks is for whoever shows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    #[default]
    Plain,
    Strong,
    Player,
    Reference,
    Untried,
    Key,
    Lock,
    Goal,
}

/// One line of a map, as runs of text in one ink.
pub type Line = Vec<(Ink, String)>;

pub fn lines(level: &Level, sheet: &Sheet<'_>) -> impl Iterator<Item = Line> {
    let size = sheet.size();
    let seen = Seen::everything(level);
    let rows = (0..size.y).step_by(STRIP as usize).flat_map(move |y| {
        let height = STRIP.min(size.y - y) as usize;
        let mut canvas = Canvas::new(Point { x: 0, y }, size.x as usize, height);
        sheet.draw(&mut canvas, &seen, None);
        canvas.runs().collect::<Vec<_>>()
    });
    let mut legend = vec![String::new(), LEGEND.to_owned()];
    if level.key_count() > 0 {
        legend.push(LEGEND_OF_KEYS.to_owned());
    }
    if level.goals().next().is_some() {
        legend.push(LEGEND_OF_GOALS.to_owned());
    }
    legend.extend(footnotes(level));
    rows.chain(legend.into_iter().map(|text| vec![(Ink::Plain, text)]))
}
