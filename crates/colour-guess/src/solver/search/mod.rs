//! The search finds a good guess for a set of secrets.
//!
//! A guess splits the secrets into parts, one for each reply. `one_step` judges a guess by the
//! sizes of those parts alone. `lookahead` takes the guesses that look best that way, and plays
//! each of them out to the end.

mod lookahead;
mod one_step;

pub use lookahead::Lookahead;
pub use one_step::{MOST_CODES_IN_FULL, OneStep, Strategy, sure_guess};
