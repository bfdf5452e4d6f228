//! How far a guess falls short of perfect play, and the rating that this earns.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::advice::{Advice, Proof, Solver};
use crate::rules::{Code, Reply};
use crate::solver::Position;
use crate::solver::kernel::{Packed, guesses_needed};
use crate::solver::search::ANY_TRIES;

/// Each rating begins at this cost, in expected guesses. A wasted guess costs 1.
const RATINGS_BY_COST: Scale = [
    (0.6, Rating::Blunder),
    (0.25, Rating::Mistake),
    (0.1, Rating::Inaccuracy),
    (ROUNDING_ERROR, Rating::Good),
];
/// Each rating begins at this fall in the chance of winning.
const RATINGS_BY_CHANCE_LOST: Scale = [
    (0.3, Rating::Blunder),
    (0.1, Rating::Mistake),
    (0.03, Rating::Inaccuracy),
    (ROUNDING_ERROR, Rating::Good),
];
const ROUNDING_ERROR: f64 = 1e-9;
/// An estimate is too rough to tell a smaller cost from none.
const LEAST_ESTIMATED_COST: f64 = 0.05;

type Scale = [(f64, Rating); 4];

/// The best comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rating {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
    /// The reply was known before the guess was made.
    LearntNothing,
}

pub(super) struct Shortfall {
    /// This guess should have been played.
    pub better: Code,
    /// The cost is in expected guesses.
    pub cost: f64,
    pub chance_lost: f64,
}

impl Shortfall {
    pub(super) fn of(
        solver: &Solver,
        position: &Position,
        played: Code,
        weighing: &Weighing,
        tries_left: usize,
    ) -> Option<Self> {
        let advice = weighing.advice;
        let wins_lost = match (advice.wins, weighing.played_wins) {
            (Some(possible), Some(kept)) => possible.saturating_sub(kept),
            _ => 0,
        };
        let mut shortfall = Self {
            better: advice.guess,
            cost: weighing.played - weighing.best,
            chance_lost: wins_lost as f64 / position.count() as f64,
        };
        // On the last try, any combination that fits is as good as another.
        if played == advice.guess || (tries_left == 1 && position.fits(Packed::new(played))) {
            shortfall.cost = 0.0;
        } else if advice.proved && advice.guess != weighing.best_guess {
            // When tries are short, perfect play may spend guesses on making sure of the win.
            // That is no fault, so the cost is counted from there and not from the quickest guess.
            let advised = Weighing::of(solver, position, advice.guess, tries_left)?;
            shortfall.cost = (weighing.played - advised.played).max(0.0);
        } else if wins_lost == 0 && weighing.best_guess != played && tries_left > 1 {
            shortfall.better = weighing.best_guess;
        }
        if !weighing.exact && shortfall.cost < LEAST_ESTIMATED_COST {
            shortfall.cost = 0.0;
        }
        Some(shortfall)
    }

    pub(super) fn rating(&self) -> Rating {
        rating_on(RATINGS_BY_COST, self.cost)
            .max(rating_on(RATINGS_BY_CHANCE_LOST, self.chance_lost))
    }
}

fn rating_on(scale: Scale, loss: f64) -> Rating {
    let earned = scale
        .into_iter()
        .find(|&(least, _)| loss + ROUNDING_ERROR / 2.0 >= least);
    earned.map_or(Rating::Best, |(_, rating)| rating)
}

/// Expected guesses are counted from this position on, and as if there were no limit on tries.
#[derive(Clone, Copy, Debug)]
pub(super) struct Weighing {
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

impl Weighing {
    /// Gives `None` if the replies contradict each other.
    pub(super) fn of(
        solver: &Solver,
        position: &Position,
        played: Code,
        tries_left: usize,
    ) -> Option<Self> {
        if position.count() == 0 {
            return None;
        }
        // These come first, because a quickest plan that fits the tries answers what follows too.
        let proofs = solver
            .prove(position, ANY_TRIES)
            .and_then(|best| Some((best, prove_after(solver, position, played, ANY_TRIES)?)));
        let advice = solver.advise(position, tries_left)?;
        let played_wins = if played == advice.guess {
            advice.wins
        } else if advice.proved {
            prove_after(solver, position, played, tries_left).map(|proof| proof.wins)
        } else {
            None
        };
        let expected = |proof: Proof| proof.total as f64 / position.count() as f64;
        let (best_guess, best, after_played) = match proofs {
            Some((best, after)) => (
                best.guess.unpack(position.rules),
                expected(best),
                expected(after),
            ),
            None => {
                let after_advice = estimate(position, advice.guess);
                // At worst a guess is wasted, and the advice follows it.
                let after_played = estimate(position, played).min(after_advice + 1.0);
                if after_played < after_advice {
                    (played, after_played, after_played)
                } else {
                    (advice.guess, after_advice, after_played)
                }
            }
        };
        Some(Self {
            advice,
            best_guess,
            best,
            played: after_played,
            exact: proofs.is_some(),
            played_wins,
        })
    }
}

/// What best play comes to when it has to begin with `guess`.
fn prove_after(solver: &Solver, position: &Position, guess: Code, tries: usize) -> Option<Proof> {
    let guess = Packed::new(guess);
    let mut positions = position.after_each_reply(guess);
    // If a part is too hard, it is likely to be the largest, and the others need not be tried.
    positions.sort_by_key(|next| Reverse(next.count()));
    let prove = |next: &Position| solver.prove(next, tries.saturating_sub(1));
    let parts: Vec<Proof> = positions
        .par_iter()
        .with_max_len(1)
        .map(prove)
        .collect::<Option<_>>()?;
    let wins_later: usize = parts.iter().map(|part| part.wins).sum();
    let guesses_later: usize = parts.iter().map(|part| part.total).sum();
    Some(Proof {
        guess,
        wins: usize::from(position.fits(guess)) + wins_later,
        total: position.count() + guesses_later,
    })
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
