//! The kernel scores guesses against secrets, quickly. Every trick for speed lives here.
//!
//! A code is packed into one word. `scorer` takes one guess at a time, and `pool` takes 64 at a
//! time with vector instructions. `symmetry` finds the guesses that need no scoring, because
//! another is just as good. The kernel makes no decisions, and each fast path has a plain twin
//! in a test.

mod measure;
mod packed;
mod pool;
mod scorer;
pub mod symmetry;

pub use measure::Measure;
pub use packed::Packed;
pub use pool::Pool;
pub use scorer::Scorer;
