//! The parts of an entry that only `--crack` takes: replies, and commands with more after them.

use crate::rules::{LONGEST, Reply};
use crate::ui::entry::{Entry, Mistake};

/// Each word is replaced in this order, so that a plural goes before its singular.
const ABBREVIATIONS: [(&str, &str); 5] = [
    ("blacks", "b"),
    ("black", "b"),
    ("whites", "w"),
    ("white", "w"),
    ("and", ""),
];

impl Entry {
    /// Reads a reply such as `2 1`, `21`, `BBW`, `2B 1W`, `2 Black and 1 White` or `none`.
    pub fn reply(&self) -> Result<Reply, Mistake> {
        let mut text = self.words()?.concat().to_ascii_lowercase();
        for (word, abbreviation) in ABBREVIATIONS {
            text = text.replace(word, abbreviation);
        }
        let of_digits = |black: u8, white: u8| Reply {
            black: usize::from(black - b'0'),
            white: usize::from(white - b'0'),
        };
        let of_pegs = Reply {
            black: text.matches('b').count(),
            white: text.matches('w').count(),
        };
        match *text.as_bytes() {
            [black @ b'0'..=b'9', white @ b'0'..=b'9']
            | [black @ b'0'..=b'9', b'b', white @ b'0'..=b'9', b'w']
            | [white @ b'0'..=b'9', b'w', black @ b'0'..=b'9', b'b'] => Ok(of_digits(black, white)),
            [black @ b'0'..=b'9', b'b'] => Ok(of_digits(black, b'0')),
            [white @ b'0'..=b'9', b'w'] => Ok(of_digits(b'0', white)),
            [_, ..] if of_pegs.black + of_pegs.white == text.len() => Ok(of_pegs),
            _ if text == "none" || text == "0" => Ok(Reply { black: 0, white: 0 }),
            _ => Err(Mistake::NotAReply),
        }
    }

    /// Gives each way to cut the entry in two between words, the shortest head first.
    pub fn divisions(&self) -> impl Iterator<Item = (Self, Self)> {
        let words = self.words().unwrap_or_default();
        // No code is more words than it has pegs.
        (1..words.len()).take(LONGEST).map(|cut| {
            let (head, tail) = words.split_at(cut);
            (Self::of_words(head), Self::of_words(tail))
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use term_util::Line;

    use super::*;
    use crate::rules::tests::seeded;

    fn entry(text: &str) -> Entry {
        Entry::new(Line::Text(text))
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn every_spelling_gives_the_same_reply(black in 0..=8_usize, white in 1..=8_usize) {
            let reply = Reply { black, white };
            let pegs = "w".repeat(white) + &"B".repeat(black);
            for text in [format!("{black} {white}"), format!("{black},{white}"), format!("{black}{white}"),
                         format!("{white}w {black}b"), reply.to_string(), pegs] {
                prop_assert_eq!(entry(&text).reply(), Ok(reply), "{}", text);
            }
        }
    }

    #[test]
    fn half_a_reply_is_refused() {
        for text in ["", "2", "2 1 0", "-1 2", "2b w", "and"] {
            assert_eq!(entry(text).reply(), Err(Mistake::NotAReply), "{text}");
        }
    }
}
