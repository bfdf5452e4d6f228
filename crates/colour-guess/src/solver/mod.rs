//! The codebreaker. It sees replies, never a secret, and reads no clock.
//!
//! Each part uses only those after it: `coach` gives advice and `analysis` plays whole strategies,
//! `book` remembers what is too slow to find in play, `search` finds guesses for a `position`, and
//! `kernel` scores them.

mod analysis;
mod book;
mod coach;
mod kernel;
mod position;
mod search;

pub use analysis::{GameTree, MOST_CODES_TO_SOLVE, Progress, optimum, play_all};
pub use coach::*;
pub use position::{Adversary, Position};
pub use search::{ANY_TRIES, MOST_CODES_IN_FULL, Strategy};
