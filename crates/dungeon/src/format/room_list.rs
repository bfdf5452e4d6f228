//! Finds the room list among whatever stands above the first statement.

use hashbrown::HashSet;

use super::parts::Parts;
use super::source::{Piece, Source};
use super::statements::{self, Statement};

/// The list may stand this far down, and this many lines are asked which line it is.
const LINES_EXAMINED: usize = 1000;

pub(super) struct RoomList<'a> {
    pub line: Piece<'a>,
    /// The first line above the list that is no part of it.
    pub title: Option<Piece<'a>>,
    /// Other lines that list rooms, as when an editor has wrapped the list.
    pub fragments: Vec<Piece<'a>>,
}

impl<'a> RoomList<'a> {
    pub fn find(source: &'a Source) -> Option<Self> {
        let heading: Vec<Piece<'a>> = source
            .real_lines()
            .take(LINES_EXAMINED)
            .take_while(|&line| read(line).is_none())
            .collect();
        match heading[..] {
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

    /// Tells whether a line is part of the list, or stands above it.
    pub fn covers(&self, line: Piece<'_>) -> bool {
        line.start <= self.line.start || self.fragments.iter().any(|part| part.start == line.start)
    }
}

/// Commas are an error, but splitting at them keeps it the only one.
pub(super) fn names(list: Piece<'_>) -> impl Iterator<Item = Piece<'_>> {
    list.words()
        .flat_map(|word| word.split(b','))
        .filter(|name| !name.text.is_empty())
}

/// The rooms that the first lines of the file speak of, in capitals.
fn rooms_used(source: &Source) -> HashSet<String> {
    let mut used = HashSet::new();
    for line in source.real_lines().take(LINES_EXAMINED) {
        let parts = Parts::of(line, |_| false);
        let room = (!could_be_list(line)).then_some(parts.pieces[0]);
        let destination = Statement::read(&parts).and_then(|statement| statement.destination);
        let names = room.into_iter().chain(destination);
        used.extend(names.map(|name| name.text.to_uppercase()));
    }
    used
}

fn read(line: Piece<'_>) -> Option<Statement<'_>> {
    Statement::read(&Parts::of(line, |_| false))
}

fn could_be_list(line: Piece<'_>) -> bool {
    !line.text.contains('>')
}

/// Tells whether the line reads like `HALL NORTH DEN`.
fn lacks_separators(line: Piece<'_>) -> bool {
    let second = line.words().nth(1);
    second.is_some_and(|word| statements::keyword(word.text).is_some())
}
