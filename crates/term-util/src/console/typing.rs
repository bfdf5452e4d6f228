//! A line that is edited at its end only, as a terminal's own lines and passwords are.

use unicode_segmentation::UnicodeSegmentation;

use super::LONGEST_LINE;
use crate::Line;

#[derive(Clone, Copy)]
pub(super) enum Edit {
    Add(char),
    EraseCharacter,
    EraseWord,
    EraseLine,
}

#[derive(Default)]
pub(super) struct Typing {
    text: String,
    is_too_long: bool,
}

impl Typing {
    /// Makes the edit, and gives the text that it erased.
    pub(super) fn apply(&mut self, edit: Edit) -> String {
        let kept = match edit {
            Edit::Add(character) => {
                self.is_too_long |= self.text.len() + character.len_utf8() > LONGEST_LINE;
                if !self.is_too_long {
                    self.text.push(character);
                }
                self.text.len()
            }
            Edit::EraseCharacter => {
                let last = self.text.graphemes(true).next_back();
                self.text.len() - last.map_or(0, str::len)
            }
            Edit::EraseWord => {
                let words = self.text.trim_end();
                words.trim_end_matches(|c: char| !c.is_whitespace()).len()
            }
            Edit::EraseLine => {
                self.is_too_long = false;
                0
            }
        };
        self.text.split_off(kept)
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn line(&self) -> Line<'_> {
        if self.is_too_long {
            Line::TooLong
        } else {
            Line::Text(&self.text)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(text: &str) -> Typing {
        let mut typing = Typing::default();
        for character in text.chars() {
            typing.apply(Edit::Add(character));
        }
        typing
    }

    #[test]
    fn erasing_takes_a_whole_character_word_or_line() {
        let mut typing = typed("tan red  blue\u{301}");
        assert_eq!(typing.apply(Edit::EraseCharacter), "e\u{301}");
        assert_eq!(typing.apply(Edit::EraseWord), "blu");
        assert_eq!(typing.apply(Edit::EraseWord), "red  ");
        assert_eq!(typing.line(), Line::Text("tan "));
        assert_eq!(typing.apply(Edit::EraseLine), "tan ");
        assert_eq!(typing.apply(Edit::EraseCharacter), "");
    }

    #[test]
    fn a_line_that_lost_its_end_is_never_taken_for_whole() {
        let longest = "a".repeat(LONGEST_LINE);
        let mut typing = typed(&longest);
        assert_eq!(typing.line(), Line::Text(&longest));
        typing.apply(Edit::Add('b'));
        typing.apply(Edit::EraseCharacter);
        assert_eq!(typing.line(), Line::TooLong);
    }
}
