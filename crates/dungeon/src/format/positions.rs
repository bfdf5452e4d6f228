//! Where each thing in a level was written, so that a diagnostic can point at it.

use super::source::{Piece, Source, Span};
use crate::level::{Direction, Pathway, RoomId};

/// Places are kept in 32 bits, because a file of the largest size can hold millions of rooms.
#[derive(Default)]
pub struct Positions {
    rooms: Vec<(u32, u32)>,
    /// For each side of each room, this holds an offset in the line of its path, or 0 for none.
    paths: Vec<[u32; 4]>,
    pub(super) first_goal: Option<Span>,
}

impl Positions {
    /// The room's name in the room list.
    pub fn room(&self, room: RoomId) -> Span {
        let (start, end) = self.rooms[room.index()];
        Span {
            start: start as usize,
            end: end as usize,
        }
    }

    pub fn path(&self, source: &Source, path: Pathway) -> Span {
        let offset = self.paths[path.from.index()][path.direction.index()];
        source.line_at(offset as usize).without_comment().span()
    }

    pub fn first_goal(&self) -> Option<Span> {
        self.first_goal
    }

    pub(super) fn add_room(&mut self, name: Piece<'_>) {
        let Span { start, end } = name.span();
        self.rooms.push((start as u32, end as u32));
        self.paths.push([0; 4]);
    }

    /// The end of the line stands for it, since a line that says something never ends at 0.
    pub(super) fn add_path(&mut self, path: Pathway, line: Piece<'_>) {
        self.paths[path.from.index()][path.direction.index()] = line.span().end as u32;
    }

    pub(super) fn has_path(&self, from: RoomId, direction: Direction) -> bool {
        self.paths[from.index()][direction.index()] != 0
    }
}
