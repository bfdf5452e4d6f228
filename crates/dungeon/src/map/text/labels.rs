//! The words on a text map: what stands inside a room, and what stands at a door.

use term_util::{cut, width};

use super::form::{Form, Strokes};
use super::names::{ShortNames, WIDEST_NAME};
use crate::level::{Direction, KeyId, Level, Pathway, RoomId};
use crate::map::Chart;
use crate::map::chart::Axis;
use crate::map::words::roles;

/// What a door's label says about where the path leads.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Destination {
    /// A corridor shows it, so the label need not.
    Drawn,
    /// A corridor shows it, and one label on the line serves the doors at both of its ends.
    Shared,
    /// The label names a room that is drawn elsewhere.
    Named,
    Unknown,
}

#[derive(Clone, Copy)]
pub(super) struct Labels<'a> {
    pub names: ShortNames<'a>,
    pub chart: &'a dyn Chart,
    pub form: Form,
}

impl Labels<'_> {
    /// Gives the first line of a room. In the compact form that is the only one.
    pub(super) fn room(self, room: RoomId) -> String {
        let Form::Compact { text_width } = self.form else {
            return self.names.room(room).into_owned();
        };
        let mut label = format!("{}{}", self.signs(room), self.chart.number(room));
        let name = self.names.level.name(room);
        let start = start_of_name(name, text_width.saturating_sub(label.len() + 1));
        if !start.is_empty() {
            label.push(' ');
            label.push_str(start);
        }
        label
    }

    /// Gives the second line of a box, which is empty for most rooms.
    pub(super) fn marks(self, room: RoomId) -> String {
        if self.form.is_compact() {
            return String::new();
        }
        let level = self.names.level;
        let keys = key_list(self.names, room)
            .unwrap_or_else(|| format!("{} keys", level.keys_in(room).iter().count()));
        marks(level, room, &keys)
    }

    /// The label is empty for an open corridor, which speaks for itself.
    pub(super) fn door(self, path: Pathway, destination: Destination) -> String {
        let condition = self.condition(path);
        let strokes = Strokes::of(self.names.glyphs);
        let arrow = strokes.arrows.towards(path.direction);
        let is_north_south = Axis::of(path.direction) == Axis::NorthSouth;
        let pointer = match destination {
            Destination::Drawn if condition.is_empty() => return condition,
            Destination::Shared => match path.direction {
                Direction::North | Direction::West => return String::new(),
                Direction::South => strokes.room.down,
                Direction::East => strokes.room.across,
            },
            // Without a wall to show whose it is, a `?` between two rows needs the arrow.
            Destination::Unknown if self.form.is_compact() && is_north_south => {
                return format!("{arrow}?{condition}");
            }
            Destination::Unknown => "?",
            Destination::Drawn | Destination::Named => arrow,
        };
        let name = match destination {
            Destination::Named if self.form.is_compact() => self.chart.number(path.to).to_string(),
            Destination::Named => self.names.room(path.to).into_owned(),
            _ => String::new(),
        };
        let is_bare_number = self.form.is_compact() && condition.is_empty();
        let space = if name.is_empty() || is_bare_number {
            ""
        } else {
            " "
        };
        // On the west the parts are in the other order, so that the pointer is still at the door.
        match path.direction {
            Direction::West => format!("{name}{space}{condition}{pointer}"),
            _ => format!("{pointer}{condition}{space}{name}"),
        }
    }

    /// Says which key opens the path's lock or shows its secret, if it has either.
    pub(super) fn condition(self, path: Pathway) -> String {
        let Some(key) = path.key() else {
            return String::new();
        };
        let tag = || key_tag(self.names.level, key);
        match (self.form, path.secret()) {
            (Form::Boxes { .. }, None) => format!("[{}]", self.names.key(key)),
            (Form::Boxes { .. }, Some(_)) => format!("{{{}}}", self.names.key(key)),
            (Form::Compact { .. }, None) => format!("#{}", tag()),
            (Form::Compact { .. }, Some(_)) => format!("~{}", tag()),
        }
    }

    /// These stand before a room's number, where they cannot be taken for part of its name.
    fn signs(self, room: RoomId) -> String {
        let level = self.names.level;
        let signs = [
            ('@', self.chart.player() == Some(room)),
            ('+', room == level.start()),
            ('*', level.is_goal(room)),
            ('!', level.is_deadly(room)),
            ('k', level.keys_in(room).iter().next().is_some()),
        ];
        let applying = signs.into_iter().filter(|&(_, applies)| applies);
        applying.map(|(sign, _)| sign).collect()
    }
}

/// Says what is special about a room, such as `start, key BRASS`. `keys` is the last part.
pub(super) fn marks(level: &Level, room: RoomId, keys: &str) -> String {
    let mut marks: Vec<&str> = roles(level, room).collect();
    if !keys.is_empty() {
        marks.push(keys);
    }
    marks.join(", ")
}

/// Names the keys that lie in a room, unless they are too many for a box.
pub(super) fn key_list(names: ShortNames<'_>, room: RoomId) -> Option<String> {
    let keys = names.level.keys_in(room).iter();
    let keys: Vec<_> = keys.map(|key| names.key(key)).collect();
    let list = keys.join(", ");
    match keys.len() {
        _ if width(&list) > WIDEST_NAME => None,
        0 => Some(list),
        1 => Some(format!("key {list}")),
        _ => Some(format!("keys {list}")),
    }
}

/// The compact form calls a key by its first letter, or by its number if that is not enough.
fn key_tag(level: &Level, key: KeyId) -> String {
    let initial_of = |key| level.key_name(key).chars().next();
    let initial = initial_of(key);
    let is_shared = level
        .keys()
        .any(|other| other != key && initial_of(other) == initial);
    match initial {
        Some(letter) if letter.is_ascii_alphabetic() && !is_shared => letter.to_string(),
        _ => (key.index() + 1).to_string(),
    }
}

/// A number in a name is kept whole or left out, since `CELL12` must not become `CELL1`.
fn start_of_name(name: &str, columns: usize) -> &str {
    let is_digit = |character: char| character.is_ascii_digit();
    let start = cut(name, columns);
    if name[start.len()..].starts_with(is_digit) {
        start.trim_end_matches(is_digit)
    } else {
        start
    }
}
