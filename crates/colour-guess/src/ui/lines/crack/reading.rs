//! Reads what only `--crack` takes: replies, rows of a guess and its reply, and corrections.

use crate::rules::{Code, LONGEST, Reply, Rules, SHORTEST, Turn, Violation};
use crate::session::crack::Action;
use crate::ui::entry::{Entry, Mistake};
use crate::ui::lines::command::Command;

/// Each word is replaced in this order, so that a plural goes before its singular.
const ABBREVIATIONS: [(&str, &str); 11] = [
    ("blacks", "b"),
    ("black", "b"),
    ("bulls", "b"),
    ("bull", "b"),
    ("whites", "w"),
    ("white", "w"),
    ("cows", "w"),
    ("cow", "w"),
    ("and", ""),
    ("none", "0"),
    ("no", "0"),
];

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("a reply is Black then White, like 2 1, BBW or 2A1B, or none")]
    NotAReply,
    #[error("follow that guess with its reply, or put played before it")]
    GuessWithoutReply,
    #[error("fix takes a reply's number, then Black and White, like fix 2 0 1")]
    NotAFix,
    #[error("{violation}. For such a game, start again with --length {found}")]
    OtherLength { violation: Violation, found: usize },
    #[error(
        "I cannot tell where the guess ends. Write it as one word, and then Black and White. \
         For guesses of another length, start again with --length"
    )]
    UnclearGuess,
    #[error("B is Black, but White in 1A2B. Give both numbers, like 0A{0}B or {0} 0")]
    UnclearB(usize),
    #[error(transparent)]
    Guess(Mistake),
}

impl From<Mistake> for Unreadable {
    fn from(mistake: Mistake) -> Self {
        match mistake {
            Mistake::BreaksRule(
                violation @ Violation::WrongLength {
                    found: found @ SHORTEST..=LONGEST,
                    ..
                },
            ) => Self::OtherLength { violation, found },
            other => Self::Guess(other),
        }
    }
}

pub struct Reader {
    rules: Rules,
    /// To someone who writes `1A2B`, `2B` may mean two Whites.
    has_seen_a_and_b: bool,
}

impl Reader {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            has_seen_a_and_b: false,
        }
    }

    /// Reads the commands that work at every prompt. Anything else gives `None`.
    pub fn command(&mut self, entry: &Entry) -> Option<Result<Action, Unreadable>> {
        // A player's own symbols may spell one of these words.
        if self.row(entry).is_ok() {
            return None;
        }
        if let Some(rest) = entry.after("fix") {
            return Some(self.fix(&rest));
        }
        if let Some(rest) = entry.after("secret") {
            return Some(self.code(&rest).map(Action::Secret));
        }
        match Command::of(entry)? {
            Command::Undo => Some(Ok(Action::Undo)),
            Command::Clue => Some(Ok(Action::Clue)),
            _ => None,
        }
    }

    /// Reads a reply, a guess that was played in place of the computer's, or both.
    pub fn answer(&mut self, entry: &Entry) -> Result<Action, Unreadable> {
        // This comes first, or else the guess BBBB with the reply BB would be read as six Blacks.
        let as_row = match self.row(entry) {
            Ok(turn) => return Ok(Action::Answered(turn)),
            Err(Unreadable::UnclearGuess) => return Err(Unreadable::UnclearGuess),
            Err(cause) => cause,
        };
        if let Some(rest) = entry.after("played") {
            return self.played(&rest);
        }
        if reply(entry).is_some() {
            return self.reply(entry).map(Action::Reply);
        }
        let is_name = |word: &String| self.rules.alphabet().by_name(word).is_some();
        let has_names = entry.words()?.iter().any(is_name);
        Err(match self.code(entry) {
            _ if as_row != Unreadable::NotAReply && !self.is_evenly_spaced(entry) => as_row,
            Ok(_) => Unreadable::GuessWithoutReply,
            Err(cause) if has_names && as_row == Unreadable::NotAReply => cause,
            Err(_) => as_row,
        })
    }

    fn played(&mut self, entry: &Entry) -> Result<Action, Unreadable> {
        match self.row(entry) {
            Ok(turn) => Ok(Action::Answered(turn)),
            Err(cause) if cause != Unreadable::NotAReply && !self.is_evenly_spaced(entry) => {
                Err(cause)
            }
            Err(_) => self.code(entry).map(Action::Played),
        }
    }

    /// Reads a guess and then its reply. Either may be several words, so each cut is tried.
    fn row(&mut self, entry: &Entry) -> Result<Turn, Unreadable> {
        let mut first_fault = None;
        for (head, tail) in cuts(entry).filter(|(_, tail)| reply(tail).is_some()) {
            let guess = match self.code(&head) {
                Ok(guess) => guess,
                Err(Unreadable::Guess(_)) if self.is_too_short(&head) => continue,
                Err(fault) => {
                    first_fault.get_or_insert(fault);
                    continue;
                }
            };
            // In `6 8 2 1 0` the guess could end at the 2. In `R O Y B BB` it plainly does not.
            let is_cut_plain = self.is_evenly_spaced(&head) && tail.words()?[0].len() > 1;
            let fits = |reply: Reply| reply.black + reply.white <= self.rules.length();
            return match first_fault {
                Some(fault) if !self.is_evenly_spaced(&head) => Err(fault),
                Some(_) if !is_cut_plain => Err(Unreadable::UnclearGuess),
                _ if reply(entry).is_some_and(fits) => Err(Unreadable::UnclearGuess),
                _ => self.reply(&tail).map(|reply| Turn { guess, reply }),
            };
        }
        Err(first_fault.unwrap_or(Unreadable::NotAReply))
    }

    fn fix(&mut self, entry: &Entry) -> Result<Action, Unreadable> {
        let cut = cuts(entry).next().filter(|(_, tail)| reply(tail).is_some());
        let (number, tail) = cut.ok_or(Unreadable::NotAFix)?;
        Ok(Action::Fix {
            number: number.text().parse().or(Err(Unreadable::NotAFix))?,
            reply: self.reply(&tail)?,
        })
    }

    fn reply(&mut self, entry: &Entry) -> Result<Reply, Unreadable> {
        let reply = reply(entry).ok_or(Unreadable::NotAReply)?;
        let text = entry.words()?.concat().to_ascii_lowercase();
        self.has_seen_a_and_b |= abbreviated(entry).contains('a');
        match text.as_bytes() {
            [b'1'..=b'9', b'b'] if self.has_seen_a_and_b => Err(Unreadable::UnclearB(reply.black)),
            _ => Ok(reply),
        }
    }

    fn code(&self, entry: &Entry) -> Result<Code, Unreadable> {
        Ok(entry.code(self.rules)?)
    }

    /// Tells whether each peg is a word of its own.
    fn is_evenly_spaced(&self, entry: &Entry) -> bool {
        let words = entry.words().unwrap_or_default().len();
        let colours = entry.colours(self.rules.alphabet());
        colours.is_ok_and(|colours| colours.len() == words)
    }

    /// No game has so few pegs, so these words are not meant as a whole guess.
    fn is_too_short(&self, entry: &Entry) -> bool {
        let colours = entry.colours(self.rules.alphabet());
        colours.map_or(entry.text().len(), |colours| colours.len()) < SHORTEST
    }
}

