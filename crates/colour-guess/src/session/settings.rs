//! What is settled before the first game: who sets the secrets, and under which rules.

use crate::rules::{Code, Colour, Rules, SHORTEST, Violation};
use crate::solver::Opponent;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub contest: Contest,
    /// Under [`Length::SetBySecret`], these are the rules of the shortest game.
    pub rules: Rules,
    /// `None` lets the length of each secret decide.
    pub tries: Option<usize>,
}

/// Who sets the secrets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    /// Player 1 does, as in the specification.
    TwoPlayers(Length),
    /// The computer does. The first game has this seed, and each later game has the next one.
    Solo { seed: u64 },
    /// Nobody does: the computer only makes sure that some combination fits all of its replies.
    Evil,
    /// Two players take turns to set, and the setter scores.
    Match(Coaching),
}

/// Whether the guesser may ask the computer for help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coaching {
    On,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    Fixed,
    /// Each game is as long as its secret.
    SetBySecret,
}

/// A secret that the settings allow, with the rules of the game that it starts.
#[derive(Clone, Copy, Debug)]
pub struct Secret {
    pub(super) rules: Rules,
    pub(super) code: Code,
}

impl Settings {
    pub fn secret(self, pegs: &[Colour]) -> Result<Secret, Violation> {
        let (found, longest) = (pegs.len(), self.rules.longest());
        let rules = if self.length() == Length::Fixed || longest == SHORTEST {
            self.rules
        } else if (SHORTEST..=longest).contains(&found) {
            self.rules.with_length(found)?
        } else {
            return Err(Violation::Length {
                longest,
                found,
                noun: self.rules.alphabet().noun(),
            });
        };
        let code = rules.code(pegs)?;
        Ok(Secret { rules, code })
    }

    pub fn is_match(self) -> bool {
        matches!(self.contest, Contest::Match(_))
    }

    pub fn coaching(self) -> Coaching {
        match self.contest {
            Contest::Match(coaching) => coaching,
            Contest::TwoPlayers(_) | Contest::Solo { .. } | Contest::Evil => Coaching::On,
        }
    }

    pub fn length(self) -> Length {
        match self.contest {
            Contest::TwoPlayers(length) => length,
            Contest::Solo { .. } | Contest::Evil | Contest::Match(_) => Length::Fixed,
        }
    }

    /// Whom a review takes to have given the replies.
    pub(super) fn opponent(self, secret: Code) -> Opponent {
        match self.contest {
            Contest::Evil => Opponent::Evil,
            Contest::TwoPlayers(_) | Contest::Solo { .. } | Contest::Match(_) => {
                Opponent::Secret(secret)
            }
        }
    }
}
