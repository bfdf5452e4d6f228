//! The solver's next guess, with what a player needs to see why it is good.

use super::Solver;
use crate::rules::{Code, Game, turns_against};
use crate::solver::{Position, Strategy};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub guess: Code,
    /// This many combinations fit the replies.
    pub fitting: usize,
    /// The guess could win if it is one of them.
    pub could_win: bool,
    pub tries_left: usize,
    /// Best play finds this many of them in those tries. The number is not always known.
    pub wins: Option<usize>,
}

/// It is given the game alone, so it cannot look at the secret. There is no hint if the replies
/// contradict each other.
pub fn hint(game: &Game) -> Option<Hint> {
    let position = Position::after(game.rules, game.turns());
    let tries_left = game.tries.saturating_sub(game.turns().len());
    let advice = Solver::new(game.rules, Strategy::Best).advise(&position, tries_left)?;
    Some(Hint {
        guess: advice.guess,
        fitting: position.count(),
        could_win: turns_against(game.turns(), advice.guess).next().is_none(),
        tries_left,
        wins: advice.wins,
    })
}
