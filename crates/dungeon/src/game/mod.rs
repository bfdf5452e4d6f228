//! The rules of play: one step, a game made of steps, and a session that can take them back.

mod session;
mod step;
#[cfg(test)]
mod tests;

pub use session::{Action, Event, Outcome, Session, Win};
pub use step::{Arrival, Blocked, Game, State};
