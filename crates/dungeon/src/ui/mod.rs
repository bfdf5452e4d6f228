//! The two ways to play, and the sentences that they share.

pub mod explorer;
pub mod level_list;
pub mod lines;
pub mod paint;
mod sentences;
mod wrap;

use crate::game::Blocked;
use crate::level::{KeySet, Level};

fn refusal(level: &Level, blocked: Blocked) -> String {
    match blocked {
        Blocked::NoPath | Blocked::GameOver => "No Path This Way".to_owned(),
        Blocked::Locked(key) => format!("Locked, You Need {}", level.key_name(key)),
    }
}

fn finds(level: &Level, keys: KeySet) -> impl Iterator<Item = String> {
    level
        .key_names(keys)
        .map(|name| format!("You Found {name}"))
}

fn victory(moves: usize) -> String {
    format!(
        "You Win In {moves} {}",
        if moves == 1 { "Move" } else { "Moves" }
    )
}
