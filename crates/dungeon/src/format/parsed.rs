//! What the parser gives back.

use super::{ParseFinding, Source, Span, syntax};
use crate::findings::Findings;
use crate::level::{Level, Pathway, RoomId};

pub struct Parsed {
    /// As much as could be read. It is unfit to play if there are errors.
    pub(super) draft: Level,
    pub positions: Positions,
    /// In the order of the file.
    pub findings: Findings<ParseFinding>,
}

/// Where each thing was written, as offsets: spans would take four times the memory.
#[derive(Default)]
pub struct Positions {
    pub(super) rooms: Vec<u32>,
    pub(super) paths: Vec<[u32; 4]>,
    pub(super) first_goal: Option<Span>,
}

impl Parsed {
    /// The level, if there are no errors.
    pub fn level(&self) -> Option<&Level> {
        (!self.findings.has_errors()).then_some(&self.draft)
    }

    pub fn room_name(&self, room: RoomId) -> &str {
        self.draft.name(room)
    }

    pub fn room_count(&self) -> usize {
        self.draft.rooms.len()
    }

    pub fn path_count(&self) -> usize {
        self.draft.paths().count()
    }
}

impl Positions {
    /// The room's name in the room list.
    pub fn room(&self, level: &Level, room: RoomId) -> Span {
        let start = self.rooms[room.index()] as usize;
        Span {
            start,
            end: start + level.name(room).len(),
        }
    }

    pub fn path(&self, source: &Source, path: Pathway) -> Span {
        statement_at(
            source,
            self.paths[path.from.index()][path.direction.index()],
        )
    }

    pub fn first_goal(&self) -> Option<Span> {
        self.first_goal
    }
}

pub(super) fn statement_at(source: &Source, offset: u32) -> Span {
    let line = source.text()[offset as usize..]
        .split('\n')
        .next()
        .unwrap_or_default();
    source.span_of(syntax::content(line))
}
