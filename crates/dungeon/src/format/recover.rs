//! Works out what a line that is no statement was meant to be, so that one cause is one error.

use super::parts::Parts;
use super::source::{Piece, is_space};
use super::statements::{self, FORMS, Kind, Slot};
use super::{ParseFindingKind as Mistake, suggest};

const FOREIGN_DIRECTIONS: [&str; 8] = [
    "UP",
    "DOWN",
    "LEFT",
    "RIGHT",
    "NORTHEAST",
    "NORTHWEST",
    "SOUTHEAST",
    "SOUTHWEST",
];

pub(super) struct BrokenLine<'a> {
    pub at: Piece<'a>,
    pub mistake: Mistake,
    /// These parts were clearly meant for rooms, so they are still worth looking up.
    pub rooms: Vec<Piece<'a>>,
}

pub(super) fn explain<'a>(parts: &Parts<'a>, is_room: impl Fn(&str) -> bool) -> BrokenLine<'a> {
    let (at, mistake) = first_mistake(parts, is_room);
    let room = parts.pieces[0];
    let room_is_clear = match mistake {
        Mistake::NoSeparator => false,
        Mistake::Missing(_) | Mistake::TwoParts => {
            is_one_word(room) && statements::keyword(room.text).is_none()
        }
        _ => true,
    };
    let mut rooms = Vec::from_iter(room_is_clear.then_some(room));
    if is_wrong_direction(parts.pieces[1].text) && is_one_word(parts.pieces[2]) {
        rooms.push(parts.pieces[2]);
    }
    BrokenLine { at, mistake, rooms }
}

/// A broken line may have been meant to place a key, whose name would be its last word.
pub(super) fn possible_key(line: Piece<'_>) -> &str {
    let words = line.split(b'>').flat_map(Piece::words);
    words.last().map_or("", |word| word.text)
}

/// The line is judged by the first of the forms that it follows furthest.
fn first_mistake<'a>(parts: &Parts<'a>, is_room: impl Fn(&str) -> bool) -> (Piece<'a>, Mistake) {
    if parts.count == 1 {
        return (parts.line, Mistake::NoSeparator);
    }
    let mut form = &FORMS[0];
    for other in FORMS {
        if other.slots_filled_by(parts) > form.slots_filled_by(parts) {
            form = other;
        }
    }
    let place = form.slots_filled_by(parts);
    let part = parts.pieces[place];
    let rest = parts.line.onward_from(part);
    match (form.slots.get(place), form.kind) {
        (Some(Slot::Direction), _) if !part.text.is_empty() => (part, unknown_word(parts, is_room)),
        (Some(&slot), _) => (part, Mistake::Missing(slot)),
        (None, Kind::Path) => (part, Mistake::NotALock),
        (None, Kind::LockedPath) => (rest, Mistake::NotALock),
        (None, _) => (rest, Mistake::Surplus),
    }
}

/// The second part of the line is neither a direction nor a keyword.
fn unknown_word(parts: &Parts<'_>, is_room: impl Fn(&str) -> bool) -> Mistake {
    let word = parts.pieces[1].text;
    if let Some((first_word, _)) = word.split_once(is_space)
        && let Some(keyword) = statements::keyword(first_word.trim_end_matches(':'))
        && keyword != "GOAL"
    {
        return Mistake::NoSeparatorAfter(keyword);
    }
    let nearest = nearest_keyword(word);
    if parts.count == 2 && nearest != Some("GOAL") {
        Mistake::TwoParts
    } else if statements::direction(parts.pieces[2].text).is_some() && is_room(word) {
        Mistake::Swapped
    } else {
        Mistake::UnknownDirection { nearest }
    }
}

/// After any other unknown word, such as ITEM, the third part was not meant for a room.
fn is_wrong_direction(word: &str) -> bool {
    let is_misspelt = statements::direction(word).is_none()
        && nearest_keyword(word)
            .and_then(statements::direction)
            .is_some();
    is_misspelt || FOREIGN_DIRECTIONS.contains(&word.to_ascii_uppercase().as_str())
}

fn nearest_keyword(word: &str) -> Option<&'static str> {
    suggest::nearest(word, statements::keywords_after_room().into_iter())
}

fn is_one_word(part: Piece<'_>) -> bool {
    !part.text.is_empty() && !part.text.contains(is_space)
}
