//! Reads what a player typed into a typed value. Nothing here applies or words it.

use std::collections::BTreeSet;

use term_util::{Glyphs, Line, printable};

use crate::rules::{Alphabet, Code, Colour, Rules, Violation};
use crate::session::{Secret, Settings};

const LONGEST_QUOTE: usize = 23;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mistake {
    #[error("that line is too long")]
    TooLong,
    #[error("a special key got into that; only Backspace, Ctrl-W and Ctrl-U edit a hidden secret")]
    Spoilt,
    #[error("'{word}' is not {}", one_of(*.alphabet))]
    UnknownColour { word: String, alphabet: Alphabet },
    #[error("'{letter}' in '{word}' is not {}", one_of(*.alphabet))]
    UnknownLetter {
        letter: String,
        word: String,
        alphabet: Alphabet,
    },
    #[error(transparent)]
    BreaksRule(#[from] Violation),
}

impl Mistake {
    /// A mistyped secret is nearly the secret, so no part of a masked one is repeated.
    pub fn without_quoting(&self) -> String {
        match self {
            Self::UnknownColour { alphabet, .. } | Self::UnknownLetter { alphabet, .. } => {
                format!(
                    "part of that is not one of this game's {}s",
                    alphabet.noun()
                )
            }
            Self::BreaksRule(Violation::NotInPalette(_)) => {
                "part of that is not one of this game's colours".to_owned()
            }
            Self::BreaksRule(Violation::Repeated(_)) => "this game has no repeats".to_owned(),
            Self::TooLong | Self::Spoilt | Self::BreaksRule(_) => self.to_string(),
        }
    }
}

/// A line, cut into words at spaces and commas. One that was not kept whole has no words.
pub struct Entry(Result<Vec<String>, Mistake>);

impl Entry {
    pub fn new(line: Line<'_>) -> Self {
        // A byte-order mark comes with the first line of a file that Windows saved.
        let separates =
            |character: char| character.is_whitespace() || matches!(character, ',' | '\u{feff}');
        match line {
            Line::Text(text) => {
                let text: String = text.chars().map(narrow).collect();
                let words = text.split(separates).filter(|word| !word.is_empty());
                Self(Ok(words.map(str::to_owned).collect()))
            }
            Line::TooLong => Self(Err(Mistake::TooLong)),
            Line::Spoilt => Self(Err(Mistake::Spoilt)),
        }
    }

    pub fn of_words(words: &[String]) -> Self {
        Self(Ok(words.to_vec()))
    }

    /// Gives the rest of the entry, if it begins with `keyword`.
    pub fn after(&self, keyword: &str) -> Option<Self> {
        let (first, rest) = self.words().ok()?.split_first()?;
        first
            .strip_prefix('/')
            .unwrap_or(first)
            .eq_ignore_ascii_case(keyword)
            .then(|| Self::of_words(rest))
    }

    /// Gives the words, with one space between them.
    pub fn text(&self) -> String {
        self.words().unwrap_or_default().join(" ")
    }

    pub fn colours(&self, alphabet: Alphabet) -> Result<Vec<Colour>, Mistake> {
        let words = self.words()?;
        let uses_names = words.iter().any(|word| alphabet.by_name(word).is_some());
        let mut colours = Vec::new();
        for word in words {
            if let Some(colour) = alphabet.by_name(word) {
                colours.push(colour);
                continue;
            }
            // Among names, `grey` is a wrong name, and not Green, Red, Empty, Yellow.
            let is_wrong_name = uses_names && word.chars().count() > 1;
            match read_letters(word, alphabet) {
                Ok(letters) if !is_wrong_name => colours.extend(letters),
                Err(mistake) if words.len() == 1 => return Err(mistake),
                _ => return Err(unknown_colour(word, alphabet)),
            }
        }
        Ok(colours)
    }

    pub fn code(&self, rules: Rules) -> Result<Code, Mistake> {
        Ok(rules.code(&self.colours(rules.alphabet())?)?)
    }

    pub fn secret(&self, settings: Settings) -> Result<Secret, Mistake> {
        Ok(settings.secret(&self.colours(settings.rules.alphabet())?)?)
    }

    pub fn words(&self) -> Result<&[String], Mistake> {
        self.0.as_deref().map_err(Mistake::clone)
    }
}

/// Input methods for Chinese, Japanese and Korean type ASCII's characters in a full-width form.
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from(b'!' + (character as u32 - '！' as u32) as u8),
        _ => character,
    }
}

