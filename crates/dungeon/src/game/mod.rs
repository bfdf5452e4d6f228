//! The rules of play.

mod step;

pub use step::{Blocked, State};
