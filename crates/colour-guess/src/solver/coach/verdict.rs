//! What there is to say of one guess.

use super::advice::Solver;
use super::endgame::{Contrast, ENDGAME};
use super::rating::{Choice, Judge, Rating};
use super::reason::{Reason, reason};
use super::repair::{Repair, repair};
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
    pub rating: Rating,
    pub explanation: Explanation,
    pub is_from_hint: bool,
    pub luck: Option<Luck>,
}

/// A guess is poor if it is worse than good.
#[derive(Clone, Debug)]
pub enum Explanation {
    /// So few combinations were left that they can all be shown.
    Shown {
        left: Vec<Code>,
        /// Only a poor guess has one.
        contrast: Option<Contrast>,
    },
    /// Only a poor guess has either of these, and it may have neither.
    Told {
        repair: Option<Repair>,
        reason: Option<Reason>,
    },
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
        let is_poor = rating > Rating::Good;
        let explanation = if ENDGAME.contains(&position.count()) {
            Explanation::Shown {
                left: position.fitting().collect(),
                contrast: is_poor
                    .then(|| Contrast::of(played.grouping, advised.grouping, tries_left)),
            }
        } else {
            let repair = is_poor.then(|| repair(&judge, played)).flatten();
            let reason = is_poor.then(|| reason(&judge, played, repair)).flatten();
            Explanation::Told { repair, reason }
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
            explanation,
            is_from_hint: false,
            luck: after.and_then(|_| Luck::of(turn, played, tries_left)),
        })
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
