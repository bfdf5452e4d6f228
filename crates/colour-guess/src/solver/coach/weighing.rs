//! Weighs a guess that was played against the best one, in expected guesses.

use std::cmp::Reverse;

use super::proof::Proof;
use super::{Advice, Solver};
use crate::rules::{Code, Reply};
use crate::solver::Position;
use crate::solver::kernel::{Packed, guesses_needed};
use crate::solver::search::ANY_TRIES;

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
        let played_wins = if played == advice.guess {
            advice.wins
        } else if advice.proved {
            self.prove_after(position, played, tries_left)
                .map(|proof| proof.wins)
        } else {
            None
        };
        let estimates = || {
            let advised = estimate(position, advice.guess);
            let expected = estimate(position, played);
            Weighing {
                advice,
                best_guess: if expected < advised {
                    played
                } else {
                    advice.guess
                },
                best: advised.min(expected),
                played: expected,
                exact: false,
                played_wins,
            }
        };
        let Some(best) = self.prove(position, ANY_TRIES) else {
            return Some(estimates());
        };
        let Some(after) = self.prove_after(position, played, ANY_TRIES) else {
            return Some(estimates());
        };
        let expected = |proof: Proof| proof.total as f64 / position.count() as f64;
        Some(Weighing {
            advice,
            best_guess: best.guess.unpack(position.rules),
            best: expected(best),
            played: expected(after),
            exact: true,
            played_wins,
        })
    }

    /// What best play comes to when it has to begin with `guess`.
    fn prove_after(&self, position: &Position, guess: Code, tries: usize) -> Option<Proof> {
        let guess = Packed::new(guess);
        let mut whole = Proof {
            guess,
            wins: usize::from(position.fits(guess)),
            total: position.count(),
        };
        let mut positions = position.after_each_reply(guess);
        // If a part is too hard, it is likely to be the largest, and the others need not be tried.
        positions.sort_by_key(|next| Reverse(next.count()));
        for next in &positions {
            let part = self.prove(next, tries.saturating_sub(1))?;
            whole.wins += part.wins;
            whole.total += part.total;
        }
        Some(whole)
    }
}

/// The expected guesses, this one included, judged by the sizes of the parts that it leaves.
fn estimate(position: &Position, guess: Code) -> f64 {
    let win = Reply::win(guess.length());
    let parts = position.part_sizes(guess).into_iter();
    let later: f64 = parts
        .filter(|&(reply, _)| reply != win)
        .map(|(_, size)| guesses_needed(size))
        .sum();
    1.0 + later / position.count() as f64
}
