//! What a small game needs of a terminal, and of the pipes that stand in for one.
//!
//! Nothing here panics on a closed stream or leaves a terminal in a changed state.

mod canvas;
mod console;
mod day;
mod documents;
mod exit;
mod field;
mod flags;
mod input;
mod look;
mod screen;
mod terminal;
mod text;

pub use canvas::{Canvas, Point};
pub use console::Console;
pub use day::{BadDate, Day};
pub use exit::{Stop, exit_code};
pub use field::{Field, Line};
pub use flags::{CommonFlags, parse_args};
pub use input::{Button, Input, Key};
pub use look::{ColourDepth, Glyphs, Look, Styling};
pub use screen::FullScreen;
pub use terminal::terminal_width;
pub use text::{cut, printable, width, wrap};
