//! The table of statements, and the reading of one line against it.
//!
//! A line is split at each `>`, and is a statement if its parts fill the slots of a form.
//! Suggestions and messages come from the same table, so a new form is known everywhere.

use super::parts::Parts;
use super::source::Piece;
use crate::level::Direction;
use Slot::{Destination, Key, Keyword, Room, Words};

#[rustfmt::skip]
pub(super) const FORMS: &[Form] = &[
    Form::new(Kind::Path, &[Room, Slot::Direction, Destination]),
    Form::new(Kind::LockedPath, &[Room, Slot::Direction, Destination, Keyword("NEEDS"), Key]),
    Form::new(Kind::Text, &[Room, Keyword("TEXT"), Words]),
    Form::new(Kind::Key, &[Room, Keyword("KEY"), Key]),
    Form::new(Kind::Goal, &[Room, Keyword("GOAL")]),
];

pub(super) struct Form {
    pub kind: Kind,
    pub slots: &'static [Slot],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Path,
    LockedPath,
    Text,
    Key,
    Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Room,
    Direction,
    Destination,
    Key,
    /// This takes the rest of the line, with any `>` in it.
    Words,
    Keyword(&'static str),
}

/// What a line says, before its names are looked up. It has the fields that its form has slots for.
pub(super) struct Statement<'a> {
    pub kind: Kind,
    pub line: Piece<'a>,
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
            room: None,
            direction: None,
            destination: None,
            key: None,
            words: None,
        };
        for (slot, &part) in form.slots.iter().zip(&parts.pieces) {
            match slot {
                Room => statement.room = Some(part),
                Slot::Direction => statement.direction = direction(part.text),
                Destination => statement.destination = Some(part),
                Key => statement.key = Some(part),
                Words => statement.words = Some(parts.line.onward_from(part)),
                Keyword(_) => {}
            }
        }
        Some(statement)
    }
}

impl Form {
    const fn new(kind: Kind, slots: &'static [Slot]) -> Self {
        Self { kind, slots }
    }

    /// How many of the slots the parts fill, before the first that they do not.
    pub fn slots_filled_by(&self, parts: &Parts<'_>) -> usize {
        let is_filled = |&(slot, &part): &(&Slot, &Piece<'_>)| match slot {
            Room | Destination | Key => !part.text.is_empty(),
            Slot::Direction => direction(part.text).is_some(),
            Words => !parts.line.onward_from(part).text.is_empty(),
            Keyword(keyword) => part.text.eq_ignore_ascii_case(keyword),
        };
        let pairs = self.slots.iter().zip(&parts.pieces);
        pairs.take_while(is_filled).count()
    }

    fn fits(&self, parts: &Parts<'_>) -> bool {
        let takes_every_part = parts.count == self.slots.len() || self.slots.ends_with(&[Words]);
        takes_every_part && self.slots_filled_by(parts) == self.slots.len()
    }
}

/// A direction may be written in any letter case, and as its first letter.
pub(super) fn direction(word: &str) -> Option<Direction> {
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
