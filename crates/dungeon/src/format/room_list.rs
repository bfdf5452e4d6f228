//! The list of rooms that a file may begin with.

use super::forms::FORMS;
use super::source::{Piece, Source, is_control};
use super::statement::Parts;

/// The list may stand this far down, and this many lines are asked which line it is.
pub(super) const LINES_EXAMINED: usize = 1000;

pub(super) struct RoomList<'a> {
    pub line: Piece<'a>,
    /// It has a control character in it.
    pub is_garbled: bool,
    /// The first line above the list that is no part of it.
    pub title: Option<Piece<'a>>,
    /// Other lines that list rooms, as when an editor has wrapped the list.
    pub fragments: Vec<Piece<'a>>,
}

impl<'a> RoomList<'a> {
    /// In a correct file the list is all of the [`heading`].
    pub fn alone_in(heading: &[Piece<'a>]) -> Option<Self> {
        match *heading {
            [line] if could_be_list(line) => Some(Self::on(line)),
            _ => None,
        }
    }

    pub fn on(line: Piece<'a>) -> Self {
        Self {
            line,
            is_garbled: line.text.contains(is_control),
            title: None,
            fragments: Vec::new(),
        }
    }

    pub fn names(&self) -> impl Iterator<Item = Piece<'a>> {
        names(self.line).chain(self.fragments.iter().copied().flat_map(names))
    }

    /// Tells whether a line is part of the list, or of a heading above it.
    pub fn covers(&self, line: Piece<'_>) -> bool {
        let is_heading = line.start <= self.line.start && !is_about_level(line);
        is_heading
            || self
                .fragments
                .binary_search_by_key(&line.start, |part| part.start)
                .is_ok()
    }
}

/// The lines above the first statement about a room.
pub(super) fn heading(source: &Source) -> Vec<Piece<'_>> {
    source
        .real_lines()
        .take(LINES_EXAMINED)
        .filter(|&line| !is_about_level(line))
        .take_while(|&line| !begins_like_statement(line))
        .collect()
}

/// Commas are an error, but splitting at them keeps it the only one.
pub(super) fn names(list: Piece<'_>) -> impl Iterator<Item = Piece<'_>> {
    list.split(',').flat_map(Piece::words)
}

fn begins_like_statement(line: Piece<'_>) -> bool {
    let second = Parts::of(line, |_| false).pieces[1].text;
    let mut forms = FORMS.iter().filter(|form| !form.is_about_level());
    forms.any(|form| form.slots[1].takes(second))
}

/// TITLE, INTRO and PUZZLE may stand above the list.
pub(super) fn is_about_level(line: Piece<'_>) -> bool {
    line.text.starts_with('>')
}

pub(super) fn could_be_list(line: Piece<'_>) -> bool {
    !line.text.contains('>')
}
