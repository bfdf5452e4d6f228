//! Looking back on a finished game: its pages, and a second try at a guess.

use std::rc::Rc;

use super::draft::Draft;
use crate::puzzle::Step;
use crate::rules::{Code, Game};
use crate::session::FinishedGame;
use crate::solver::Attempt;

/// The text under the board tells of a finished game a page at a time.
#[derive(Clone)]
pub struct Ending {
    pub finished: Rc<FinishedGame>,
    /// The reasoning that solves a puzzle. Any other game has its review in `finished`.
    pub steps: Vec<Step>,
    pub page: Page,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Result,
    Guess(usize),
    Summary,
    Step(usize),
}

pub struct Retry {
    /// The game as it stood before the guess.
    pub game: Game,
    pub draft: Draft,
    pub attempt: Option<Attempt>,
    /// Where Esc goes back to.
    pub ending: Ending,
}

impl Ending {
    pub fn new(finished: Rc<FinishedGame>) -> Self {
        Self {
            finished,
            steps: Vec::new(),
            page: Page::Result,
        }
    }

    /// This can take seconds, so the result is shown before it.
    pub fn work_out_the_review(&mut self) {
        match &self.finished.puzzle {
            Some(puzzle) => self.steps = puzzle.working(),
            None => _ = self.finished.review(),
        }
    }

    pub fn step(&self) -> Option<&Step> {
        match self.page {
            Page::Step(index) => self.steps.get(index),
            _ => None,
        }
    }

    /// Gives `None` on a page that is about no guess.
    pub fn retry(&self) -> Option<Retry> {
        let Page::Guess(index) = self.page else {
            return None;
        };
        let game = self.finished.game.before(index)?;
        Some(Retry {
            draft: Draft::new(game.rules),
            game,
            attempt: None,
            ending: self.clone(),
        })
    }

    /// Up climbs the board from the first guess, and Down reads on through a puzzle's steps. The
    /// pages go round.
    pub fn turn_page(&mut self, pages_up: isize) {
        let mut pages = vec![Page::Result];
        if self.finished.puzzle.is_some() {
            pages.extend((0..self.steps.len()).rev().map(Page::Step));
        } else {
            pages.extend((0..self.finished.game.turns().len()).map(Page::Guess));
            pages.push(Page::Summary);
        }
        let present = pages.iter().position(|&page| page == self.page);
        let next = present.unwrap_or(0) as isize + pages_up;
        self.page = pages[next.rem_euclid(pages.len() as isize) as usize];
    }
}

impl Retry {
    pub fn price(&mut self, guess: Code) {
        self.attempt = self.ending.finished.retry(self.game.turns().len(), guess);
        self.draft.start_again();
    }
}
