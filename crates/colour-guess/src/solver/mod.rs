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

use rayon::ThreadPoolBuilder;

pub use analysis::{GameTree, MOST_CODES_TO_SOLVE, Progress, optimum, play_all};
pub use coach::*;
pub use position::{Adversary, Grouping, Position};
pub use search::{ANY_TRIES, MOST_CODES_IN_FULL, Strategy};

/// All use of rayon goes through this, because rayon by itself panics where the system refuses it
/// a thread. The caller's own thread then does the work.
fn on_all_cores<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    if let Ok(pool) = ThreadPoolBuilder::new().build() {
        return pool.install(work);
    }
    let this_thread_alone = ThreadPoolBuilder::new().num_threads(1).use_current_thread();
    // This fails only if it has been done already.
    let _ = this_thread_alone.build_global();
    work()
}
