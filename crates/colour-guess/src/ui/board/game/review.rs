//! Looking back on a finished game: its pages, and a second try at a guess.

use std::rc::Rc;

use term_util::Key;

use crate::rules::{Code, Game};
use crate::session::FinishedGame;
use crate::solver::{Attempt, Left, Rating, Verdict, what_is_left};
use crate::ui::board::draft::Draft;

/// The text under the board tells of a finished game a page at a time.
#[derive(Clone)]
pub struct LookBack {
    pub finished: Rc<FinishedGame>,
    pub is_reviewed: bool,
    pub page: Page,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Result,
    Guess(usize),
    Summary,
}

pub struct Retry {
    /// The game as it stood before the guess.
    pub game: Game,
    pub draft: Draft,
    /// The coach has yet to answer this.
    pub query: Option<Query>,
    pub answer: Option<Answer>,
    /// Where Esc goes back to.
    pub look_back: LookBack,
}

pub enum Query {
    Price(Code),
    WhatFits,
}

pub enum Answer {
    Priced(Box<Attempt>),
    WhatFits(Left),
}

impl LookBack {
    pub fn new(finished: Rc<FinishedGame>) -> Self {
        Self {
            finished,
            is_reviewed: false,
            page: Page::Result,
        }
    }

    /// This can take seconds, so the result is shown before it.
    pub fn work_out_the_review(&mut self) {
        self.finished.review();
        self.is_reviewed = true;
    }

    pub fn verdicts(&self) -> &[Verdict] {
        if self.is_reviewed {
            &self.finished.review().verdicts
        } else {
            &[]
        }
    }

    pub fn chosen_row(&self) -> Option<usize> {
        match self.page {
            Page::Guess(index) => Some(index),
            Page::Result | Page::Summary => None,
        }
    }

    /// Gives its index, unless no guess could have been better.
    pub fn worst_guess(&self) -> Option<usize> {
        if !self.is_reviewed {
            return None;
        }
        let review = self.finished.review();
        review.worst(|verdict| verdict.rating != Rating::Best)
    }

    /// Gives the retry that the key starts, if any.
    pub fn press(&mut self, key: Key) -> Option<Retry> {
        match key {
            Key::Enter => return self.retry(self.chosen_row()?),
            Key::Char('<') => return self.retry(self.worst_guess()?),
            Key::Up => self.turn_page(1),
            Key::Down => self.turn_page(-1),
            _ => {}
        }
        None
    }

    fn retry(&self, index: usize) -> Option<Retry> {
        let game = self.finished.game.before(index)?;
        Some(Retry {
            draft: Draft::new(game.rules),
            game,
            query: None,
            answer: None,
            look_back: self.clone(),
        })
    }

    /// Up climbs the board from the first guess. The pages go round.
    fn turn_page(&mut self, pages_up: isize) {
        let mut pages = vec![Page::Result];
        pages.extend((0..self.finished.game.turns().len()).map(Page::Guess));
        pages.push(Page::Summary);
        let present = pages.iter().position(|&page| page == self.page);
        let next = present.unwrap_or(0) as isize + pages_up;
        self.page = pages[next.rem_euclid(pages.len() as isize) as usize];
    }
}

impl Retry {
    pub fn answer_the_query(&mut self) {
        self.answer = match self.query.take() {
            Some(Query::Price(guess)) => {
                self.draft.start_again();
                let attempt = (self.look_back.finished).retry(self.game.turns().len(), guess);
                attempt.map(Box::new).map(Answer::Priced)
            }
            Some(Query::WhatFits) => Some(Answer::WhatFits(what_is_left(&self.game))),
            None => return,
        };
    }
}
