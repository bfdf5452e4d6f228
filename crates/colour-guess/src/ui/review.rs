//! The table that goes over a finished game.

use super::coaching::review_table;
use crate::rules::Game;
use crate::solver::{Opponent, review};

pub fn table(game: &Game) -> String {
    review_table(&review(game, Opponent::Unknown))
}
