//! Maps of a level. The layout gives each room a cell, and each format draws from those cells.

mod bearings;
mod chart;
mod dot;
mod layout;
mod list;
mod text;
mod words;

pub use bearings::Bearings;
use chart::{Cell, Chart, Knowledge};
pub use dot::DotMap;
pub use layout::TooManyRooms;
pub use list::ListMap;
pub use text::{Form, Ink, Line, Sheet, TextMap};
