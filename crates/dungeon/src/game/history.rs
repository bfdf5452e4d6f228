//! What a session remembers: the log, which only grows, and the moments that undo returns to.

use super::session::{Action, Moment};
use crate::level::{KeySet, RoomId};

#[derive(Default)]
pub(super) struct History {
    log: Vec<Entry>,
    undo_points: Vec<Moment>,
}

/// An action, with the player's room before it and after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub action: Action,
    pub from: RoomId,
    pub to: RoomId,
    pub keys_before: KeySet,
}

impl History {
    pub(super) fn record(&mut self, action: Action, before: Moment, after: Moment) {
        if let Action::Go(_) | Action::Restart = action {
            self.undo_points.push(before);
        }
        self.log.push(Entry {
            action,
            from: before.state.room,
            to: after.state.room,
            keys_before: before.state.keys,
        });
    }

    pub(super) fn take_back(&mut self) -> Option<Moment> {
        self.undo_points.pop()
    }

    pub(super) fn log(&self) -> &[Entry] {
        &self.log
    }
}
