//! The front ends. Each reads what a person types, hands it to a session, and shows the outcome.

mod after_game;
pub mod board;
mod coach;
pub mod crack;
mod dialogue;
pub mod entry;
mod instructions;
pub mod lines;
pub mod names;
pub mod notice;
mod pegs;
pub mod rounds;
mod secret;
pub mod wording;

pub use secret::Masking;

use crate::session::Settings;

/// The setup is what the command line says about the games in which people guess.
pub struct Setup {
    pub settings: Settings,
    pub seats: Vec<names::Seat>,
    pub masking: Masking,
}
