//! The coach at one game: the help that it gives, and the review, which takes that help into account.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use super::Coaching;
use crate::rules::Game;
use crate::solver::{self, Clue, Fact, HelpUsed, Hint, Left, NoClue, Opponent, Review};

pub enum Question {
    Hint,
    /// A clue passes over what the player has already marked.
    Clue {
        marked: Vec<Fact>,
    },
    Left,
}

pub enum Help {
    Hint(Hint),
    Clue(Result<Clue, NoClue>),
    Left(Left),
}

pub(super) struct Coach {
    coaching: Coaching,
    /// Each hint is filed under the index of the guess that it was for.
    hints: BTreeMap<usize, Hint>,
    clues: Vec<Fact>,
    /// How often the player looked at what was left.
    lists: usize,
    review: OnceCell<Review>,
}

impl Coach {
    pub fn new(coaching: Coaching) -> Self {
        Self {
            coaching,
            hints: BTreeMap::new(),
            clues: Vec::new(),
            lists: 0,
            review: OnceCell::new(),
        }
    }

    pub fn answer(&mut self, game: &Game, question: Question) -> Option<Help> {
        if self.coaching == Coaching::Off {
            return None;
        }
        Some(match question {
            Question::Hint => Help::Hint(self.hint(game)?),
            Question::Clue { marked } => Help::Clue(self.clue(game, &marked)),
            Question::Left => {
                self.lists += 1;
                Help::Left(solver::what_is_left(game))
            }
        })
    }

    /// Asking again before the next guess gives the same hint, and counts as one.
    fn hint(&mut self, game: &Game) -> Option<Hint> {
        let index = game.turns().len();
        let given = self.hints.get(&index).copied();
        let hint = given.or_else(|| solver::hint(game))?;
        self.hints.insert(index, hint);
        Some(hint)
    }

    fn clue(&mut self, game: &Game, marked: &[Fact]) -> Result<Clue, NoClue> {
        let clue = solver::next_clue(game, &[&self.clues, marked].concat())?;
        self.clues.push(clue.fact);
        Ok(clue)
    }

    pub fn help_used(&self) -> HelpUsed {
        HelpUsed {
            hints: self.hints.len(),
            clues: self.clues.len(),
            lists: self.lists,
        }
    }

    pub fn review(&self, game: &Game, opponent: Opponent) -> &Review {
        self.review.get_or_init(|| {
            let mut review = solver::review(game, opponent);
            for (index, verdict) in review.verdicts.iter_mut().enumerate() {
                let hint = self.hints.get(&index);
                verdict.is_from_hint = hint.is_some_and(|hint| hint.guess == verdict.turn.guess);
            }
            review
        })
    }
}
