//! The kernel scores guesses against secrets, quickly. Every trick with bits, vectors or the
//! layout of memory lives here, and each fast scorer has a plain twin in `tests`.
//!
//! A `packed` code is one word, which is scored against one guess at a time. A `pool` scores 64 at
//! a time with vector instructions, and `ranking` finds the best of them by the `sizes` of their
//! parts, after a `sieve`. For a search, a `table` keeps the replies, and a `survey` reads them to
//! bound the `cost` of every guess at once. `symmetry` finds the guesses that another is as good as.

pub mod cost;
mod packed;
mod pool;
mod ranking;
mod sieve;
mod sizes;
mod survey;
pub mod symmetry;
mod table;
#[cfg(test)]
mod tests;

pub use packed::{Packed, Scorer};
pub use pool::Pool;
pub use ranking::{Measure, guesses_needed};
pub use survey::{Candidate, Survey};
pub use table::{GuessId, Part, SecretId, Table};
