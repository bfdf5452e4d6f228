//! Weighs a guess that was played against the best one, in expected guesses.

use super::{Advice, Solver};
use crate::rules::Code;
use crate::solver::Position;

/// Expected guesses are counted from this position on, and as if there were no limit on tries.
#[derive(Clone, Copy, Debug)]
pub struct Weighing {
    /// What a hint would have said. It differs from `best_guess` when tries are short.
    pub advice: Advice,
    pub best_guess: Code,
    /// The expected guesses with best play.
    pub best: f64,
    /// The expected guesses with the guess played, and best play after it. It is never below `best`.
    pub played: f64,
    /// Whether `best` and `played` are exact. Otherwise both are estimates.
    pub exact: bool,
    /// As `Advice::wins`, for the guess played.
    pub played_wins: Option<usize>,
}

impl Solver {
    /// Gives `None` if the replies contradict each other.
    pub fn weigh(&self, position: &Position, played: Code, tries_left: usize) -> Option<Weighing> {
        let advice = self.advise(position, tries_left)?;
        let estimate = |guess| 1.8 + 0.3 * position.expected_after(guess).log2();
        Some(Weighing {
            advice,
            best_guess: advice.guess,
            best: estimate(advice.guess).min(estimate(played)),
            played: estimate(played),
            exact: false,
            played_wins: None,
        })
    }
}
