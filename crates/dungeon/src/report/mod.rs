//! Everything that `dungeon` prints outside a game.

mod diagnostic;
pub mod dot;
mod flaw_wording;
pub mod json;
pub mod levels;
pub mod list;
mod phrases;
mod problem_wording;
pub mod snippets;
pub mod text_map;

pub use diagnostic::{Counts, Report};
pub use flaw_wording::why_no_solution;
