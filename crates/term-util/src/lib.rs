//! What a small game needs of a terminal, and of the pipes that stand in for one.
//!
//! Nothing here panics on a closed stream or leaves a terminal in a changed state.

mod canvas;
mod console;
mod exit;
mod flags;
mod full_screen;
mod look;
mod measure;
mod terminal;
mod text;

pub use canvas::{Canvas, Point};
pub use console::{Console, Line};
pub use exit::{Stop, exit_code};
pub use flags::{CommonFlags, parse_args};
pub use full_screen::{FullScreen, ScreenEvent};
pub use look::{Glyphs, Look, Styling};
pub use measure::{cut, width, wrap};
pub use terminal::terminal_width;
pub use text::printable;
