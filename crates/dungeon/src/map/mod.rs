//! Maps of a level. The layout gives each room a cell, and each format draws from those cells.

mod bearings;
mod chart;
mod diagram;
mod dot;
mod layout;
mod list;
mod svg;
mod text;
mod words;

pub use bearings::Bearings;
use chart::{Cell, Chart, Knowledge};
pub use dot::DotMap;
pub use layout::TooManyRooms;
pub use list::ListMap;
pub use svg::SvgMap;
pub use text::{Form, Ink, Line, Sheet, TextMap};
