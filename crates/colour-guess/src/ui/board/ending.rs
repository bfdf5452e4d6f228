//! What each key does once the cover has been lifted.

use super::keys::Key;
use super::request::Request;
use crate::session::{Action, FinishedGame};
use crate::solver::Review;

pub struct Ending {
    pub finished: FinishedGame,
    /// The cover lifts at once, and the review follows when it is ready.
    pub review: Option<Review>,
    pub page: Page,
}

/// The text under the board tells of the game a page at a time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Result,
    Guess(usize),
    Summary,
}

impl Ending {
    pub fn new(finished: FinishedGame) -> Self {
        Self {
            finished,
            review: None,
            page: Page::Result,
        }
    }

    /// Enter does nothing here, so that pressing it twice for the last guess hides no result.
    pub fn press(&mut self, key: Key) -> Option<Request> {
        match key {
            Key::Character(' ' | 'y' | 'Y') => Some(Request::Apply(Action::NextGame)),
            Key::Escape | Key::Character('n' | 'N' | 'q' | 'Q') => Some(Request::Leave),
            Key::Up | Key::Down => {
                self.turn_page(key);
                None
            }
            _ => None,
        }
    }

    /// Up climbs the board from the first guess, and the pages go round.
    fn turn_page(&mut self, key: Key) {
        let mut pages = vec![Page::Result];
        pages.extend((0..self.finished.game.turns().len()).map(Page::Guess));
        pages.push(Page::Summary);
        if key == Key::Down {
            pages.reverse();
        }
        let present = pages.iter().position(|&page| page == self.page);
        self.page = pages[present.map_or(0, |index| (index + 1) % pages.len())];
    }
}
