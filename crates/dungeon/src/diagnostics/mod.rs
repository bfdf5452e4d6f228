//! What was found in a level, in words: as text in the manner of rustc, or as JSON.

mod check_wording;
mod excerpt;
pub mod json;
mod load_wording;
mod parse_wording;
mod report;
pub mod snippets;

pub use check_wording::why_no_solution;
pub use report::{Counts, Report};
