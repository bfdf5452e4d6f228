//! Reads one line: it is split at each `>`, and is a statement if its parts fill a form's slots.

use super::forms::{self, FORMS, Form, Keyword, Slot};
use super::source::{Piece, is_control};
use crate::level::{Condition, Direction, Ending, Guard, KeyId};

/// This is one more than the longest form has, so that a part too many is noticed.
const MOST_PARTS: usize = 8;

/// These make a `>` into an arrow, as in `->`.
const SHAFT: [char; 3] = ['-', '=', '<'];

/// A line that fits a form.
pub(super) struct Line<'a> {
    pub whole: Piece<'a>,
    pub form: &'static Form,
    pub statement: Statement<'a>,
    /// These are there if the form has a slot for them.
    pub words: Option<Piece<'a>>,
    /// An arrow that stands for a `>` is an error, but leaves the meaning clear.
    pub stray_arrow: Option<Piece<'a>>,
}

/// What a line says apart from its words, before its names are looked up.
#[derive(Clone, Copy)]
pub(super) enum Statement<'a> {
    Path(NamedPath<'a>),
    GuardedPath {
        path: NamedPath<'a>,
        guard: fn(KeyId) -> Guard,
        key: Piece<'a>,
    },
    PathText(NamedPath<'a>),
    RoomText(Piece<'a>),
    ConditionalText {
        room: Piece<'a>,
        condition: fn(KeyId) -> Condition,
        key: Piece<'a>,
    },
    Key {
        room: Piece<'a>,
        key: Piece<'a>,
    },
    Drop {
        room: Piece<'a>,
        key: Piece<'a>,
    },
    Ending(Piece<'a>, Ending),
    Title,
    Intro,
    Puzzle,
}

#[derive(Clone, Copy)]
pub(super) struct NamedPath<'a> {
    pub from: Piece<'a>,
    pub direction: Direction,
    pub to: Piece<'a>,
    /// This is true of a path that is written with `<>`.
    pub goes_both_ways: bool,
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

impl<'a> Line<'a> {
    /// Gives `None` for a line that has none of the forms. See [`Parts::of`] for `is_listed`.
    pub fn read(whole: Piece<'a>, is_listed: impl Fn(&str) -> bool) -> Option<Self> {
        if whole.text.contains(is_control) {
            return None;
        }
        let parts = Parts::of(whole, is_listed);
        let form = FORMS.iter().find(|form| parts.fit(form))?;
        let first_words = parts.in_slot(form, Slot::Words);
        let words = first_words.map(|first| whole.onward_from(first));
        let needless_double_arrow = parts.double_arrow.filter(|_| !form.is_path());
        // An arrow among the words of a text is only text.
        let is_before_words = |arrow: &Piece<'_>| words.is_none_or(|it| arrow.start < it.start);
        Some(Self {
            whole,
            form,
            statement: Statement::of(form, &parts)?,
            words,
            stray_arrow: needless_double_arrow
                .or(parts.arrow)
                .filter(is_before_words),
        })
    }
}

impl<'a> Statement<'a> {
    fn of(form: &Form, parts: &Parts<'a>) -> Option<Self> {
        let part = |slot| parts.in_slot(form, slot);
        let room = part(Slot::Room);
        let key = part(Slot::KeyName);
        let path = || {
            Some(NamedPath {
                from: room?,
                direction: forms::direction(part(Slot::Way)?.text)?,
                to: part(Slot::Destination)?,
                goes_both_ways: parts.double_arrow.is_some(),
            })
        };
        let guarded = |guard| {
            Some(Self::GuardedPath {
                path: path()?,
                guard,
                key: key?,
            })
        };
        let conditional = |condition| {
            Some(Self::ConditionalText {
                room: room?,
                condition,
                key: key?,
            })
        };
        Some(match form.keyword() {
            None => Self::Path(path()?),
            Some(Keyword::Needs) => guarded(Guard::Lock)?,
            Some(Keyword::Secret) => guarded(Guard::Secret)?,
            Some(Keyword::Unless) => guarded(Guard::Bar)?,
            Some(Keyword::Text) if form.is_path() => Self::PathText(path()?),
            Some(Keyword::Text) => Self::RoomText(room?),
            Some(Keyword::With) => conditional(Condition::With)?,
            Some(Keyword::Without) => conditional(Condition::Without)?,
            Some(Keyword::Key) => Self::Key {
                room: room?,
                key: key?,
            },
            Some(Keyword::Drop) => Self::Drop {
                room: room?,
                key: key?,
            },
            Some(Keyword::Goal) => Self::Ending(room?, Ending::Win),
            Some(Keyword::Lose) => Self::Ending(room?, Ending::Lose),
            Some(Keyword::Title) => Self::Title,
            Some(Keyword::Intro) => Self::Intro,
            Some(Keyword::Puzzle) => Self::Puzzle,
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

    /// How many of the form's slots the parts fill, before the first that they do not.
    pub fn slots_filled_in(&self, form: &Form) -> usize {
        let is_filled = |&(&slot, &part): &(&Slot, &Piece<'_>)| match slot {
            // A title has no paragraphs, so it needs words.
            Slot::Words if form.keyword() == Some(Keyword::Title) => part != self.line.end(),
            _ => slot.takes(part.text),
        };
        let pairs = form.slots.iter().zip(&self.pieces[..self.count]);
        pairs.take_while(is_filled).count()
    }

    fn in_slot(&self, form: &Form, wanted: Slot) -> Option<Piece<'a>> {
        let place = form.slots.iter().position(|&slot| slot == wanted)?;
        Some(self.pieces[place])
    }

    fn fit(&self, form: &Form) -> bool {
        let takes_every_part =
            self.count == form.slots.len() || form.slots.ends_with(&[Slot::Words]);
        takes_every_part && self.slots_filled_in(form) == form.slots.len()
    }
}

/// This is true of every KEY line and of few others, and is quicker than reading the line.
pub(super) fn may_place_key(line: &Piece<'_>) -> bool {
    let second = line.split('>').nth(1);
    second.is_some_and(|part| part.text.contains(['K', 'k']))
}

/// One `<>` is not enough, since a room's name may end in `<`.
fn double_arrow(line: Piece<'_>) -> Option<Piece<'_>> {
    let (room, rest) = line.text.split_once('>')?;
    let room = room.strip_suffix('<')?;
    let (direction, _) = rest.split_once('>')?;
    let first = line.slice(room.len()..room.len() + "<>".len());
    direction.ends_with('<').then_some(first)
}
