//! What the replies leave open.

use super::Fact;
use super::evidence::Evidence;
use crate::rules::{Code, Colour, Game};
use crate::solver::Position;

/// More combinations than this are too many to read.
const MOST_LISTED: usize = 60;

#[derive(Debug, PartialEq, Eq)]
pub struct Left {
    /// This many combinations fit every reply.
    pub count: usize,
    /// Each place can still hold these colours.
    pub places: Vec<Vec<Colour>>,
    /// The combinations that fit are listed, lowest first, unless there are too many.
    pub combinations: Option<Vec<Code>>,
}

pub fn what_is_left(game: &Game) -> Left {
    let position = Position::after(game.rules, game.turns());
    let replies = Evidence::of_turns(game.rules, game.turns());
    let possible_at = |place| {
        let colours = game.rules.alphabet().colours();
        colours
            .filter(|&colour| !replies.proves(Fact::NotAt(colour, place)))
            .collect()
    };
    Left {
        count: position.count(),
        places: (0..game.rules.length()).map(possible_at).collect(),
        combinations: (position.count() <= MOST_LISTED).then(|| position.fitting().collect()),
    }
}
