//! The front ends. Each reads what a person types, hands it to a session, and shows the outcome.

mod after_game;
pub mod board;
mod coach;
pub mod crack;
mod dialogue;
pub mod entry;
mod help;
pub mod lines;
pub mod notice;
mod pegs;
pub mod puzzle;
pub mod rounds;
mod secret;
pub mod setup;
mod share;
pub mod wording;
