//! What there is to say of one guess.

use super::advice::Solver;
use super::rating::{Rating, Shortfall, Weighing};
use super::reason::Reason;
use crate::rules::{Code, Reply, Rules, Turn};
use crate::solver::{Grouping, Position};

/// To hit on the secret among this many combinations is luck, even with tries to spare.
const LONG_SHOT: usize = 10;

#[derive(Clone, Debug)]
pub struct Verdict {
    pub rules: Rules,
    pub turn: Turn,
    /// The tries left include this one.
    pub tries_left: usize,
    /// These count the combinations that fitted before the reply, and after it.
    pub before: usize,
    pub after: usize,
    pub played: Choice,
    /// A hint would have given this.
    pub advised: Choice,
    /// There is one unless the rating is the best.
    pub better: Option<Choice>,
    /// Why the other guess is better, unless the difference is too small to explain.
    pub reason: Option<Reason>,
    pub rating: Rating,
    /// This many expected guesses were lost against perfect play.
    pub cost: f64,
    /// A cost that is not exact is an estimate.
    pub is_exact: bool,
    /// A guess is perfect only if it is proved that no other does better.
    pub is_perfect: bool,
    pub is_from_hint: bool,
    pub luck: Option<Luck>,
}

/// A guess, with what it promised when it was made.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub guess: Code,
    pub grouping: Grouping,
    /// This many of the fitting combinations are then found in the tries left, if that is known.
    pub wins: Option<usize>,
}

/// Luck counts only where it decided the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    /// The guess won, though it was a long shot, or a miss could have lost the game.
    Won,
    /// The last try was one of the two combinations that fitted, and the secret was the other.
    LostToss,
}

impl Verdict {
    /// There is none if the replies before this turn contradict each other.
    pub(super) fn new(
        solver: &Solver,
        position: &Position,
        turn: Turn,
        tries_left: usize,
    ) -> Option<Self> {
        let weighing = Weighing::of(solver, position, turn.guess, tries_left)?;
        let advice = weighing.advice;
        let choice = |guess, wins| Choice {
            guess,
            grouping: position.grouping(guess),
            wins,
        };
        let played = choice(turn.guess, weighing.played_wins);
        let advised = choice(advice.guess, advice.wins);
        let could_win = played.grouping.could_win;

        let shortfall = Shortfall::of(solver, position, turn.guess, &weighing, tries_left)?;
        let rating = if tries_left == 1 && !could_win {
            Rating::Blunder
        } else if played.grouping.groups == 1 && !could_win {
            Rating::LearntNothing
        } else {
            shortfall.rating()
        };
        let better = match rating {
            Rating::Best => None,
            _ if shortfall.better == advice.guess => Some(advised),
            _ => Some(choice(shortfall.better, None)),
        };
        let before = position.count();
        let mut parts = position.part_sizes(turn.guess).into_iter();
        let after = parts.find(|&(reply, _)| reply == turn.reply);
        let is_forced = could_win && (before == 1 || tries_left == 1);
        Some(Self {
            rules: position.rules,
            turn,
            tries_left,
            before,
            after: after.map_or(0, |(_, size)| size),
            played,
            advised,
            better,
            reason: better.and_then(|_| Reason::of(position, turn.guess, &shortfall, tries_left)),
            rating,
            cost: shortfall.cost,
            is_exact: weighing.exact || is_forced,
            is_perfect: rating == Rating::Best && (is_forced || (weighing.exact && advice.proved)),
            is_from_hint: false,
            luck: after.and_then(|_| Luck::of(turn, played, tries_left)),
        })
    }

    pub fn has_won(&self) -> bool {
        self.turn.reply == Reply::win(self.turn.guess.length())
    }

    /// Tells whether this guess was worse than another, by its rating and then by its cost.
    pub fn is_worse_than(&self, other: &Self) -> bool {
        (self.rating, self.cost) > (other.rating, other.cost)
    }
}

impl Luck {
    fn of(turn: Turn, played: Choice, tries_left: usize) -> Option<Self> {
        let Grouping {
            fitting, could_win, ..
        } = played.grouping;
        if turn.reply == Reply::win(turn.guess.length()) {
            let was_at_risk = played.wins.is_some_and(|wins| wins < fitting);
            (was_at_risk || fitting >= LONG_SHOT).then_some(Self::Won)
        } else {
            (tries_left == 1 && could_win && fitting == 2).then_some(Self::LostToss)
        }
    }
}
