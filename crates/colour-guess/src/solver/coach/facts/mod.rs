//! What follows for certain from the replies: clues, what is left, and which reply may be a slip.
//!
//! Every question here comes down to "is there a combination that fits these replies and these
//! facts?", which `evidence` answers. A fact is certain when no combination fits its opposite.

mod clue;
mod evidence;
mod left;
mod slips;
#[cfg(test)]
mod tests;

pub use clue::{Clue, NoClue, next_clue};
pub use left::{Left, what_is_left};
pub use slips::{Slip, can_all_be_true, possible_slips};

use crate::rules::{Code, Colour, Rules, Turn};
use evidence::Evidence;

/// A fact is something that may be true of the secret. Places are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    At(Colour, usize),
    NotAt(Colour, usize),
    Exactly(usize, Colour),
    AtLeast(usize, Colour),
    FewerThan(usize, Colour),
}

impl Fact {
    pub(super) fn follows_from(self, rules: Rules, turns: &[Turn]) -> bool {
        Evidence::of_turns(rules, turns).proves(self)
    }

    fn is_true_of(self, code: Code) -> bool {
        match self {
            Self::At(colour, place) => code.peg(place) == colour,
            Self::NotAt(colour, place) => code.peg(place) != colour,
            Self::Exactly(count, colour) => code.count_of(colour) == count,
            Self::AtLeast(count, colour) => code.count_of(colour) >= count,
            Self::FewerThan(count, colour) => code.count_of(colour) < count,
        }
    }

    /// The fact is false exactly when one of these is true.
    fn opposites(self) -> Vec<Self> {
        match self {
            Self::At(colour, place) => vec![Self::NotAt(colour, place)],
            Self::NotAt(colour, place) => vec![Self::At(colour, place)],
            Self::Exactly(count, colour) => vec![
                Self::FewerThan(count, colour),
                Self::AtLeast(count + 1, colour),
            ],
            Self::AtLeast(count, colour) => vec![Self::FewerThan(count, colour)],
            Self::FewerThan(count, colour) => vec![Self::AtLeast(count, colour)],
        }
    }

    /// Tells whether a code can hold `count` pegs of `colour`, for all that this fact says of counts.
    fn allows_count(self, count: usize, colour: Colour) -> bool {
        match self {
            Self::Exactly(bound, subject) if subject == colour => count == bound,
            Self::AtLeast(bound, subject) if subject == colour => count >= bound,
            Self::FewerThan(bound, subject) if subject == colour => count < bound,
            _ => true,
        }
    }

    /// Tells whether a code can hold `colour` at `place`, for all that this fact says of places.
    fn allows_peg(self, colour: Colour, place: usize) -> bool {
        match self {
            Self::At(subject, at) if at == place => colour == subject,
            Self::NotAt(subject, at) if at == place => colour != subject,
            _ => true,
        }
    }
}
