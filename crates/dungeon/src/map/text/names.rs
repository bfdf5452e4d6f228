//! Names as boxes show them. Long ones are cut, and numbered so that no two become alike.

use std::borrow::Cow;

use term_util::{Glyphs, cut, width};

use crate::level::{KeyId, Level, RoomId};

pub(super) const WIDEST_NAME: usize = 28;

#[derive(Clone, Copy)]
pub(super) struct ShortNames<'a> {
    pub level: &'a Level,
    pub glyphs: Glyphs,
}

impl<'a> ShortNames<'a> {
    pub(super) fn room(self, room: RoomId) -> Cow<'a, str> {
        self.shortened(self.level.name(room), room.index() + 1)
    }

    pub(super) fn key(self, key: KeyId) -> Cow<'a, str> {
        self.shortened(self.level.key_name(key), key.index() + 1)
    }

    /// Gives a sentence for each name that was cut, with the name in full.
    pub(super) fn footnotes(self) -> Vec<String> {
        let mut footnotes = Vec::new();
        for room in self.level.rooms() {
            if let Cow::Owned(short) = self.room(room) {
                footnotes.push(format!("Room {short} is {}", self.level.name(room)));
            }
        }
        for key in self.level.keys() {
            if let Cow::Owned(short) = self.key(key) {
                footnotes.push(format!("Key {short} is {}", self.level.key_name(key)));
            }
        }
        footnotes
    }

    fn shortened(self, name: &'a str, number: usize) -> Cow<'a, str> {
        // A character is never wider than its bytes are many, so most names need no measuring.
        if name.len() <= WIDEST_NAME || cut(name, WIDEST_NAME).len() == name.len() {
            return Cow::Borrowed(name);
        }
        let ending = format!("{}{number}", self.glyphs.pick("…", "..."));
        let start = cut(name, WIDEST_NAME - width(&ending));
        Cow::Owned(format!("{start}{ending}"))
    }
}
