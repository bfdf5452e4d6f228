//! The table of statements, and the reading of one line against it.
//!
//! A line is split at each `>`, and is a statement if its parts fill the slots of a form.
//! Suggestions and messages come from the same table, so a new form is known everywhere.
//!
//! A keyword is one only in its own slot, so no word is reserved: `DROP > DROP > DROP` is a room
//! that takes a key away. No line fits two forms.

use std::fmt;

use super::source::{Piece, is_control};
use crate::level::Direction;
use Slot::{Destination, Key, Keyword, NoRoom, Room, Way, Words};

const TEXT: Slot = Keyword("TEXT");
const NEEDS: Slot = Keyword("NEEDS");
const UNLESS: Slot = Keyword("UNLESS");

#[rustfmt::skip]
pub const FORMS: &[Form] = &[
    form(Kind::Path,    "a path",                   &[Room, Way, Destination]),
    form(Kind::Lock,    "a locked path",            &[Room, Way, Destination, NEEDS, Key]),
    form(Kind::Lock,    "a lock with a text",       &[Room, Way, Destination, NEEDS, Key, TEXT, Words]),
    form(Kind::Secret,  "a hidden path",            &[Room, Way, Destination, Keyword("SECRET"), Key]),
    form(Kind::Bar,     "a path that a key shuts",  &[Room, Way, Destination, UNLESS, Key]),
    form(Kind::Bar,     "a bar with a text",        &[Room, Way, Destination, UNLESS, Key, TEXT, Words]),
    form(Kind::Walk,    "a path's text",            &[Room, Way, Destination, TEXT, Words]),
    form(Kind::Text,    "a room's text",            &[Room, TEXT, Words]),
    form(Kind::With,    "text that needs a key",    &[Room, Keyword("WITH"), Key, TEXT, Words]),
    form(Kind::Without, "text that a key removes",  &[Room, Keyword("WITHOUT"), Key, TEXT, Words]),
    form(Kind::Key,     "a key",                    &[Room, Keyword("KEY"), Key]),
    form(Kind::Key,     "a key with a text",        &[Room, Keyword("KEY"), Key, TEXT, Words]),
    form(Kind::Drop,    "the loss of a key",        &[Room, Keyword("DROP"), Key]),
    form(Kind::Drop,    "a loss with a text",       &[Room, Keyword("DROP"), Key, TEXT, Words]),
    form(Kind::Goal,    "a room that wins",         &[Room, Keyword("GOAL")]),
    form(Kind::Lose,    "a room that loses",        &[Room, Keyword("LOSE")]),
    form(Kind::Title,   "the level's title",        &[NoRoom, Keyword("TITLE"), Words]),
    form(Kind::Intro,   "the level's opening",      &[NoRoom, Keyword("INTRO"), Words]),
    form(Kind::Puzzle,  "the mark of a puzzle",     &[NoRoom, Keyword("PUZZLE")]),
];

/// This is one more than the longest form has, so that a part too many is noticed.
const MOST_PARTS: usize = 8;

/// These make a `>` into an arrow, as in `->`.
const SHAFT: [char; 3] = ['-', '=', '<'];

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
    Bar,
    /// The words that are shown as a path is walked.
    Walk,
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
#[derive(Clone, Copy)]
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
    /// An arrow that stands for a `>` is an error, but leaves the meaning clear.
    pub stray_arrow: Option<Piece<'a>>,
}

/// A line, split at each `>`.
pub(super) struct Parts<'a> {
    pub line: Piece<'a>,
    pub count: usize,
    /// Each is without its spaces. Those past `count` are empty, and stand at the line's end.
    pub pieces: [Piece<'a>; MOST_PARTS],
    /// The first `<>` of a line that begins like `HALL <> EAST <>`.
    double_arrow: Option<Piece<'a>>,
    /// The first other arrow, such as `->`.
    pub arrow: Option<Piece<'a>>,
}

impl<'a> Statement<'a> {
    /// Gives `None` for a line that has none of the forms. See [`Parts::of`] for `is_listed`.
    pub fn read(line: Piece<'a>, is_listed: impl Fn(&str) -> bool) -> Option<Self> {
        if line.text.contains(is_control) {
            return None;
        }
        let parts = Parts::of(line, is_listed);
        let form = FORMS.iter().find(|form| form.fits(&parts))?;
        let part_in = |wanted: Slot| {
            let place = form.slots.iter().position(|&slot| slot == wanted)?;
            Some(parts.pieces[place])
        };
        let words = part_in(Words).map(|first| line.onward_from(first));
        let needless_double_arrow = parts.double_arrow.filter(|_| !form.is_path());
        // An arrow among the words of a text is only text.
        let is_before_words = |arrow: &Piece<'_>| words.is_none_or(|it| arrow.start < it.start);
        Some(Self {
            kind: form.kind,
            line,
            goes_both_ways: parts.double_arrow.is_some() && form.is_path(),
            room: part_in(Room),
            direction: part_in(Way).and_then(|way| direction(way.text)),
            destination: part_in(Destination),
            key: part_in(Key),
            words,
            stray_arrow: needless_double_arrow
                .or(parts.arrow)
                .filter(is_before_words),
        })
    }
}

impl<'a> Parts<'a> {
    /// A name in the room list may end in `-`, so only `is_listed` can tell if `A->` holds an arrow.
    pub fn of(line: Piece<'a>, is_listed: impl Fn(&str) -> bool) -> Self {
        let mut parts = Self {
            line,
            count: 0,
            pieces: [line.end(); MOST_PARTS],
            double_arrow: double_arrow(line),
            arrow: None,
        };
        for mut piece in line.split('>').take(MOST_PARTS) {
            let end = piece.span().end - line.start;
            let is_last = end == line.text.len();
            if parts.double_arrow.is_some() && parts.count < 2 {
                piece = piece.slice(0..piece.text.len() - 1);
            } else if piece.text.ends_with(SHAFT) && !is_last && !is_listed(piece.trim().text) {
                piece.text = piece.text.trim_end_matches(SHAFT);
                let arrow = line.slice(piece.span().end - line.start..end + 1);
                parts.arrow.get_or_insert(arrow);
            }
            parts.pieces[parts.count] = piece.trim();
            parts.count += 1;
        }
        parts
    }
}

/// One `<>` is not enough, since a room's name may end in `<`.
fn double_arrow(line: Piece<'_>) -> Option<Piece<'_>> {
    let (room, rest) = line.text.split_once('>')?;
    let room = room.strip_suffix('<')?;
    let (direction, _) = rest.split_once('>')?;
    let first = line.slice(room.len()..room.len() + "<>".len());
    direction.ends_with('<').then_some(first)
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
