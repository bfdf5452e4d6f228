//! The ways to play, each with its own session.
//!
//! A front end reads an action, has it applied here, and words the outcome. Nothing else changes a
//! game, and nothing here reads or writes. The specified game is in `game`.

pub mod averages;
pub mod coaching;
pub mod crack;
mod game;
pub mod puzzle;
pub mod rounds;
mod settings;
#[cfg(test)]
mod tests;

pub use game::{Action, FinishedGame, GameInPlay, Outcome, Player, Session};
pub use settings::{Coaching, Contest, Length, Secret, Settings};
