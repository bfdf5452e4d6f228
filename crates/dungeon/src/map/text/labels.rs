//! The words on a text map: what stands inside a room, and what stands at a door.

use std::borrow::Cow;

use term_util::Glyphs;

use super::density::{Density, Ink, InkedLine, Strokes, flowed, inked};
use super::names::{self, WIDEST_NAME};
use super::tags;
use crate::level::{Direction, Guard, KeyId, Level, Pathway, RoomId};
use crate::map::KnownMap;
use crate::map::grid::Axis;
use crate::map::signs::{self, Sign};

const WIDEST_SIGNS: usize = 16;

/// What a door's label says about where the path leads.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Destination {
    /// A corridor shows it. Any sign holds for every way along it, and has no arrow.
    Corridor,
    /// A corridor shows it, but the way back has another guard, so any sign has an arrow.
    OneSided,
    /// The label names a room that is drawn elsewhere.
    Named(RoomId),
    Unknown,
}

/// Where a room has its signs.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum SignsGo {
    /// This leaves the most of the name.
    Below,
    /// This saves rows. Signs that do not fit there still go below.
    Beside,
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
            key_tags: tags::key_tags(known.level),
        }
    }

    /// Gives the lines inside a room that goes by its whole name, or in brackets by its number.
    pub(super) fn inside(&self, room: RoomId) -> Vec<InkedLine> {
        let (columns, signs) = match self.density {
            Density::Roomy => (WIDEST_SIGNS, SignsGo::Below),
            Density::Tight => (WIDEST_NAME, SignsGo::Beside),
            Density::Compact => ("start".len(), SignsGo::Beside),
        };
        self.lines(room, &self.room(room), columns, signs)
    }

    /// Gives a room's `name` and its signs, which go on in another line after so many `columns`.
    pub(super) fn lines(
        &self,
        room: RoomId,
        name: &str,
        columns: usize,
        signs: SignsGo,
    ) -> Vec<InkedLine> {
        let first = vec![match self.density {
            Density::Compact if self.has_player(room) => inked(Ink::Player, format!("@{name}")),
            _ => inked(Ink::Strong, name),
        }];
        let marks = self
            .signs_in(room)
            .map(|sign| vec![self.sign(sign)])
            .collect();
        match signs {
            SignsGo::Below => [first, flowed(marks, " ", columns)].concat(),
            SignsGo::Beside => flowed([first, marks].concat(), " ", columns),
        }
    }

    /// Gives the signs that are drawn inside a room.
    pub(super) fn signs_in(&self, room: RoomId) -> impl Iterator<Item = Sign> {
        signs::in_room(self.level, room).filter(move |&sign| match sign {
            // Where columns are scarce, a player has the `@` to go by.
            Sign::Start => self.density == Density::Roomy || self.known.player.is_none(),
            Sign::Drop(key) => self.known.drops_in(room).contains(key),
            _ => true,
        })
    }

    /// Gives the label of a door, which reads away from it. An open corridor needs none.
    pub(super) fn door(&self, path: Pathway, destination: Destination) -> InkedLine {
        let is_compact = self.density == Density::Compact;
        let strokes = Strokes::of(self.glyphs);
        let arrow = strokes.arrows.towards(path.direction);
        let sign = |guard| self.sign(self.sign_of(guard));
        let mut label: InkedLine = path.guard.map(sign).into_iter().collect();
        let pointer = match destination {
            Destination::Corridor => return label,
            Destination::OneSided if label.is_empty() => return label,
            Destination::OneSided => arrow,
            Destination::Named(room) => {
                label.extend((!is_compact).then(|| (Ink::Plain, " ".to_owned())));
                label.push(self.sign_for(Sign::Named, &self.room(room)));
                strokes.stubs.towards(path.direction)
            }
            // Without a wall to show whose it is, a `?` between two rows needs the arrow.
            Destination::Unknown if is_compact && Axis::of(path.direction) == Axis::NorthSouth => {
                &format!("{arrow}?")
            }
            Destination::Unknown => "?",
        };
        label.insert(0, (Ink::Exit, pointer.to_owned()));
        if path.direction == Direction::West {
            label.reverse();
        }
        label
    }

    /// Without its braces, a secret that is shut looks like any lock.
    pub(super) fn sign_of(&self, guard: Guard) -> Sign {
        Sign::Guard(match guard {
            Guard::Secret(key) if self.is_shut(guard) => Guard::Lock(key),
            guard => guard,
        })
    }

    pub(super) fn is_shut(&self, guard: Guard) -> bool {
        let player = self.known.player;
        player.is_some_and(|player| !guard.admits(player.keys))
    }

    pub(super) fn sign(&self, sign: Sign) -> (Ink, String) {
        self.sign_for(sign, &sign.key().map_or(Cow::from(""), |key| self.key(key)))
    }

    /// Writes a sign in its ink. A guard is as wide open as shut, so the map keeps still.
    pub(super) fn sign_for(&self, sign: Sign, name: &str) -> (Ink, String) {
        let text = sign.written(name, self.glyphs);
        let ink = match sign {
            Sign::Guard(guard) if self.is_shut(guard) => {
                let in_brackets = &text[1..text.len() - 1];
                let shaded = Sign::Shut.written(in_brackets, self.glyphs);
                return (Ink::Shut(guard.key()), shaded);
            }
            Sign::Guard(guard) => Ink::Key(guard.key()),
            Sign::Key(key) | Sign::Drop(key) => Ink::Key(key),
            Sign::Player => Ink::Player,
            Sign::Goal => Ink::Goal,
            Sign::Lose => Ink::Deadly,
            Sign::Named | Sign::Untried | Sign::OneSided => Ink::Exit,
            Sign::Start | Sign::BothWays | Sign::OneWay | Sign::Crossing | Sign::Shut => Ink::Plain,
        };
        (ink, text)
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
            _ => Cow::Borrowed(&self.key_tags[key.index()]),
        }
    }
}
