//! Plays a saved game again, on the level as it is today.

use super::format::{self, SavedGame, Step};
use crate::game::Session;
use crate::level::Level;

/// Gives the game as far as its steps still go through and reach the rooms that they did.
pub fn replay<'a>(level: &'a Level, saved: &SavedGame<'_>) -> Session<'a> {
    let mut session = Session::new(level);
    for step in &saved.steps {
        if !leads_to_the_same_room(&session, step) {
            break;
        }
        if !session.apply(step.action).changed_the_game() {
            break;
        }
    }
    session
}

fn leads_to_the_same_room(session: &Session<'_>, step: &Step<'_>) -> bool {
    let level = session.level();
    let path = step
        .action
        .direction()
        .and_then(|direction| level.path(session.state().room, direction));
    path.map(|path| format::label(level.name(path.to))) == step.room
}
