//! The phrases that the words of several findings share.

use crate::check::MOST_STATES;
use crate::level::{KeyId, Level, Pathway, RoomId};
use crate::wording::{grouped, quoted};

pub(super) fn going(level: &Level, path: Pathway) -> String {
    format!("going {} from {}", path.direction, name(level, path.from))
}

pub(super) fn name(level: &Level, room: RoomId) -> String {
    quoted(level.name(room))
}

pub(super) fn key_name(level: &Level, key: KeyId) -> String {
    quoted(level.key_name(key))
}

pub(super) fn undecided() -> String {
    format!(
        "undecided: the search stopped at its limit of {} states",
        grouped(MOST_STATES)
    )
}
