//! The words of a diagram, and how much space they take.

use term_util::{width, wrap};

use super::Link;
use crate::level::{Condition, KeyId, Level, Pathway, RoomId, Text};
use crate::map::words::{roles, where_it_leads};

pub const NAME_SIZE: i64 = 13;
pub const NOTE_SIZE: i64 = 11;
pub const LINE_HEIGHT: i64 = 16;
/// A longer name goes on in another line.
const WIDEST_NAME: usize = 24;

/// One line of the words inside a room.
pub struct Caption {
    pub kind: CaptionKind,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum CaptionKind {
    Name,
    /// It says that the room is the start, or that entering it ends the game.
    Role,
    Key(KeyId),
}

impl Caption {
    pub fn width(&self) -> i64 {
        match self.kind {
            CaptionKind::Name => text_width(&self.text, NAME_SIZE),
            CaptionKind::Role => text_width(&self.text, NOTE_SIZE),
            CaptionKind::Key(_) => text_width(&format!("key {}", self.text), NOTE_SIZE),
        }
    }
}

pub fn captions(level: &Level, room: RoomId) -> Vec<Caption> {
    let caption = |kind, text: &str| Caption {
        kind,
        text: text.to_owned(),
    };
    let name = wrap(level.name(room), WIDEST_NAME);
    let mut captions: Vec<Caption> = name.map(|line| caption(CaptionKind::Name, line)).collect();
    for role in roles(level, room) {
        captions.push(caption(CaptionKind::Role, role));
    }
    for key in level.keys_in(room).iter() {
        captions.push(caption(CaptionKind::Key(key), level.key_name(key)));
    }
    captions
}

pub fn gate_label(level: &Level, path: Pathway) -> Option<String> {
    let key = level.key_name(path.key()?);
    Some(match path.secret() {
        None => format!("needs {key}"),
        Some(_) => format!("secret: {key}"),
    })
}

/// Estimates the width of `text` in a bold sans-serif font. The viewer chooses the font, so the
/// estimate is made for the wide ones.
pub fn text_width(text: &str, font_size: i64) -> i64 {
    let hundredths = |character: char| match character {
        'M' | 'W' | 'm' | 'w' | '@' | '%' => 105,
        'I' | 'J' | 'i' | 'j' | 'l' | ' ' | '.' | ',' | '\'' => 38,
        'a'..='z' | '0'..='9' | '_' | '-' => 66,
        'A'..='Z' => 77,
        _ => [0, 85, 110][width(character.encode_utf8(&mut [0; 4])).min(2)],
    };
    text.chars().map(hundredths).sum::<i64>() * font_size / 100
}

/// Gives the room's name and all that a player may read there.
pub fn room_tooltip(level: &Level, room: RoomId) -> String {
    let mut lines = vec![level.name(room).to_owned()];
    lines.extend(in_full(level, level.text(room)));
    for key in level.keys_in(room).iter() {
        if let Some(text) = in_full(level, level.key_text(room, key)) {
            lines.push(format!("On finding {}: {text}", level.key_name(key)));
        }
    }
    lines.join("\n")
}

pub fn link_tooltip(level: &Level, link: Link) -> String {
    let lines: Vec<String> = link.paths().map(|path| path_tooltip(level, path)).collect();
    lines.join("\n")
}

pub fn path_tooltip(level: &Level, path: Pathway) -> String {
    let sentence = where_it_leads(level, path);
    let mut tooltip = format!("From {}, {sentence}.", level.name(path.from));
    if let Some(text) = in_full(level, level.guard_text(path)) {
        tooltip += &format!("\nWhile it is locked: {text}");
    }
    tooltip
}

/// Gives every passage of a text. One that depends on a key has its own line, which says so.
pub fn in_full(level: &Level, text: &Text) -> Option<String> {
    let mut whole = String::new();
    let mut last_condition = None;
    for passage in text.passages() {
        let goes_on = passage.condition == last_condition && !whole.ends_with('\n');
        if !whole.is_empty() {
            whole.push(if goes_on && !passage.words.is_empty() {
                ' '
            } else {
                '\n'
            });
        }
        match passage.condition {
            _ if passage.words.is_empty() || goes_on => {}
            Some(Condition::With(key)) => whole += &format!("With {}: ", level.key_name(key)),
            Some(Condition::Without(key)) => whole += &format!("Without {}: ", level.key_name(key)),
            None => {}
        }
        whole += &passage.words;
        last_condition = passage.condition;
    }
    Some(whole.trim_end().to_owned()).filter(|whole| !whole.is_empty())
}