/// Reads a run of letters, each of which stands for a colour.
fn read_letters(word: &str, alphabet: Alphabet) -> Result<Vec<Colour>, Mistake> {
    let is_unknown = |&letter: &char| alphabet.by_letter(letter).is_none();
    let unknown: BTreeSet<char> = word.chars().filter(is_unknown).collect();
    let colours: Vec<Colour> = word
        .chars()
        .filter_map(|letter| alphabet.by_letter(letter))
        .collect();
    match unknown.first() {
        None => Ok(colours),
        // One wrong letter among right ones is a slip of the finger. With more, it is a word.
        Some(letter) if unknown.len() == 1 && !colours.is_empty() => Err(Mistake::UnknownLetter {
            letter: quotable(&letter.to_string()),
            word: quotable(word),
            alphabet,
        }),
        Some(_) => Err(unknown_colour(word, alphabet)),
    }
}

fn unknown_colour(word: &str, alphabet: Alphabet) -> Mistake {
    let word = quotable(word);
    Mistake::UnknownColour { word, alphabet }
}

/// A game of digits may leave some out, so "is not a digit" could be untrue.
fn one_of(alphabet: Alphabet) -> String {
    if alphabet.has_own_symbols() {
        format!("one of the {}s {alphabet}", alphabet.noun())
    } else {
        "a colour".to_owned()
    }
}

/// Makes a word short and safe enough to repeat in a message.
fn quotable(word: &str) -> String {
    Glyphs::Ascii
        .shorten(&printable(word), LONGEST_QUOTE)
        .into_owned()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn entry(text: &str) -> Entry {
        Entry::new(Line::Text(text))
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn every_spelling_gives_the_same_colours(
            pegs in prop::collection::vec((0..Alphabet::STANDARD.len(), any::<bool>(), any::<bool>(), "[ ,\t]{1,3}"), 3..=8),
        ) {
            let colours: Vec<Colour> = pegs.iter().map(|peg| Alphabet::STANDARD.colour(peg.0)).collect();
            let mut joined = String::new();
            let mut apart = String::new();
            for (colour, (_, by_name, in_capitals, separator)) in colours.iter().zip(&pegs) {
                let name = colour.name().unwrap();
                let cased = |text: &str| if *in_capitals { text.to_uppercase() } else { text.to_lowercase() };
                joined += &cased(&name[..1]);
                apart += &(cased(if *by_name { name } else { &name[..1] }) + separator);
            }
            prop_assert_eq!(entry(&joined).colours(Alphabet::STANDARD), Ok(colours.clone()));
            prop_assert_eq!(entry(&apart).colours(Alphabet::STANDARD), Ok(colours));
        }

        #[test]
        fn no_mistake_repeats_a_control_character(text in "[ROYG\\x00-\\x1f\\x7f-\\x9f é]{0,30}") {
            if let Err(mistake) = entry(&text).colours(Alphabet::STANDARD) {
                prop_assert!(!mistake.to_string().contains(char::is_control));
            }
        }
    }

    #[test]
    fn a_wrong_name_is_not_read_as_letters() {
        assert_eq!(
            entry("red grey").colours(Alphabet::STANDARD),
            Err(unknown_colour("grey", Alphabet::STANDARD))
        );
    }

    #[test]
    fn a_word_is_named_as_a_word() {
        for (text, word) in [
            ("pink white black grey", "pink"),
            ("pink red red red", "pink"),
            ("gray pink", "gray"),
            ("hello", "hello"),
        ] {
            assert_eq!(
                entry(text).colours(Alphabet::STANDARD),
                Err(unknown_colour(word, Alphabet::STANDARD))
            );
        }
    }
}
