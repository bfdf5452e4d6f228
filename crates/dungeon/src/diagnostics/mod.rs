//! What was found in a level, in words: as text in the manner of rustc, or as JSON.

mod check_wording;
pub mod json;
mod report;
pub mod snippets;

pub use check_wording::{find_room, why_no_solution, why_no_way};
pub use report::{Counts, Report};
