//! Maps: rooms are laid out on a grid, measured into a [`Sheet`], and drawn on a canvas.

mod corridors;
pub mod dot;
mod draw;
mod labels;
mod layout;
pub mod list;
mod seen;
mod sheet;
#[cfg(test)]
mod tests;
pub mod text;

pub use seen::Seen;
pub use sheet::Sheet;
pub use text::{Ink, Line};
