//! The coach gives advice in a position, and judges the guesses of a finished game.
//!
//! It asks the book first, then a search within counted work, and settles for the guess that
//! looks best one step ahead when neither has an answer.

mod advice;
mod facts;
mod hint;
mod review;
mod weighing;

pub use advice::{Advice, Solver};
pub use facts::{
    Clue, Fact, Left, NoClue, Slip, can_all_be_true, next_clue, possible_slips, what_is_left,
};
pub use hint::{Hint, hint};
pub use review::{Choice, Grade, HelpUsed, Luck, Opponent, Review, Verdict, review};
pub use weighing::Weighing;
