//! The search finds a good guess for a set of secrets, and where it can, the best.
//!
//! A guess splits the secrets into parts, one for each reply. `one_step` judges a guess by the
//! sizes of those parts alone. `lookahead` plays the guesses of a `node` out to the end.

mod lookahead;
mod node;
mod one_step;
#[cfg(test)]
pub mod tests;

pub use lookahead::{ANY_TRIES, Breadth, Lookahead, Plan};
pub use node::{Budget, OutOfWork};
pub use one_step::{
    MOST_CODES_IN_FULL, MOST_CODES_TO_LOOK_AHEAD, OneStep, Strategy, estimated_total, sample,
    sure_guess,
};
