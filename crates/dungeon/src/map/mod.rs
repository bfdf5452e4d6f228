//! Maps: rooms are laid out on a grid, measured into a [`Sheet`], and drawn on a [`Canvas`].

mod canvas;
mod corridors;
mod draw;
mod labels;
mod layout;
mod seen;
mod sheet;
#[cfg(test)]
mod tests;

pub use canvas::{Canvas, Ink, Point};
pub use labels::{cut_to_width, footnotes};
pub use seen::Seen;
pub use sheet::Sheet;
