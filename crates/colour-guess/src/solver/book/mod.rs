//! The opening book: guesses that `make_book.rs` found by a search too slow for play.
//!
//! A line `LENGTH PALETTE GUESS` opens a game. Each line below is indented by the number of
//! replies so far, and gives the last of them, as Black and White digits, and the next guess.

#[cfg(test)]
mod make_book;

use super::Position;
use super::kernel::Packed;
use super::kernel::symmetry::Correspondence;
use crate::rules::{Alphabet, Colour, Reply, Rules};

const BOOK: &str = include_str!("book.txt");

/// Also answers in positions that differ from the book's only in their colours and places.
pub fn guess(position: &Position) -> Option<Packed> {
    let rules = position.rules;
    if !rules.repeats() {
        return None;
    }
    let mut lines = BOOK.lines();
    let opening = heading(rules);
    let mut guess = read_code(lines.find_map(|line| line.strip_prefix(&opening))?)?;
    let mut pairs = Vec::new();
    for (depth, turn) in (1..).zip(&position.turns) {
        pairs.push((guess, Packed::new(turn.guess)));
        let wanted = entry(depth, turn.reply);
        let mut below = lines
            .by_ref()
            .take_while(|line| line.starts_with(&wanted[..depth]));
        guess = read_code(below.find_map(|line| line.strip_prefix(&wanted))?)?;
    }
    Correspondence::between(rules.length(), pairs.into_iter()).counterpart(guess)
}

pub fn heading(rules: Rules) -> String {
    format!("{} {} ", rules.length(), rules.colour_count())
}

pub fn entry(depth: usize, reply: Reply) -> String {
    format!("{:depth$}{}{} ", "", reply.black, reply.white)
}

/// The book is spelt in the standard letters, whatever the game's own symbols are.
fn read_code(letters: &str) -> Option<Packed> {
    let index = |letter| Alphabet::STANDARD.by_letter(letter).map(Colour::index);
    let pegs: Option<Vec<usize>> = letters.chars().map(index).collect();
    Some(Packed::of_pegs(pegs?.into_iter()))
}
