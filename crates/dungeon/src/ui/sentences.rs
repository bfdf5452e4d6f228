//! The sentences that both ways of playing share.

use crate::game::Blocked;
use crate::level::{Ending, KeyId, Level};

pub fn refusal(level: &Level, blocked: Blocked) -> String {
    match blocked {
        Blocked::NoPath | Blocked::GameOver => "No Path This Way".to_owned(),
        Blocked::Locked { key, .. } => format!("Locked, You Need {}", level.key_name(key)),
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
