//! What a player has earned, over all their games of a level: a win's result, and the endings.

use std::collections::HashSet;
use std::fmt;

use crate::check::Endings;
use crate::game::{Action, Session, State, Win};
use crate::level::{Level, RoomId};

/// Gives the result of the win that `game` has just come to. It may be among the `saved` games.
pub(super) fn earned(game: &Session<'_>, saved: &[Session<'_>]) -> Win {
    let games = || saved.iter().chain([game]);
    let times = |action| game.actions().filter(|&done| done == action).count();
    let hints = hinted_positions(game).collect::<HashSet<_>>().len();
    let all_hints = games()
        .flat_map(hinted_positions)
        .collect::<HashSet<_>>()
        .len();
    Win {
        is_first: games()
            .flat_map(Session::actions)
            .all(|action| action.win().is_none()),
        moves: game.moves(),
        undos: times(Action::Undo),
        restarts: times(Action::Restart),
        hints,
        other_hints: all_hints - hints,
    }
}

/// To ask again in the same room with the same keys tells nothing new, so it is the same hint.
fn hinted_positions(game: &Session<'_>) -> impl Iterator<Item = State> {
    let hints = game
        .log()
        .iter()
        .filter(|event| event.action == Action::Hint);
    hints.map(|event| event.after)
}

/// The goals that were entered, out of those that can be.
pub(super) struct Tally {
    found: usize,
    pub total: usize,
    is_complete: bool,
}

impl Tally {
    pub(super) fn new(mut found: HashSet<RoomId>, level: &Level, endings: &Endings) -> Self {
        let count = found.len();
        let rooms = endings.fewest_moves.iter().map(|&(room, _)| room);
        found.extend(rooms.filter(|&room| level.is_goal(room)));
        Self {
            found: count,
            total: found.len(),
            is_complete: endings.is_complete,
        }
    }
}

/// Writes `2 of 3`.
impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let at_least = if self.is_complete { "" } else { "at least " };
        write!(out, "{} of {at_least}{}", self.found, self.total)
    }
}
