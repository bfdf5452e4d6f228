//! How far a guess falls short of perfect play, and the grade that this earns.

use super::Choice;
use crate::rules::Code;
use crate::solver::{Position, Solver, Weighing};

/// Each grade begins at this cost, in expected guesses. A wasted guess costs 1.
const GRADES_BY_COST: Scale = [
    (0.6, Grade::Blunder),
    (0.25, Grade::Mistake),
    (0.1, Grade::Inaccuracy),
    (ROUNDING_ERROR, Grade::Good),
];
/// Each grade begins at this fall in the chance of winning.
const GRADES_BY_CHANCE_LOST: Scale = [
    (0.3, Grade::Blunder),
    (0.1, Grade::Mistake),
    (0.03, Grade::Inaccuracy),
    (ROUNDING_ERROR, Grade::Good),
];
const ROUNDING_ERROR: f64 = 1e-9;
/// An estimate is too rough to tell a smaller cost from none.
const LEAST_ESTIMATED_COST: f64 = 0.05;

type Scale = [(f64, Grade); 4];

/// The best comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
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
    pub model: Code,
    /// The cost is in expected guesses.
    pub cost: f64,
    chance_lost: f64,
}

impl Shortfall {
    pub(super) fn of(
        solver: &Solver,
        position: &Position,
        played: Choice,
        weighing: &Weighing,
        tries_left: usize,
    ) -> Option<Self> {
        let advice = weighing.advice;
        let wins_lost = match (advice.wins, played.wins) {
            (Some(possible), Some(kept)) => possible.saturating_sub(kept),
            _ => 0,
        };
        let mut shortfall = Self {
            model: advice.guess,
            cost: weighing.played - weighing.best,
            chance_lost: wins_lost as f64 / position.count() as f64,
        };
        // On the last try, any combination that fits is as good as another.
        if played.guess == advice.guess || (tries_left == 1 && played.could_win) {
            shortfall.cost = 0.0;
        } else if advice.proved && advice.guess != weighing.best_guess {
            // When tries are short, perfect play may spend guesses on making sure of the win.
            // That is no fault, so the cost is counted from there and not from the quickest guess.
            let advised = solver.weigh(position, advice.guess, tries_left)?;
            shortfall.cost = (weighing.played - advised.played).max(0.0);
        } else if wins_lost == 0 && weighing.best_guess != played.guess && tries_left > 1 {
            shortfall.model = weighing.best_guess;
        }
        if !weighing.exact && shortfall.cost < LEAST_ESTIMATED_COST {
            shortfall.cost = 0.0;
        }
        Some(shortfall)
    }

    pub(super) fn grade(&self) -> Grade {
        grade_on(GRADES_BY_COST, self.cost).max(grade_on(GRADES_BY_CHANCE_LOST, self.chance_lost))
    }
}

fn grade_on(scale: Scale, loss: f64) -> Grade {
    let earned = scale.into_iter().find(|&(least, _)| loss >= least);
    earned.map_or(Grade::Best, |(_, grade)| grade)
}
