//! What there is to say of one guess.

use super::advice::Solver;
use super::rating::{Choice, Judge, Rating};
use super::reason::{Reason, diagnose, did_not_fit};
use super::repair::Repair;
use crate::rules::{Reply, Rules, Turn};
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
    pub rating: Rating,
    /// One is sought only for a guess that is worse than good.
    pub repair: Option<Repair>,
    /// Why the [remedy](Self::remedy) is better, if there is a plain reason.
    pub reason: Option<Reason>,
    pub is_from_hint: bool,
    pub luck: Option<Luck>,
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
        let judge = Judge::new(solver, position, tries_left)?;
        let (played, advised) = (judge.price(turn.guess), judge.advised());
        let could_win = played.grouping.could_win;
        let rating = if tries_left == 1 && !could_win {
            Rating::Blunder
        } else if played.grouping.groups == 1 && !could_win {
            Rating::LearntNothing
        } else {
            played.loss.rating()
        };
        let (repair, reason) = match rating {
            Rating::Best => (None, None),
            Rating::Good => (None, did_not_fit(&judge, played, advised)),
            _ => diagnose(&judge, played),
        };
        let mut parts = position.part_sizes(turn.guess).into_iter();
        let after = parts.find(|&(reply, _)| reply == turn.reply);
        Some(Self {
            rules: position.rules,
            turn,
            tries_left,
            before: position.count(),
            after: after.map_or(0, |(_, size)| size),
            played,
            advised,
            rating,
            repair,
            reason,
            is_from_hint: false,
            luck: after.and_then(|_| Luck::of(turn, played, tries_left)),
        })
    }

    /// The guess to set against the one played: its repair, or else the best. The best has none.
    pub fn remedy(&self) -> Option<Choice> {
        let remedy = self.repair.map_or(self.advised, |repair| repair.choice);
        (self.rating > Rating::Best).then_some(remedy)
    }

    /// A guess is perfect only if it is proved that no other does better.
    pub fn is_perfect(&self) -> bool {
        self.rating == Rating::Best && self.played.loss.is_exact
    }

    pub fn has_won(&self) -> bool {
        self.turn.reply == Reply::win(self.turn.guess.length())
    }

    /// Tells whether this guess was worse than another, by its rating and then by its loss.
    pub fn is_worse_than(&self, other: &Self) -> bool {
        (self.rating, self.played.loss.severity()) > (other.rating, other.played.loss.severity())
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
