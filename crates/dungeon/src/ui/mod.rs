//! The two ways to play, and what else is shown on a terminal.

pub mod explorer;
pub mod lines;
pub mod paint;
