//! The coach gives advice in a position, and judges the guesses of a finished game.
//!
//! It asks the book first, then a search within counted work, and settles for the guess that
//! looks best one step ahead when neither has an answer.

mod advice;
mod review;
mod weighing;

pub use advice::{Advice, Solver};
pub use review::{Verdict, review};
pub use weighing::Weighing;
