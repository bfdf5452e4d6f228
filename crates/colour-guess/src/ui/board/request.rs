//! What a phase of the game asks of the board, when a key needs more than the phase itself.

use crate::session::Action;

pub enum Request {
    Apply(Action),
    Interrupt(Interruption),
    /// This becomes the news under the board.
    Tell(String),
    Leave,
}

/// Each of these takes the place of the news until the next key.
pub enum Interruption {
    Notice(String),
    SeekingHint,
    AskingWhichToStrike,
    /// Giving up takes two different keys, and the second is one that no guess is typed with.
    AskingToGiveUp,
}

impl Request {
    pub fn notice(text: impl Into<String>) -> Self {
        Self::Interrupt(Interruption::Notice(text.into()))
    }
}
