//! How far a guess falls short of perfect play, and the rating that this earns.
//!
//! Perfect play is what a hint aims at: the best chance of winning in the tries that are left, and
//! then the fewest guesses. A game that runs out of tries ends there, and takes no more guesses.

use super::advice::{Advice, Solver};
use crate::rules::Code;
use crate::solver::kernel::Packed;
use crate::solver::search::estimated_total;
use crate::solver::{Grouping, Position};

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

/// What a guess loses against the solver's, with the best play after each.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Loss {
    /// The game takes this many more guesses on average.
    pub cost: f64,
    /// The chance of winning falls by this much. It is 0 where that is not known.
    pub chance: f64,
    /// A loss that is not exact is an estimate.
    pub is_exact: bool,
}

impl Rating {
    pub fn of_cost(cost: f64) -> Self {
        rating_on(RATINGS_BY_COST, cost)
    }
}

impl Loss {
    pub(super) fn rating(self) -> Rating {
        Rating::of_cost(self.cost).max(rating_on(RATINGS_BY_CHANCE_LOST, self.chance))
    }

    /// Tells whether the fall in the chance earns a worse rating than the cost does.
    pub fn is_decided_by_chance(self) -> bool {
        self.rating() > Rating::of_cost(self.cost)
    }

    /// Tells whether the other loss is half of this one at most, in what decided the rating.
    pub(super) fn is_halved_by(self, other: Self) -> bool {
        if self.is_decided_by_chance() {
            other.chance <= self.chance / 2.0 && other.rating() <= self.rating()
        } else {
            other.cost <= self.cost / 2.0 && other.chance <= self.chance
        }
    }

    /// Orders losses as their headings do: by the rating, and then by the figure that decided it.
    pub(super) fn severity(self) -> impl PartialOrd {
        let deciding_chance = self.is_decided_by_chance().then_some(self.chance);
        (self.rating(), deciding_chance, self.cost, self.chance)
    }
}

fn rating_on(scale: Scale, loss: f64) -> Rating {
    let earned = scale
        .into_iter()
        .find(|&(least, _)| loss + ROUNDING_ERROR / 2.0 >= least);
    earned.map_or(Rating::Best, |(_, rating)| rating)
}

/// Prices the guesses of one position, against the guess that a hint would give there.
pub(super) struct Judge<'a> {
    solver: &'a Solver,
    pub position: &'a Position,
    pub tries_left: usize,
    pub advice: Advice,
}

/// A guess, with what it promised when it was made.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub guess: Code,
    pub grouping: Grouping,
    /// This many of the fitting combinations are then found in the tries left, if that is known.
    pub wins: Option<usize>,
    pub loss: Loss,
}

impl<'a> Judge<'a> {
    /// There is none if the replies contradict each other.
    pub fn new(solver: &'a Solver, position: &'a Position, tries_left: usize) -> Option<Self> {
        Some(Self {
            solver,
            position,
            tries_left,
            advice: solver.advise(position, tries_left)?,
        })
    }

    pub fn advised(&self) -> Choice {
        let loss = Loss {
            is_exact: self.advice.proved,
            ..Loss::default()
        };
        self.choice(self.advice.guess, self.advice.wins, loss)
    }

    pub fn price(&self, guess: Code) -> Choice {
        self.searched(guess)
            .unwrap_or_else(|| self.estimated(guess))
    }

    /// Plays the guess out to the end, unless that takes too much work.
    pub fn searched(&self, guess: Code) -> Option<Choice> {
        if guess == self.advice.guess {
            return Some(self.advised());
        }
        let (most_wins, least_total) = (self.advice.wins?, self.advice.total?);
        let proof = (self.solver).prove_with(Packed::new(guess), self.position, self.tries_left)?;
        let share = |count: usize| count as f64 / self.position.count() as f64;
        let loss = match most_wins.checked_sub(proof.wins) {
            Some(wins_lost) => Loss {
                cost: share(proof.total.saturating_sub(least_total)),
                chance: share(wins_lost),
                is_exact: self.advice.proved,
            },
            // Advice that is not proved can be beaten.
            None => Loss::default(),
        };
        Some(self.choice(guess, Some(proof.wins), loss))
    }

    /// Judges the guess by the sizes of the groups that it leaves.
    pub fn estimated(&self, guess: Code) -> Choice {
        let secrets = &self.position.fitting;
        let total = |guess| estimated_total(secrets, Packed::new(guess));
        let cost = (total(guess) - total(self.advice.guess)) / secrets.len() as f64;
        let loss = Loss {
            // At worst a guess is wasted, and the advice follows it.
            cost: if cost < LEAST_ESTIMATED_COST {
                0.0
            } else {
                cost.min(1.0)
            },
            ..Loss::default()
        };
        self.choice(guess, None, loss)
    }

    fn choice(&self, guess: Code, wins: Option<usize>, loss: Loss) -> Choice {
        Choice {
            guess,
            grouping: self.position.grouping(guess),
            wins,
            loss,
        }
    }
}
