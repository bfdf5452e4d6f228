//! The text of a line that is being typed, and what each editing key does to it.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use unicode_segmentation::UnicodeSegmentation;

use super::{LONGEST_LINE, Line};

#[derive(Default)]
pub(super) struct Typing {
    text: String,
    /// A byte offset into the text.
    cursor: usize,
    is_too_long: bool,
}

impl Typing {
    pub(super) fn of(text: &str) -> Self {
        Self {
            text: text.to_owned(),
            cursor: text.len(),
            is_too_long: false,
        }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn before_cursor(&self) -> &str {
        &self.text[..self.cursor]
    }

    pub(super) fn after_cursor(&self) -> &str {
        &self.text[self.cursor..]
    }

    pub(super) fn line(&self) -> Line<'_> {
        if self.is_too_long {
            Line::TooLong
        } else {
            Line::Text(&self.text)
        }
    }

    /// The keys with Ctrl are those of a shell.
    pub(super) fn press(&mut self, key: KeyEvent) {
        use KeyCode::{Backspace, Char, Delete, End, Home, Left, Right, Tab};
        const CTRL: KeyModifiers = KeyModifiers::CONTROL;
        match (key.code, key.modifiers) {
            (Left, _) | (Char('b'), CTRL) => self.cursor = self.previous_character(),
            (Right, _) | (Char('f'), CTRL) => self.cursor = self.next_character(),
            (Home, _) | (Char('a'), CTRL) => self.cursor = 0,
            (End, _) | (Char('e'), CTRL) => self.cursor = self.text.len(),
            (Backspace, KeyModifiers::ALT) | (Char('w'), CTRL) => self.erase_to(self.word_start()),
            (Backspace, _) => self.erase_to(self.previous_character()),
            (Delete, _) | (Char('d'), CTRL) => self.erase_to(self.next_character()),
            (Char('u'), CTRL) => self.erase_to(0),
            (Char('k'), CTRL) => self.erase_to(self.text.len()),
            (Tab, _) => self.insert(' '),
            (Char(character), KeyModifiers::NONE | KeyModifiers::SHIFT) => self.insert(character),
            _ => {}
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
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ctrl(letter: char) -> KeyEvent {
        KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL)
    }

    #[test]
    fn erasing_takes_a_whole_character_word_or_line() {
        let mut typing = Typing::of("tan red  blue\u{301}");
        for (key, left) in [
            (KeyCode::Backspace.into(), "tan red  blu"),
            (ctrl('w'), "tan red  "),
            (ctrl('w'), "tan "),
            (ctrl('u'), ""),
            (KeyCode::Backspace.into(), ""),
        ] {
            typing.press(key);
            assert_eq!(typing.line(), Line::Text(left));
        }
    }

    #[test]
    fn an_edit_is_made_at_the_cursor() {
        let mut typing = Typing::of("R東YG");
        for code in [KeyCode::Home, KeyCode::Right, KeyCode::Delete] {
            typing.press(code.into());
        }
        for code in [KeyCode::Char('O'), KeyCode::End, KeyCode::Left] {
            typing.press(code.into());
        }
        assert_eq!(typing.before_cursor(), "ROY");
        typing.press(ctrl('k'));
        assert_eq!(typing.line(), Line::Text("ROY"));
    }

    #[test]
    fn a_line_that_lost_its_end_is_never_taken_for_whole() {
        let longest = "a".repeat(LONGEST_LINE);
        let mut typing = Typing::of(&longest[1..]);
        typing.press(KeyCode::Char('a').into());
        assert_eq!(typing.line(), Line::Text(&longest));
        typing.press(KeyCode::Char('b').into());
        typing.press(KeyCode::Backspace.into());
        assert_eq!(typing.line(), Line::TooLong);
    }
}
