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

pub use bearings::{Bearings, Bearings as KnownMap};
pub use chart::Knowledge;
use chart::{Cell, Chart};
pub use dot::DotMap;
pub use layout::TooManyRooms;
pub use list::ListMap;
pub use svg::SvgMap;
pub use text::{Form, Ink, Line as InkedLine, Sheet, Sheet as Drawing, TextMap, Zoom};
