//! The coach's words: `claims` checks every sentence of many games, and `examples` pins a few.

mod claims;
mod examples;

use std::collections::BTreeSet;

use crate::rules::{Code, Game};
use crate::testing::{code, game_of, rules};

fn default_game((secret, guesses): (&str, &str)) -> (Game, Code) {
    let guesses = guesses.split(' ').map(code);
    (
        game_of(rules(4, 8, true), code(secret), guesses),
        code(secret),
    )
}

/// Each guess has to have a split that names every combination once, after its true reply.
fn assert_splits(text: &str, left: &[Code], guesses: &[Code]) {
    let splits: Vec<&str> = text.split("Replies to ").skip(1).collect();
    assert_eq!(splits.len(), guesses.len(), "{text}");
    for (split, guess) in splits.iter().zip(guesses) {
        let (title, groups) = split.split_once(":\n").unwrap();
        assert_eq!(codes(title), [*guess]);
        let guess = guess.to_string();
        let (mut reply, mut replies) = (String::new(), BTreeSet::new());
        for word in groups.split_whitespace() {
            if word.starts_with(char::is_numeric) && word.ends_with('B') {
                reply = word.to_owned();
            } else if let Some(white) = word.strip_suffix(':') {
                reply = format!("{reply} {white}");
                assert!(replies.insert(reply.clone()), "{text}");
            } else if word != "(wins)" {
                assert_eq!(plain_reply(word, &guess), reply, "{text}");
            }
        }
        let mut named = codes(groups);
        named.sort();
        assert_eq!(named, left, "{text}");
        let marks = usize::from(left.contains(&code(&guess)));
        assert_eq!(groups.matches("(wins)").count(), marks, "{text}");
        assert_eq!(
            groups.matches(&format!("{guess} (wins)")).count(),
            marks,
            "{text}"
        );
    }
}

/// Scores as a person does, by crossing off pegs, and shares nothing with the game's rule.
fn plain_reply(secret: &str, guess: &str) -> String {
    let pairs = secret.chars().zip(guess.chars());
    let (mut unmatched, misplaced): (Vec<char>, Vec<char>) =
        pairs.filter(|(one, other)| one != other).unzip();
    let black = secret.len() - misplaced.len();
    let mut white = 0;
    for peg in misplaced {
        if let Some(index) = unmatched.iter().position(|&other| other == peg) {
            unmatched.remove(index);
            white += 1;
        }
    }
    format!("{black}B {white}W")
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric())
}

fn codes(text: &str) -> Vec<Code> {
    let is_code =
        |word: &&str| word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_uppercase());
    words(text).filter(is_code).map(code).collect()
}
