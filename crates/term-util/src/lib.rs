//! What a small game needs of a terminal, and of the pipes that stand in for one.
//!
//! Nothing here panics on a closed stream or leaves a terminal in a changed state.

mod console;
mod exit;
mod flags;
mod full_screen;
mod terminal;
mod text;

pub use console::{Console, Line};
pub use exit::{Stop, exit_code};
pub use flags::{CommonFlags, parse_args};
pub use full_screen::FullScreen;
pub use text::printable;
