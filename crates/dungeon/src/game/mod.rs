//! The rules of play: one step, and a session made of steps.

mod history;
mod session;
mod step;
#[cfg(test)]
pub mod tests;

pub use session::{Action, Outcome, Session};
pub use step::{Blocked, State};
