//! `--puzzle`, a line at a time.

mod steps;
pub mod wording;
