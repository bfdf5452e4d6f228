//! The book holds the plans that are too slow to find in play. `make_book.rs` writes it.
//!
//! A heading in square brackets names a game. Each line below it gives the turns that lead to a
//! position, and a plan that is sure to win from there:
//!
//! ```text
//! 0123=11 0045=02: 1234 within 4 total 172
//! ```
//!
//! Pegs are the indices of their colours, and a reply is its Blacks and then its Whites. This plan
//! begins with 1234, needs four tries at most, and makes 172 guesses over all the secrets. Where
//! fewer tries also do, at a higher total, further lines for the same position follow.

#[cfg(test)]
mod make_book;

use super::Position;
use super::kernel::{Packed, symmetry};
use super::search::{ANY_TRIES, Plan};
use crate::rules::{Reply, Rules};

/// A full search found these plans, so they are the best there are.
const PROVED: &str = include_str!("proved.txt");
/// A narrow search found these, for five pegs of eight colours.
const UNPROVED: &str = include_str!("five_pegs.txt");

/// The plans for one game.
pub struct Book {
    recipes: Vec<Recipe>,
    is_proved: bool,
}

struct Recipe {
    guesses: Vec<Packed>,
    replies: Vec<Reply>,
    tries: usize,
    plan: Plan,
}

impl Book {
    /// It is empty for most games.
    pub fn open(rules: Rules) -> Self {
        let heading = heading(rules);
        let is_proved = !UNPROVED.starts_with(&heading);
        let text = if is_proved { PROVED } else { UNPROVED };
        let from_heading = text.lines().skip_while(|&line| line != heading);
        Self {
            recipes: from_heading.skip(1).map_while(Recipe::read).collect(),
            is_proved,
        }
    }

    pub fn is_proved(&self) -> bool {
        self.is_proved
    }

    /// Whether it is proved that no plan is sure to win within the tries.
    pub fn rules_out_a_sure_win(&self, position: &Position, tries: usize) -> bool {
        // A position that is in a proved book at all has a line for every sure win.
        self.is_proved
            && self.plan(position, ANY_TRIES).is_some()
            && self.plan(position, tries).is_none()
    }

    /// Also answers in positions that differ from the book's only in their colours and places.
    pub fn plan(&self, position: &Position, tries: usize) -> Option<Plan> {
        let replies: Vec<Reply> = position.turns.iter().map(|turn| turn.reply).collect();
        let translate = |recipe: &Recipe| {
            let guesses = recipe.guesses.iter().copied();
            let pairs: Vec<_> = guesses.zip(position.guesses()).collect();
            let guess = symmetry::counterpart(recipe.plan.guess, &pairs)?;
            Some(Plan {
                guess,
                ..recipe.plan
            })
        };
        self.recipes
            .iter()
            .filter(|recipe| recipe.replies == replies && recipe.tries <= tries)
            .find_map(translate)
    }
}

fn heading(rules: Rules) -> String {
    let repeats = if rules.repeats() { "" } else { ", no repeats" };
    format!(
        "[{} pegs of {}{repeats}]",
        rules.length(),
        rules.colour_count()
    )
}

impl Recipe {
    /// Gives `None` for a heading.
    fn read(line: &str) -> Option<Self> {
        let (turns, plan) = line.split_once(": ")?;
        let (guess, figures) = plan.split_once(" within ")?;
        let (tries, total) = figures.split_once(" total ")?;
        let mut recipe = Self {
            guesses: Vec::new(),
            replies: Vec::new(),
            tries: tries.parse().ok()?,
            plan: Plan {
                guess: read_code(guess),
                cost: total.parse().ok()?,
            },
        };
        for turn in turns.split_whitespace() {
            let (guess, reply) = turn.split_once('=')?;
            let (black, white) = reply.split_at_checked(1)?;
            recipe.guesses.push(read_code(guess));
            recipe.replies.push(Reply {
                black: black.parse().ok()?,
                white: white.parse().ok()?,
            });
        }
        Some(recipe)
    }
}

fn read_code(digits: &str) -> Packed {
    Packed::of_pegs(digits.bytes().map(|digit| usize::from(digit - b'0')))
}
