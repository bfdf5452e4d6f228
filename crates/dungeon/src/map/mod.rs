//! Maps of a level. The `layout` gives each room a cell, and each picture is drawn from those.

mod bands;
mod dot;
mod grid;
mod known;
mod layout;
mod list;
mod picture;
mod signs;
mod svg;
mod text;
mod wording;

pub use dot::DotMap;
pub use known::{Knowledge, KnownMap};
pub use list::ListMap;
pub use svg::SvgMap;
pub use text::{Drawing, Ink, InkedLine, TextMap, Zoom};
pub use text::{draw, inked, key_tag, legend, window, write};

use crate::level::Level;
use crate::wording::grouped;

const MOST_ROOMS: usize = 2_000;

#[derive(Debug, thiserror::Error)]
#[error(
    "a text or SVG map is limited to {} rooms, and this one needs {}; use `--format list` or `--format dot`",
    grouped(MOST_ROOMS),
    grouped(*.0)
)]
pub struct TooManyRooms(usize);

fn check_size(level: &Level) -> Result<(), TooManyRooms> {
    match level.rooms().len() {
        ..=MOST_ROOMS => Ok(()),
        rooms => Err(TooManyRooms(rooms)),
    }
}
