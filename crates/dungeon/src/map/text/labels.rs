//! The words on a text map: what stands inside a room, and what stands at a door.

use std::borrow::Cow;

use term_util::{Glyphs, width};

use super::density::{Density, Ink, InkedLine, Strokes, run};
use super::names::{self, WIDEST_NAME};
use crate::level::{Direction, Ending, Guard, KeyId, KeySet, Level, Pathway, RoomId};
use crate::map::KnownMap;
use crate::map::grid::Axis;

/// What a door's label says about where the path leads.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Destination {
    /// A corridor shows it. Any sign holds for every way along it, and has no arrow.
    Corridor,
    /// A corridor shows it, but the way back has another guard, so any sign has an arrow.
    OneSided,
    /// The label names a room that is drawn elsewhere.
    Named,
    Unknown,
}

pub(super) struct Labels<'a> {
    pub known: &'a KnownMap<'a>,
    pub level: &'a Level,
    pub density: Density,
    pub glyphs: Glyphs,
    key_tags: Vec<String>,
}

impl<'a> Labels<'a> {
    pub(super) fn new(known: &'a KnownMap<'a>, density: Density, glyphs: Glyphs) -> Self {
        Self {
            known,
            level: known.level,
            density,
            glyphs,
            key_tags: names::key_tags(known.level),
        }
    }

    /// Gives the two lines inside a room. Only a roomy map uses the second.
    pub(super) fn inside(&self, room: RoomId) -> [InkedLine; 2] {
        let name = || run(Ink::Strong, self.room(room));
        match self.density {
            Density::Roomy => [name(), joined(self.marks(room), ", ")],
            Density::Tight => [joined([name(), self.marks(room)].concat(), " "), Vec::new()],
            Density::Compact => [vec![self.signs_and_number(room)], Vec::new()],
        }
    }

    /// Says what is special about a room in a box.
    fn marks(&self, room: RoomId) -> InkedLine {
        let level = self.level;
        let mut marks = Vec::new();
        // A puzzle has no columns to spare, and its player has the `@` to go by.
        if room == level.start() && (self.density == Density::Roomy || self.known.player.is_none())
        {
            marks.push((Ink::Plain, "start".to_owned()));
        }
        match level.ending(room) {
            Some(Ending::Win) => marks.push((Ink::Goal, "GOAL".to_owned())),
            Some(Ending::Lose) => marks.push((Ink::Deadly, "LOSE".to_owned())),
            None => {}
        }
        let keys = level.keys_in(room);
        let noun = if keys.iter().count() == 1 {
            "key"
        } else {
            "keys"
        };
        marks.extend(self.key_marks(keys, noun, "+"));
        marks.extend(self.key_marks(self.known.drops_in(room), "drops", "-"));
        marks
    }

    /// Gives `keys TIN` and `IRON`, or in a tight map `+T` and `+I`.
    fn key_marks(&self, keys: KeySet, word: &str, sign: &str) -> InkedLine {
        if self.are_too_many(keys) {
            return run(Ink::Plain, format!("{} {word}", keys.iter().count()));
        }
        // In a game, the window has no columns for several names. The letters keep their colours.
        let goes_by_tags = self.known.player.is_some() && keys.iter().count() > 1;
        let mark = |(place, key): (usize, KeyId)| {
            let name = if goes_by_tags {
                self.tag(key)
            } else {
                self.key(key)
            };
            let lead = match (self.density, place) {
                (Density::Roomy, 0) => &format!("{word} "),
                (Density::Roomy, _) => "",
                _ => sign,
            };
            (Ink::Key(key), format!("{lead}{name}"))
        };
        keys.iter().enumerate().map(mark).collect()
    }

    /// Keys that are too many for a box are only counted there.
    pub(super) fn are_too_many(&self, keys: KeySet) -> bool {
        let names: Vec<_> = keys.iter().map(|key| self.key(key)).collect();
        width(&names.join(", ")) > WIDEST_NAME
    }

