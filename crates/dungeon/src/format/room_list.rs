//! Finds the room list among whatever stands above the first statement.

use std::collections::HashSet;

use super::finding::{Mistake, ParseFinding};
use super::source::{Piece, Source, is_control};
use super::statement::{self, Parts, Statement};

/// The list may stand this far down, and this many lines are asked which line it is.
pub(super) const LINES_EXAMINED: usize = 1000;

pub(super) struct RoomList<'a> {
    pub line: Piece<'a>,
    /// The first line above the list that is no part of it.
    title: Option<Piece<'a>>,
    /// Other lines that list rooms, as when an editor has wrapped the list.
    fragments: Vec<Piece<'a>>,
}

impl<'a> RoomList<'a> {
    /// Gives `None` for a file that begins with its statements.
    pub fn find(source: &'a Source) -> Option<Self> {
        let heading: Vec<Piece<'a>> = source
            .real_lines()
            .take(LINES_EXAMINED)
            .filter(|&line| !is_about_level(line))
            .take_while(|&line| !begins_like_statement(line))
            .collect();
        match heading[..] {
            [] => None,
            [line] if could_be_list(line) => Some(Self {
                line,
                title: None,
                fragments: Vec::new(),
            }),
            _ => Self::choose_among(&heading, &rooms_used(source)),
        }
    }

    /// Where several lines could be the list, it is the one with most of the names in use.
    fn choose_among(heading: &[Piece<'a>], used: &HashSet<String>) -> Option<Self> {
        let used_in = |line: Piece<'_>| -> HashSet<String> {
            names(line)
                .map(|name| name.text.to_uppercase())
                .filter(|name| used.contains(name))
                .collect()
        };
        let lines = heading.iter().copied();
        // The lines are reversed because `max_by_key` takes the last of equals.
        let candidates = lines.clone().filter(|&line| could_be_list(line)).rev();
        let line = candidates.max_by_key(|&line| used_in(line).len())?;
        let listed = used_in(line);
        let is_fragment = |other: &Piece<'_>| {
            could_be_list(*other)
                && !lacks_separators(*other)
                && !used_in(*other).is_subset(&listed)
        };
        Some(Self {
            line,
            title: lines
                .clone()
                .find(|other| other.start < line.start && !is_fragment(other)),
            fragments: lines.filter(is_fragment).collect(),
        })
    }

    pub fn names(&self) -> impl Iterator<Item = Piece<'a>> {
        names(self.line).chain(self.fragments.iter().copied().flat_map(names))
    }

    /// What keeps the list from being one plain line at the top.
    pub fn findings(&self) -> impl Iterator<Item = ParseFinding> {
        let comma = self.line.text.find(',').filter(|_| !self.is_garbled());
        let title = self.title.map(|title| Mistake::TitleAboveList.at(title));
        let split = self
            .fragments
            .first()
            .map(|&it| Mistake::SplitRoomList.at(it));
        let comma = comma.map(|at| Mistake::CommaInRoomList.at(self.line.slice(at..at + 1)));
        [title, split, comma].into_iter().flatten()
    }

    pub fn is_garbled(&self) -> bool {
        self.line.text.contains(is_control)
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

/// Commas are an error, but splitting at them keeps it the only one.
pub(super) fn names(list: Piece<'_>) -> impl Iterator<Item = Piece<'_>> {
    list.split(',').flat_map(Piece::words)
}

/// Tells whether a line is two or more names, all of which are rooms.
pub(super) fn is_list_of(line: Piece<'_>, is_room: impl Fn(&str) -> bool) -> bool {
    names(line).nth(1).is_some() && names(line).all(|name| is_room(name.text))
}

/// The rooms that the first lines of the file speak of, in capitals.
pub(super) fn rooms_used(source: &Source) -> HashSet<String> {
    let mut used = HashSet::new();
    for line in source.real_lines().take(LINES_EXAMINED) {
        let parts = Parts::of(line, |_| false);
        let room = (!could_be_list(line) && !is_about_level(line)).then_some(parts.pieces[0]);
        let destination =
            Statement::read(line, |_| false).and_then(|statement| statement.destination);
        let names = room.into_iter().chain(destination);
        used.extend(names.map(|name| name.text.to_uppercase()));
    }
    used
}

fn begins_like_statement(line: Piece<'_>) -> bool {
    let second = Parts::of(line, |_| false).pieces[1].text;
    statement::direction(second).is_some() || statement::keyword(second).is_some()
}

/// TITLE, INTRO and PUZZLE may stand above the list.
fn is_about_level(line: Piece<'_>) -> bool {
    line.text.starts_with('>')
}

fn could_be_list(line: Piece<'_>) -> bool {
    !line.text.contains('>')
}

/// Tells whether the line reads like `HALL NORTH DEN`.
pub(super) fn lacks_separators(line: Piece<'_>) -> bool {
    let second = line.words().nth(1);
    // In a sentence, such as `the north door is shut`, the second word may be a keyword by chance.
    let is_keyword = |word: &str| {
        statement::keyword(word)
            .is_some_and(|keyword| word == keyword || line.words().nth(3).is_none())
    };
    second.is_some_and(|word| is_keyword(word.text))
}
