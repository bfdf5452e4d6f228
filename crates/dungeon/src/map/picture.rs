//! What the SVG and the Graphviz map share: the words in a room's box, the size that they need, and
//! which paths make one line. Sizes are in points.

use std::collections::HashSet;

use term_util::{Glyphs, Point, width, wrap};

use super::signs::{self, Sign};
use crate::level::{Level, Pathway, RoomId};

pub(super) const NAME_SIZE: i64 = 13;
pub(super) const NOTE_SIZE: i64 = 11;
pub(super) const LINE_HEIGHT: i64 = 16;
/// Each line that bends takes the next of these, which helps the eye to follow it.
pub(super) const LINE_COLOURS: [&str; 7] = [
    "#2f6fad", "#b5651d", "#3d8347", "#8a55b0", "#b8474f", "#1a8489", "#7d7420",
];

/// A longer name goes on in another line.
const WIDEST_NAME: usize = 24;
const SMALLEST_ROOM: Point = Point { x: 100, y: 52 };
const ROOM_PADDING: i64 = 9;
const SPACE_FOR_ICON: i64 = 16;

/// One line of the words inside a room.
pub(super) enum Caption<'a> {
    Name(&'a str),
    Sign(Sign),
}

impl Caption<'_> {
    pub(super) fn words(&self, level: &Level) -> String {
        match *self {
            Self::Name(words) => words.to_owned(),
            Self::Sign(sign) => {
                let key = sign.key().map_or("", |key| level.key_name(key));
                sign.written(key, Glyphs::Unicode)
            }
        }
    }

    fn width(&self, level: &Level) -> i64 {
        match self {
            Self::Name(name) => text_width(name, NAME_SIZE),
            Self::Sign(_) => text_width(&self.words(level), NOTE_SIZE) + SPACE_FOR_ICON,
        }
    }
}

pub(super) fn captions(level: &Level, room: RoomId) -> Vec<Caption<'_>> {
    let name = wrap(level.name(room), WIDEST_NAME).map(Caption::Name);
    Vec::from_iter(name.chain(signs::in_room(level, room).map(Caption::Sign)))
}

pub(super) fn room_size(level: &Level, room: RoomId) -> Point {
    let captions = captions(level, room);
    let widest = captions.iter().map(|caption| caption.width(level)).max();
    let height = captions.len() as i64 * LINE_HEIGHT;
    Point {
        x: SMALLEST_ROOM.x.max(widest.unwrap_or(0) + 2 * ROOM_PADDING),
        y: SMALLEST_ROOM.y.max(height + 2 * ROOM_PADDING),
    }
}

/// Estimates the width of `text` in a bold sans-serif font. The viewer chooses the font, so the
/// estimate is made for the wide ones.
pub(super) fn text_width(text: &str, font_size: i64) -> i64 {
    let hundredths = |character: char| match character {
        'M' | 'W' | 'm' | 'w' | '@' | '%' => 105,
        'I' | 'J' | 'i' | 'j' | 'l' | ' ' | '.' | ',' | '\'' => 38,
        'a'..='z' | '0'..='9' | '_' | '-' => 66,
        'A'..='Z' => 77,
        _ => [0, 85, 110][width(character.encode_utf8(&mut [0; 4])).min(2)],
    };
    text.chars().map(hundredths).sum::<i64>() * font_size / 100
}

/// Pairs each path with a way back if it can, so that the two share one line.
pub(super) fn pairs(level: &Level) -> Vec<(Pathway, Option<Pathway>)> {
    let mut paired = HashSet::new();
    let mut pairs = Vec::new();
    for out in level.paths() {
        if !paired.insert((out.from, out.direction)) {
            continue;
        }
        // A bent way back may not be one that has a straight partner of its own.
        let is_free = |&back: &Pathway| {
            back.to == out.from
                && level.way_back(back).is_none()
                && !paired.contains(&(back.from, back.direction))
        };
        let bent_way_back = || level.paths_from(out.to).find(is_free);
        let back = level.way_back(out).or_else(bent_way_back);
        let back = back.filter(|_| out.to != out.from);
        paired.extend(back.map(|back| (back.from, back.direction)));
        pairs.push((out, back));
    }
    pairs
}
