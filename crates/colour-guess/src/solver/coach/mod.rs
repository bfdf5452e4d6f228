//! The coach gives advice in a position, and judges the guesses of a finished game.
//!
//! It first tries for a `proof`, from the book or from a full search. Failing that, its `advice`
//! comes from a narrow search within counted work, or at last from a look one step ahead.

mod advice;
mod facts;
mod hint;
mod proof;
mod review;
mod weighing;

pub use advice::{Advice, Solver};
pub use facts::{
    Clue, Fact, Left, NoClue, Slip, can_all_be_true, next_clue, possible_slips, what_is_left,
};
pub use hint::{Hint, hint};
pub use review::{Choice, Grade, HelpUsed, Luck, Opponent, Review, Verdict, review};
pub use weighing::Weighing;
