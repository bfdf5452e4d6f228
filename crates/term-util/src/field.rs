//! The one text field: a line that is being typed, and what each key does to it.

use unicode_segmentation::UnicodeSegmentation;

use crate::Key;

/// No line of more bytes than this is kept.
pub(crate) const LONGEST_LINE: usize = 64 << 10;

#[derive(Default)]
pub struct Field {
    text: String,
    /// A byte offset into the text.
    cursor: usize,
    is_blind: bool,
    is_too_long: bool,
    is_spoilt: bool,
}

/// One entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line<'a> {
    /// The text has no line ending, and bytes that were not UTF-8 have become U+FFFD.
    Text(&'a str),
    /// The line was over 64 KiB, and was dropped.
    TooLong,
    /// A blind field got a key that it does not take, so its text may not be what was meant.
    Spoilt,
}

impl Field {
    /// Whoever types here cannot see the text, so it only grows and shrinks at its end.
    pub fn blind() -> Self {
        Self {
            is_blind: true,
            ..Self::default()
        }
    }

    pub(crate) fn of(text: &str) -> Self {
        Self {
            text: text.to_owned(),
            cursor: text.len(),
            ..Self::default()
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn before_cursor(&self) -> &str {
        &self.text[..self.cursor]
    }

    pub fn after_cursor(&self) -> &str {
        &self.text[self.cursor..]
    }

    pub fn line(&self) -> Line<'_> {
        if self.is_spoilt {
            Line::Spoilt
        } else if self.is_too_long {
            Line::TooLong
        } else {
            Line::Text(&self.text)
        }
    }

    /// The keys with Ctrl are those of a shell.
    pub fn press(&mut self, key: Key) {
        match key {
            Key::Char(character) => self.insert(character),
            Key::Tab => self.insert(' '),
            Key::Backspace => self.erase_to(self.previous_character()),
            Key::Ctrl('w') => self.erase_to(self.word_start()),
            Key::Ctrl('u') => {
                self.erase_to(0);
                self.is_spoilt = false;
            }
            _ if self.is_blind => self.is_spoilt = true,
            Key::Left | Key::Ctrl('b') => self.cursor = self.previous_character(),
            Key::Right | Key::Ctrl('f') => self.cursor = self.next_character(),
            Key::WordLeft => self.cursor = self.word_start(),
            Key::WordRight => self.cursor = self.word_end(),
            Key::Home | Key::Ctrl('a') => self.cursor = 0,
            Key::End | Key::Ctrl('e') => self.cursor = self.text.len(),
            Key::Delete | Key::Ctrl('d') => self.erase_to(self.next_character()),
            Key::Ctrl('k') => self.erase_to(self.text.len()),
            _no_editing_key => {}
        }
    }

    fn insert(&mut self, character: char) {
        self.is_too_long |= self.text.len() + character.len_utf8() > LONGEST_LINE;
        if !self.is_too_long {
            self.text.insert(self.cursor, character);
            self.cursor += character.len_utf8();
        }
    }

    fn erase_to(&mut self, place: usize) {
        let erased = place.min(self.cursor)..place.max(self.cursor);
        self.cursor = erased.start;
        self.text.drain(erased);
        if self.text.is_empty() {
            self.is_too_long = false;
        }
    }

    fn previous_character(&self) -> usize {
        let grapheme = self.before_cursor().graphemes(true).next_back();
        self.cursor - grapheme.map_or(0, str::len)
    }

    fn next_character(&self) -> usize {
        let grapheme = self.after_cursor().graphemes(true).next();
        self.cursor + grapheme.map_or(0, str::len)
    }

    fn word_start(&self) -> usize {
        let words = self.before_cursor().trim_end();
        words.trim_end_matches(|c: char| !c.is_whitespace()).len()
    }

    fn word_end(&self) -> usize {
        let words = self.after_cursor().trim_start();
        self.text.len() - words.trim_start_matches(|c: char| !c.is_whitespace()).len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn erasing_takes_a_whole_character_word_or_line() {
        let mut field = Field::of("tan red  blue\u{301}");
        for (key, left) in [
            (Key::Backspace, "tan red  blu"),
            (Key::Ctrl('w'), "tan red  "),
            (Key::Ctrl('w'), "tan "),
            (Key::Ctrl('u'), ""),
            (Key::Backspace, ""),
        ] {
            field.press(key);
            assert_eq!(field.line(), Line::Text(left));
        }
    }

    #[test]
    fn an_edit_is_made_at_the_cursor() {
        let mut field = Field::of("R東YG");
        for key in [Key::Home, Key::Right, Key::Delete] {
            field.press(key);
        }
        for key in [Key::Char('O'), Key::End, Key::Left] {
            field.press(key);
        }
        assert_eq!(field.before_cursor(), "ROY");
        field.press(Key::Ctrl('k'));
        assert_eq!(field.line(), Line::Text("ROY"));
    }

    #[test]
    fn the_cursor_moves_by_words() {
        let mut field = Field::of("tan red  blue");
        for (key, before_cursor) in [
            (Key::WordLeft, "tan red  "),
            (Key::WordLeft, "tan "),
            (Key::WordRight, "tan red"),
            (Key::WordRight, "tan red  blue"),
            (Key::WordRight, "tan red  blue"),
        ] {
            field.press(key);
            assert_eq!(field.before_cursor(), before_cursor);
        }
    }

    #[test]
    fn a_line_that_lost_its_end_is_never_taken_for_whole() {
        let longest = "a".repeat(LONGEST_LINE);
        let mut field = Field::of(&longest[1..]);
        field.press(Key::Char('a'));
        assert_eq!(field.line(), Line::Text(&longest));
        field.press(Key::Char('b'));
        field.press(Key::Backspace);
        assert_eq!(field.line(), Line::TooLong);
    }
}
