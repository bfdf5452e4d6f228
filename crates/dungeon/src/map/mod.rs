//! Maps of a level. The layout gives each room a cell, and each format draws from those cells.

mod chart;
mod dot;
mod layout;
mod list;
mod seen;
mod text;
mod words;

pub use chart::{Cell, Chart, Knowledge};
pub use dot::DotMap;
pub use layout::TooManyRooms;
pub use list::ListMap;
pub use seen::{Seen, SeenChart, WholeLayout};
pub use text::{Form, Ink, Line, Sheet, TextMap};
