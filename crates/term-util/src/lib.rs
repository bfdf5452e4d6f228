//! What a small game needs of a terminal, and of the pipes that stand in for one.
//!
//! Nothing here panics on a closed stream or leaves a terminal in a changed state.

mod canvas;
mod console;
mod exit;
mod flags;
mod input;
mod look;
mod screen;
mod terminal;
mod text;

pub use canvas::{Canvas, Point};
pub use console::{Console, Line};
pub use exit::{Stop, exit_code};
pub use flags::{CommonFlags, parse_args};
pub use input::{Button, Input, Key};
pub use look::{ColourDepth, Glyphs, Look, Styling};
pub use screen::FullScreen;
pub use terminal::terminal_width;
pub use text::{cut, printable, width, wrap};

/// Today's date in UTC as a number, such as 20261225, which is the same seed all over the world.
pub fn today() -> u64 {
    let date = time::UtcDateTime::now().date();
    let year = u64::from(date.year().unsigned_abs());
    year * 10_000 + u64::from(u8::from(date.month())) * 100 + u64::from(date.day())
}