/// Reads `2 1`, `21`, `BBW`, `2B 1W`, `2 Black and 1 White`, `2A1B`, `2 bulls 1 cow` or `none`.
fn reply(entry: &Entry) -> Option<Reply> {
    let text = abbreviated(entry);
    let of_pegs = Reply {
        black: text.matches('b').count(),
        white: text.matches('w').count(),
    };
    if !text.is_empty() && of_pegs.black + of_pegs.white == text.len() {
        return Some(of_pegs);
    }
    let characters: Vec<char> = text.chars().collect();
    let (black, white) = match characters[..] {
        ['0'] => ('0', '0'),
        [black, 'b' | 'a'] => (black, '0'),
        [white, 'w' | 'c'] => ('0', white),
        [black, white]
        | [black, 'b', white, 'w' | 'c']
        | [white, 'w' | 'c', black, 'b']
        | [black, 'a', white, 'b']
        | [white, 'b', black, 'a'] => (black, white),
        _ => return None,
    };
    Some(Reply {
        black: black.to_digit(10)? as usize,
        white: white.to_digit(10)? as usize,
    })
}

fn abbreviated(entry: &Entry) -> String {
    let words = entry.words().unwrap_or_default();
    let mut text = words.concat().to_ascii_lowercase();
    for (word, abbreviation) in ABBREVIATIONS {
        text = text.replace(word, abbreviation);
    }
    text
}

/// Gives each way to cut the entry in two between words, the shortest head first.
fn cuts(entry: &Entry) -> impl Iterator<Item = (Entry, Entry)> {
    let words = entry.words().unwrap_or_default();
    // No code is more words than it has pegs.
    (1..words.len()).take(LONGEST).map(|cut| {
        let (head, tail) = words.split_at(cut);
        (Entry::of_words(head), Entry::of_words(tail))
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use term_util::Line;

    use super::*;
    use crate::rules::Dice;
    use crate::testing::{rules, seeded};

    fn entry(text: &str) -> Entry {
        Entry::new(Line::Text(text))
    }

    fn spellings(reply: Reply) -> [String; 9] {
        let Reply { black, white } = reply;
        [
            format!("{black} {white}"),
            format!("{black},{white}"),
            format!("{black}{white}"),
            format!("{white}w {black}b"),
            format!("{black}A{white}B"),
            format!("{black}b{white}c"),
            format!("{black} bull {white} cows"),
            reply.to_string(),
            "w".repeat(white) + &"B".repeat(black),
        ]
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn every_spelling_gives_the_same_reply(black in 0..=8_usize, white in 1..=8_usize) {
            for text in spellings(Reply { black, white }) {
                prop_assert_eq!(reply(&entry(&text)), Some(Reply { black, white }), "{}", text);
            }
        }

        #[test]
        fn a_row_is_read_as_meant_or_refused_for_its_length(
            typed in 3..=5_usize, played in 3..=5_usize, palette in 8..=10_usize, seed: u64,
        ) {
            let mut dice = Dice::new(seed);
            let [secret, guess] = [(); 2].map(|()| dice.code(rules(typed, palette, true)));
            let turn = Turn { guess, reply: secret.reply_to(guess) };
            for reply in spellings(turn.reply).iter().filter(|text| !text.is_empty()) {
                let text = format!("{guess} {reply}");
                let action = Reader::new(rules(played, palette, true)).answer(&entry(&text));
                if typed == played {
                    prop_assert_eq!(action, Ok(Action::Answered(turn)), "{}", text);
                } else {
                    let is_refused = action.is_err_and(|cause| cause.to_string().contains("--length"));
                    prop_assert!(is_refused, "{}", text);
                }
            }
        }
    }

    #[test]
    fn half_a_reply_is_refused() {
        for text in ["", "2", "2 1 0", "-1 2", "2b w", "and", "1a 2w", "bc"] {
            assert_eq!(reply(&entry(text)), None, "{text}");
        }
    }
}
