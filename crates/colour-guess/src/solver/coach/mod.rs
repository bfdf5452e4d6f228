//! The coach gives `advice` and `facts` during a game, and a `review` of its guesses afterwards.
//! All of them are plain values, for a front end to word.

mod advice;
mod endgame;
mod evidence;
mod facts;
mod rating;
mod reason;
mod repair;
mod review;
mod verdict;

pub use advice::{Hint, Solver, hint};
pub use endgame::{Contrast, split};
pub use evidence::{Evidence, Fact};
pub use facts::{
    Clue, Left, NoClue, Slip, can_all_be_true, next_clue, possible_slips, what_is_left,
};
pub use rating::{Choice, Loss, Rating};
pub use reason::Reason;
pub use repair::{Change, Repair};
pub use review::{Attempt, HelpUsed, Opponent, Review, attempt, review};
pub use verdict::{Explanation, Luck, Verdict};

#[cfg(test)]
mod tests {
    mod advice;
    mod facts;
    mod repair;
    mod review;
}
