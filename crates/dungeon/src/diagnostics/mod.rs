//! What was found in a level, in words: as text in the manner of rustc, or as JSON.

mod check_wording;
pub mod json;
mod obstacle_wording;
mod phrases;
mod proof_wording;
mod report;
pub mod snippets;

pub use check_wording::find_room;
pub use obstacle_wording::{why_no_solution, why_no_way};
pub use report::{Counts, Report};
