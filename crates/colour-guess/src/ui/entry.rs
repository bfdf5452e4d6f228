//! Reads what a player typed into a typed value. Nothing here applies or words it.

use term_util::{Line, printable};

use crate::rules::{Alphabet, Code, Colour, Reply, Rules, Violation};

/// What may be typed in place of colours or a reply. Each prompt takes those that suit it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Help,
    Board,
    Hint,
    Review,
    Undo,
    Quit,
    Yes,
    No,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mistake {
    #[error("that line is too long")]
    TooLong,
    #[error("'{0}' is not a colour")]
    UnknownColour(String),
    #[error("'{letter}' in '{word}' is not a colour")]
    UnknownLetter { letter: String, word: String },
    #[error("a reply is Black then White, like 2 1 or BBW, or none")]
    NotAReply,
    #[error(transparent)]
    BreaksRule(#[from] Violation),
}

/// One line, cut into words at spaces and commas.
pub struct Entry(Option<Vec<String>>);

impl Entry {
    pub fn new(line: Line<'_>) -> Self {
        // A byte-order mark comes with the first line of a file that Windows saved.
        let separates =
            |character: char| character.is_whitespace() || matches!(character, ',' | '\u{feff}');
        match line {
            Line::Text(text) => Self(Some(
                text.split(separates)
                    .filter(|word| !word.is_empty())
                    .map(str::to_owned)
                    .collect(),
            )),
            Line::TooLong => Self(None),
        }
    }

    /// A player's own symbols may spell a command. A prompt that takes a code tries that first,
    /// and a slash, which is in no code, always makes the command.
    pub fn command(&self) -> Option<Command> {
        let text = self.words().ok()?.join(" ").to_ascii_lowercase();
        Some(match text.strip_prefix('/').unwrap_or(&text) {
            "help" | "?" => Command::Help,
            "board" => Command::Board,
            "hint" => Command::Hint,
            "review" => Command::Review,
            "undo" => Command::Undo,
            "quit" | "q" | "concede" | "give up" => Command::Quit,
            "y" | "yes" => Command::Yes,
            "n" | "no" => Command::No,
            _ => return None,
        })
    }

    /// The rest of the entry, if it begins with `keyword`.
    pub fn after(&self, keyword: &str) -> Option<Self> {
        let (first, rest) = self.words().ok()?.split_first()?;
        first
            .strip_prefix('/')
            .unwrap_or(first)
            .eq_ignore_ascii_case(keyword)
            .then(|| Self(Some(rest.to_vec())))
    }

    pub fn colours(&self, alphabet: Alphabet) -> Result<Vec<Colour>, Mistake> {
        let words = self.words()?;
        // Among names, `grey` is a wrong name, and not Green, Red, Empty, Yellow.
        let uses_names = words.iter().any(|word| alphabet.by_name(word).is_some());
        let mut colours = Vec::new();
        for word in words {
            let is_one_letter = word.chars().count() == 1;
            if let Some(colour) = alphabet.by_name(word) {
                colours.push(colour);
                continue;
            }
            for letter in word.chars() {
                match alphabet.by_letter(letter) {
                    Some(colour) if is_one_letter || !uses_names => colours.push(colour),
                    _ if is_one_letter || uses_names => {
                        return Err(Mistake::UnknownColour(quotable(word)));
                    }
                    _ => {
                        return Err(Mistake::UnknownLetter {
                            letter: quotable(&letter.to_string()),
                            word: quotable(word),
                        });
                    }
                }
            }
        }
        Ok(colours)
    }

    pub fn code(&self, rules: Rules) -> Result<Code, Mistake> {
        Ok(rules.code(&self.colours(rules.alphabet())?)?)
    }

    /// `2 1`, `21`, `BBW`, `2B 1W`, `2 Black and 1 White` or `none`.
    pub fn reply(&self) -> Result<Reply, Mistake> {
        let spelled = self.words()?.concat().to_ascii_lowercase();
        let short = [
            ("blacks", "b"),
            ("black", "b"),
            ("whites", "w"),
            ("white", "w"),
            ("and", ""),
        ]
        .iter()
        .fold(spelled, |text, (word, letter)| text.replace(word, letter));
        let number = |digit: &u8| usize::from(digit - b'0');
        let count = |peg: char| short.matches(peg).count();
        let (black, white) = match short.as_bytes() {
            b"none" | b"0" => (0, 0),
            [black @ b'0'..=b'9', white @ b'0'..=b'9']
            | [black @ b'0'..=b'9', b'b', white @ b'0'..=b'9', b'w']
            | [white @ b'0'..=b'9', b'w', black @ b'0'..=b'9', b'b'] => {
                (number(black), number(white))
            }
            [black @ b'0'..=b'9', b'b'] => (number(black), 0),
            [white @ b'0'..=b'9', b'w'] => (0, number(white)),
            [_, ..] if count('b') + count('w') == short.len() => (count('b'), count('w')),
            _ => return Err(Mistake::NotAReply),
        };
        Ok(Reply { black, white })
    }

    fn words(&self) -> Result<&[String], Mistake> {
        self.0.as_deref().ok_or(Mistake::TooLong)
    }
}

fn quotable(word: &str) -> String {
    match word.char_indices().nth(20) {
        Some((cut, _)) => format!("{}...", printable(&word[..cut])),
        None => printable(word).into_owned(),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::tests::seeded;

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
            let (mut joined, mut apart) = (String::new(), String::new());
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
        fn every_spelling_gives_the_same_reply(black in 0..=8_usize, white in 1..=8_usize) {
            let reply = Reply { black, white };
            let pegs = "w".repeat(white) + &"B".repeat(black);
            for text in [format!("{black} {white}"), format!("{black},{white}"), format!("{black}{white}"),
                         format!("{white}w {black}b"), reply.to_string(), pegs] {
                prop_assert_eq!(entry(&text).reply(), Ok(reply), "{}", text);
            }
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
            Err(Mistake::UnknownColour("grey".into()))
        );
    }

    #[test]
    fn half_a_reply_is_refused() {
        for text in ["", "2", "2 1 0", "-1 2", "2b w", "and"] {
            assert_eq!(entry(text).reply(), Err(Mistake::NotAReply), "{text}");
        }
    }
}
