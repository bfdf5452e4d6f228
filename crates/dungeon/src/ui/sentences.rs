//! The sentences that both ways of playing share.

use crate::game::{Blocked, Session};
use crate::level::{Direction, Ending, KeyId, Level};

pub fn refusal(level: &Level, blocked: Blocked) -> String {
    match blocked {
        Blocked::NoPath | Blocked::GameOver => "No Path This Way".to_owned(),
        Blocked::Locked(key) => format!("Locked, You Need {}", level.key_name(key)),
    }
}

/// The paragraphs that the level has for a player who is refused this way. Only a lock has any.
pub fn lock_text(session: &Session<'_>, direction: Direction) -> Vec<String> {
    let level = session.level();
    let state = session.state();
    match level.path(state.room, direction) {
        Some(path) => level.lock_text(path).paragraphs(state.keys),
        None => Vec::new(),
    }
}

pub fn found(level: &Level, key: KeyId) -> String {
    format!("You Found {}", level.key_name(key))
}

pub fn ending(ending: Ending, moves: usize) -> String {
    let verb = match ending {
        Ending::Win => "Win",
        Ending::Lose => "Lose",
    };
    let noun = if moves == 1 { "Move" } else { "Moves" };
    format!("You {verb} In {moves} {noun}")
}