    /// The signs stand before the number, where they cannot be taken for part of a name.
    fn signs_and_number(&self, room: RoomId) -> (Ink, String) {
        let level = self.level;
        let signs = [
            ('@', self.has_player(room)),
            ('+', room == level.start()),
            ('*', level.is_goal(room)),
            ('!', level.is_deadly(room)),
            ('k', !level.keys_in(room).is_empty()),
            ('d', !self.known.drops_in(room).is_empty()),
        ];
        let applying = signs.into_iter().filter(|&(_, applies)| applies);
        let signs: String = applying.map(|(sign, _)| sign).collect();
        let keys = level.keys_in(room).union(self.known.drops_in(room));
        let ink = match level.ending(room) {
            _ if self.has_player(room) => Ink::Player,
            Some(Ending::Win) => Ink::Goal,
            Some(Ending::Lose) => Ink::Deadly,
            None => keys.iter().next().map_or(Ink::Plain, Ink::Key),
        };
        (ink, signs + &self.room(room))
    }

    /// Gives the label of a door, which reads away from it. An open corridor needs none.
    pub(super) fn door(&self, path: Pathway, destination: Destination) -> InkedLine {
        let is_compact = self.density == Density::Compact;
        let arrow = Strokes::of(self.glyphs).arrows.towards(path.direction);
        let sign = path.guard.map_or_else(Vec::new, |guard| self.guard(guard));
        let pointer = match destination {
            Destination::Corridor => return sign,
            Destination::OneSided if sign.is_empty() => return sign,
            Destination::OneSided | Destination::Named => arrow,
            // Without a wall to show whose it is, a `?` between two rows needs the arrow.
            Destination::Unknown if is_compact && Axis::of(path.direction) == Axis::NorthSouth => {
                &format!("{arrow}?")
            }
            Destination::Unknown => "?",
        };
        let mut parts = vec![run(Ink::Exit, pointer), sign];
        if destination == Destination::Named {
            if !is_compact || path.guard.is_some() {
                parts.push(run(Ink::Plain, " "));
            }
            parts.push(run(Ink::Exit, self.room(path.to)));
        }
        if path.direction == Direction::West {
            parts.reverse();
        }
        parts.concat()
    }

    fn guard(&self, guard: Guard) -> InkedLine {
        let is_open = self.known.player.map(|player| guard.admits(player.keys));
        guard_sign(
            guard,
            &self.key(guard.key()),
            is_open,
            self.density,
            self.glyphs,
        )
    }

    pub(super) fn has_player(&self, room: RoomId) -> bool {
        self.known.player.is_some_and(|player| player.room == room)
    }

    pub(super) fn room(&self, room: RoomId) -> Cow<'a, str> {
        match self.density {
            Density::Compact => self.known.layout.number(room).to_string().into(),
            _ => names::in_box(self.level.name(room), room.index(), self.glyphs),
        }
    }

    pub(super) fn key(&self, key: KeyId) -> Cow<'_, str> {
        match self.density {
            Density::Roomy => names::in_box(self.level.key_name(key), key.index(), self.glyphs),
            _ => self.tag(key),
        }
    }

    fn tag(&self, key: KeyId) -> Cow<'_, str> {
        Cow::Borrowed(&self.key_tags[key.index()])
    }
}

/// Gives the sign of a guard whose key goes by the name `key`. Outside a game it is neither open
/// nor shut. It is as wide either way, so the map keeps still.
pub(super) fn guard_sign(
    guard: Guard,
    key: &str,
    is_open: Option<bool>,
    density: Density,
    glyphs: Glyphs,
) -> InkedLine {
    let barrier = Strokes::of(glyphs).barrier;
    let [before, after] = match (density, guard, is_open) {
        (Density::Compact, Guard::Lock(_), _) => ["#", ""],
        (Density::Compact, Guard::Secret(_), _) => ["~", ""],
        (Density::Compact, Guard::Bar(_), _) => ["/", ""],
        (_, _, Some(false)) => [barrier, barrier],
        (_, Guard::Secret(_), _) => ["{", "}"],
        (_, _, Some(true)) => ["(", ")"],
        (_, _, None) => ["[", "]"],
    };
    let before = match (density, guard) {
        (Density::Roomy | Density::Tight, Guard::Bar(_)) => &format!("{before}no "),
        _ => before,
    };
    if is_open == Some(false) {
        return run(Ink::Shut(guard.key()), format!("{before}{key}{after}"));
    }
    let ink = Ink::Key(guard.key());
    [
        run(Ink::Plain, before),
        run(ink, key),
        run(Ink::Plain, after),
    ]
    .concat()
}

fn joined(runs: InkedLine, separator: &str) -> InkedLine {
    let with_separator = |run| [(Ink::Plain, separator.to_owned()), run];
    runs.into_iter().flat_map(with_separator).skip(1).collect()
}
