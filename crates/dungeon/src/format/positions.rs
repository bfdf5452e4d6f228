//! Where each thing in a level was written, so that a diagnostic can point at it.

use super::source::{Piece, Source, Span};
use crate::level::{KeyId, Pathway, RoomId};

/// Places are kept in 32 bits, because a file of the largest size can hold millions of rooms.
#[derive(Default)]
pub struct Positions {
    rooms: Vec<(u32, u32)>,
    /// For each side of each room, this holds the start of the line that gave it a path.
    paths: Vec<[u32; 4]>,
    pub(super) keys: Vec<Span>,
    first_goal: Option<Span>,
    start_as_goal: Option<Span>,
}

impl Positions {
    /// The room's name, where it first stands.
    pub fn room(&self, room: RoomId) -> Span {
        self.room_numbered(room.index())
    }

    pub(super) fn room_numbered(&self, number: usize) -> Span {
        let (start, end) = self.rooms[number];
        Span {
            start: start as usize,
            end: end as usize,
        }
    }

    pub fn path(&self, source: &Source, path: Pathway) -> Span {
        let offset = self.paths[path.from.index()][path.direction.index()];
        source.line_at(offset as usize).without_comment().span()
    }

    /// The key's name, in the first line that places it.
    pub fn key(&self, key: KeyId) -> Span {
        self.keys[key.index()]
    }

    /// The line that makes the start a goal.
    pub fn start_as_goal(&self) -> Option<Span> {
        self.start_as_goal
    }

    pub fn first_goal(&self) -> Option<Span> {
        self.first_goal
    }

    pub(super) fn add_room(&mut self, name: Piece<'_>) {
        let Span { start, end } = name.span();
        self.rooms.push((start as u32, end as u32));
        self.paths.push([0; 4]);
    }

    pub(super) fn add_goal(&mut self, room: RoomId, line: Piece<'_>) {
        self.first_goal.get_or_insert(line.span());
        if room.index() == 0 {
            self.start_as_goal = Some(line.span());
        }
    }

    pub(super) fn add_path(&mut self, path: Pathway, line: Piece<'_>) {
        self.paths[path.from.index()][path.direction.index()] = line.start as u32;
    }

    pub(super) fn is_line_of(&self, path: Pathway, line: Piece<'_>) -> bool {
        self.paths[path.from.index()][path.direction.index()] as usize == line.start
    }
}
