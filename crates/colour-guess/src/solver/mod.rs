//! The codebreaker. It sees replies, never a secret, and its effort is counted, never timed.
//!
//! It has four parts, and each uses only those after it: `coach` gives advice, `book` remembers
//! what is too slow to find in play, `search` finds guesses, and `kernel` scores them.

mod adversary;
mod analysis;
mod book;
mod coach;
mod kernel;
mod position;
mod search;
#[cfg(test)]
mod tests;

pub use adversary::Adversary;
pub use analysis::{GameTree, play_all};
pub use coach::*;
pub use position::Position;
pub use search::{ANY_TRIES, MOST_CODES_IN_FULL, MOST_CODES_TO_SOLVE, Optimum, Progress, Strategy};
