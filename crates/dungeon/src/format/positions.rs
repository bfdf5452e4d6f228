//! Where each thing in a level was written, so that a diagnostic can point at it.

use super::source::{Piece, Source, Span};
use crate::level::{KeyId, Pathway, RoomId, Subject};

#[derive(Default)]
pub struct Positions {
    pub(super) rooms: Vec<Span>,
    pub(super) keys: Vec<Span>,
    /// For each side of each room, this holds the start of the line that gave it a path. It is in
    /// 32 bits, because a file of the largest size can hold millions of rooms.
    paths: Vec<[u32; 4]>,
    goals: Vec<(RoomId, Span)>,
    /// The line of every passage, even those of a text that a later line replaced.
    passages: Vec<(Subject, Span)>,
}

impl Positions {
    pub(super) fn new(room_count: usize) -> Self {
        Self {
            paths: vec![[0; 4]; room_count],
            ..Self::default()
        }
    }

    /// The room's name, where it first stands.
    pub fn room(&self, room: RoomId) -> Span {
        self.rooms[room.index()]
    }

    /// The key's name, in the first line that places it.
    pub fn key(&self, key: KeyId) -> Span {
        self.keys[key.index()]
    }

    pub fn path(&self, source: &Source, path: Pathway) -> Span {
        let line = source.line_at(self.start_of(path));
        line.without_comment().span()
    }

    /// The last line that makes this room a goal.
    pub fn goal(&self, room: RoomId) -> Option<Span> {
        let found = self.goals.iter().rfind(|&&(goal, _)| goal == room);
        found.map(|&(_, line)| line)
    }

    pub fn first_goal(&self) -> Option<Span> {
        self.goals.first().map(|&(_, line)| line)
    }

    /// The line of one of a text's passages, counted back from the last, which is 0.
    pub fn passage(&self, subject: Subject, from_last: usize) -> Option<Span> {
        let mut of_subject = self.passages.iter().filter(|&&(of, _)| of == subject);
        of_subject.nth_back(from_last).map(|&(_, line)| line)
    }

    /// The start of the latest line that put a path where this one is.
    pub(super) fn start_of(&self, path: Pathway) -> usize {
        self.paths[path.from.index()][path.direction.index()] as usize
    }

    pub(super) fn add_room(&mut self) {
        self.paths.push([0; 4]);
    }

    pub(super) fn add_path(&mut self, path: Pathway, line: Piece<'_>) {
        self.paths[path.from.index()][path.direction.index()] = line.start as u32;
    }

    pub(super) fn add_passage(&mut self, subject: Subject, line: Piece<'_>) {
        self.passages.push((subject, line.span()));
    }

    pub(super) fn add_goal(&mut self, room: RoomId, line: Piece<'_>) {
        self.goals.push((room, line.span()));
    }
}
