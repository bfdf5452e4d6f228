//! The table of the ways to write a line. Suggestions and messages come from it too.
//!
//! A keyword is one only in its own slot, so no word is reserved: `DROP > DROP > DROP` is a room
//! that takes a key away. No line fits two forms.

use std::fmt;

use crate::level::Direction;
use Keyword::*;
use Slot::*;

pub(super) const PLAIN_PATH: &Form = &FORMS[0];

#[rustfmt::skip]
pub(super) const FORMS: &[Form] = &[
    form("a path",                  &[Room, Way, Destination]),
    form("a locked path",           &[Room, Way, Destination, Is(Needs), KeyName]),
    form("a lock with a text",      &[Room, Way, Destination, Is(Needs), KeyName, Is(Text), Words]),
    form("a hidden path",           &[Room, Way, Destination, Is(Secret), KeyName]),
    form("a path that a key shuts", &[Room, Way, Destination, Is(Unless), KeyName]),
    form("a bar with a text",       &[Room, Way, Destination, Is(Unless), KeyName, Is(Text), Words]),
    form("a path's text",           &[Room, Way, Destination, Is(Text), Words]),
    form("a room's text",           &[Room, Is(Text), Words]),
    form("text that needs a key",   &[Room, Is(With), KeyName, Is(Text), Words]),
    form("text that a key removes", &[Room, Is(Without), KeyName, Is(Text), Words]),
    form("a key",                   &[Room, Is(Key), KeyName]),
    form("a key with a text",       &[Room, Is(Key), KeyName, Is(Text), Words]),
    form("the loss of a key",       &[Room, Is(Drop), KeyName]),
    form("a loss with a text",      &[Room, Is(Drop), KeyName, Is(Text), Words]),
    form("a room that wins",        &[Room, Is(Goal)]),
    form("a room that loses",       &[Room, Is(Lose)]),
    form("the level's title",       &[NoRoom, Is(Title), Words]),
    form("the level's opening",     &[NoRoom, Is(Intro), Words]),
    form("the mark of a puzzle",    &[NoRoom, Is(Puzzle)]),
];

/// One way to write a line. It is displayed as its pattern, such as `ROOM > KEY > KEY_NAME`.
pub(super) struct Form {
    /// What messages call such a line.
    pub meaning: &'static str,
    pub slots: &'static [Slot],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slot {
    Room,
    /// A line about the whole level has nothing before its first `>`.
    NoRoom,
    Way,
    Destination,
    KeyName,
    /// This takes the rest of the line, with any `>` in it. No words mean a new paragraph.
    Words,
    Is(Keyword),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keyword {
    Needs,
    Secret,
    Unless,
    Text,
    With,
    Without,
    Key,
    Drop,
    Goal,
    Lose,
    Title,
    Intro,
    Puzzle,
}

const fn form(meaning: &'static str, slots: &'static [Slot]) -> Form {
    Form { meaning, slots }
}

impl Form {
    /// The first keyword says what a line does. A plain path has none.
    pub fn keyword(&self) -> Option<Keyword> {
        (0..self.slots.len()).find_map(|place| self.keyword_at(place))
    }

    pub fn keyword_at(&self, place: usize) -> Option<Keyword> {
        match self.slots.get(place) {
            Some(&Is(keyword)) => Some(keyword),
            _ => None,
        }
    }

    pub fn is_path(&self) -> bool {
        self.slots.contains(&Way)
    }

    pub fn is_about_level(&self) -> bool {
        self.slots[0] == NoRoom
    }
}

impl fmt::Display for Form {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let placeholder = |slot: &Slot| match slot {
            Room | Destination => "ROOM",
            NoRoom => "",
            Way => "DIRECTION",
            KeyName => "KEY_NAME",
            Words => "WORDS",
            Is(keyword) => keyword.name(),
        };
        let parts: Vec<&str> = self.slots.iter().map(placeholder).collect();
        formatter.write_str(parts.join(" > ").trim_start())
    }
}

impl Slot {
    pub fn takes(self, part: &str) -> bool {
        match self {
            Room | Destination | KeyName => !part.is_empty(),
            NoRoom => part.is_empty(),
            Way => direction(part).is_some(),
            Words => true,
            Is(keyword) => keyword.is_spelt(part),
        }
    }
}

impl Keyword {
    pub fn name(self) -> &'static str {
        match self {
            Needs => "NEEDS",
            Secret => "SECRET",
            Unless => "UNLESS",
            Text => "TEXT",
            With => "WITH",
            Without => "WITHOUT",
            Key => "KEY",
            Drop => "DROP",
            Goal => "GOAL",
            Lose => "LOSE",
            Title => "TITLE",
            Intro => "INTRO",
            Puzzle => "PUZZLE",
        }
    }

    pub fn is_spelt(self, word: &str) -> bool {
        word.eq_ignore_ascii_case(self.name())
    }

    pub fn shortest_form(self) -> &'static Form {
        let forms = FORMS.iter().filter(|form| form.slots.contains(&Is(self)));
        let shortest = forms.min_by_key(|form| form.slots.len());
        shortest.expect("every keyword is in the table")
    }
}

/// A direction may be written in any letter case, and as its first letter.
pub(super) fn direction(word: &str) -> Option<Direction> {
    Direction::ALL.into_iter().find(|direction| {
        word.eq_ignore_ascii_case(direction.name()) || word.eq_ignore_ascii_case(direction.letter())
    })
}
