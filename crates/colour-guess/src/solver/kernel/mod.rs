//! The kernel scores guesses against secrets, quickly. Every trick for speed lives here.
//!
//! A code is packed into one word. `scorer` takes one guess at a time, and `pool` takes 64 at a
//! time with vector instructions. `ranking` uses that to find the best guess by a `measure`. For
//! a search, `table` keeps the replies, and `survey` reads them to bound the `cost` of every guess
//! at once. `symmetry` finds the guesses that need no thought, because another is just as good.
//! Each fast path has a plain twin in `tests`.

pub mod cost;
mod measure;
mod packed;
mod pool;
mod ranking;
mod scorer;
mod survey;
pub mod symmetry;
mod table;
#[cfg(test)]
mod tests;

pub use measure::{Measure, guesses_needed};
pub use packed::Packed;
pub use pool::Pool;
pub use scorer::Scorer;
pub use survey::{Candidate, Survey};
pub use table::{Fingerprint, Guess, Part, Secret, Table};
