//! The table of statements, and the reading of one line against it.
//!
//! A line is split at each `>`, and is a statement if its parts fill the slots of a form.
//! Suggestions and messages come from the same table, so a new form is known everywhere.

use std::fmt;

use super::parts::Parts;
use super::source::Piece;
use crate::level::Direction;
use Slot::{Destination, Key, Keyword, NoRoom, Room, Way, Words};

const TEXT: Slot = Keyword("TEXT");
const NEEDS: Slot = Keyword("NEEDS");

#[rustfmt::skip]
pub const FORMS: &[Form] = &[
    form(Kind::Path,    "a path",                   &[Room, Way, Destination]),
    form(Kind::Lock,    "a locked path",            &[Room, Way, Destination, NEEDS, Key]),
    form(Kind::Lock,    "a lock with a text",       &[Room, Way, Destination, NEEDS, Key, TEXT, Words]),
    form(Kind::Secret,  "a hidden path",            &[Room, Way, Destination, Keyword("SECRET"), Key]),
    form(Kind::Text,    "a room's text",            &[Room, TEXT, Words]),
    form(Kind::With,    "text that needs a key",    &[Room, Keyword("WITH"), Key, TEXT, Words]),
    form(Kind::Without, "text that a key removes",  &[Room, Keyword("WITHOUT"), Key, TEXT, Words]),
    form(Kind::Key,     "a key",                    &[Room, Keyword("KEY"), Key]),
    form(Kind::Key,     "a key with a text",        &[Room, Keyword("KEY"), Key, TEXT, Words]),
    form(Kind::Goal,    "a room that wins",         &[Room, Keyword("GOAL")]),
    form(Kind::Lose,    "a room that loses",        &[Room, Keyword("LOSE")]),
    form(Kind::Title,   "the level's title",        &[NoRoom, Keyword("TITLE"), Words]),
    form(Kind::Intro,   "the level's opening",      &[NoRoom, Keyword("INTRO"), Words]),
];

/// One way to write a line. It is displayed as its pattern, such as `ROOM > KEY > KEY_NAME`.
#[derive(Debug)]
pub struct Form {
    pub(super) kind: Kind,
    /// What messages call such a line.
    pub meaning: &'static str,
    pub(super) slots: &'static [Slot],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Path,
    Lock,
    Secret,
    Text,
    With,
    Without,
    Key,
    Goal,
    Lose,
    Title,
    Intro,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Room,
    /// A line about the whole level has nothing before its first `>`.
    NoRoom,
    Way,
    Destination,
    Key,
    /// This takes the rest of the line, with any `>` in it. No words mean a new paragraph.
    Words,
    Keyword(&'static str),
}

/// What a line says, before its names are looked up. It has the fields that its form has slots for.
pub(super) struct Statement<'a> {
    pub kind: Kind,
    pub line: Piece<'a>,
    /// This is true of a path that is written with `<>`.
    pub goes_both_ways: bool,
    pub room: Option<Piece<'a>>,
    pub direction: Option<Direction>,
    pub destination: Option<Piece<'a>>,
    pub key: Option<Piece<'a>>,
    pub words: Option<Piece<'a>>,
}

impl<'a> Statement<'a> {
    /// Gives `None` for a line that has none of the forms.
    pub fn read(parts: &Parts<'a>) -> Option<Self> {
        let form = FORMS.iter().find(|form| form.fits(parts))?;
        let mut statement = Self {
            kind: form.kind,
            line: parts.line,
            goes_both_ways: parts.double_arrow.is_some() && form.is_path(),
            room: None,
            direction: None,
            destination: None,
            key: None,
            words: None,
        };
        for (slot, &part) in form.slots.iter().zip(&parts.pieces) {
            match slot {
                Room => statement.room = Some(part),
                Way => statement.direction = direction(part.text),
                Destination => statement.destination = Some(part),
                Key => statement.key = Some(part),
                Words => statement.words = Some(parts.line.onward_from(part)),
                NoRoom | Keyword(_) => {}
            }
        }
        Some(statement)
    }
}

const fn form(kind: Kind, meaning: &'static str, slots: &'static [Slot]) -> Form {
    Form {
        kind,
        meaning,
        slots,
    }
}

impl Form {
    /// The shortest form that has this keyword, or the plain path if none has.
    pub fn with_keyword(keyword: &'static str) -> &'static Self {
        let found = FORMS
            .iter()
            .filter(|form| form.slots.contains(&Keyword(keyword)));
        found
            .min_by_key(|form| form.slots.len())
            .unwrap_or(&FORMS[0])
    }

    pub fn is_path(&self) -> bool {
        self.slots.contains(&Way)
    }

    /// How many of the slots the parts fill, before the first that they do not.
    pub(super) fn slots_filled_by(&self, parts: &Parts<'_>) -> usize {
        let is_filled = |&(slot, &part): &(&Slot, &Piece<'_>)| match slot {
            Room | Destination | Key => !part.text.is_empty(),
            Way => direction(part.text).is_some(),
            NoRoom => part.text.is_empty(),
            Words => self.kind != Kind::Title || !parts.line.onward_from(part).text.is_empty(),
            Keyword(keyword) => part.text.eq_ignore_ascii_case(keyword),
        };
        let pairs = self.slots.iter().zip(&parts.pieces[..parts.count]);
        pairs.take_while(is_filled).count()
    }

    fn fits(&self, parts: &Parts<'_>) -> bool {
        let takes_every_part = parts.count == self.slots.len() || self.slots.ends_with(&[Words]);
        takes_every_part && self.slots_filled_by(parts) == self.slots.len()
    }
}

impl fmt::Display for Form {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let placeholder = |slot: &Slot| match slot {
            Room | Destination => "ROOM",
            NoRoom => "",
            Way => "DIRECTION",
            Key => "KEY_NAME",
            Words => "WORDS",
            Keyword(keyword) => keyword,
        };
        let parts: Vec<&str> = self.slots.iter().map(placeholder).collect();
        formatter.write_str(parts.join(" > ").trim_start())
    }
}

/// A direction may be written in any letter case, and as its first letter.
pub(super) fn direction(word: &str) -> Option<Direction> {
    match word {
        "NORTH" | "N" => Some(Direction::North),
        "SOUTH" | "S" => Some(Direction::South),
        "EAST" | "E" => Some(Direction::East),
        "WEST" | "W" => Some(Direction::West),
        _ => direction_in_any_case(word),
    }
}

#[cold]
fn direction_in_any_case(word: &str) -> Option<Direction> {
    Direction::ALL.into_iter().find(|direction| {
        word.eq_ignore_ascii_case(direction.name()) || word.eq_ignore_ascii_case(direction.letter())
    })
}

/// The words that may follow a line's room: the directions, and then the other keywords.
pub fn keywords_after_room() -> Vec<&'static str> {
    let mut keywords = Direction::ALL.map(Direction::name).to_vec();
    for form in FORMS {
        if let [Room, Keyword(keyword), ..] = *form.slots
            && !keywords.contains(&keyword)
        {
            keywords.push(keyword);
        }
    }
    keywords
}

/// The one of [`keywords_after_room`] that `word` spells in full, in any letter case.
pub(super) fn keyword(word: &str) -> Option<&'static str> {
    keywords_after_room()
        .into_iter()
        .find(|keyword| word.eq_ignore_ascii_case(keyword))
}
