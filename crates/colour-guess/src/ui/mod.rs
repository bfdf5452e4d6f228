//! The front ends. Each reads what a person types, hands it to a session, and shows the outcome.

pub mod board;
pub mod entry;
pub mod lines;
pub mod notice;
pub mod setup;
pub mod words;
