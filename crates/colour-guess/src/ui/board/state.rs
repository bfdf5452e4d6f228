//! Holds what the board knows beyond the session. A key goes to the present phase, which may
//! answer with a [`Request`].

use std::ops::Range;

use super::ending::Ending;
use super::guessing::{self, Guessing, Help};
use super::keys::Key;
use super::request::{Interruption, Request};
use super::setting::{self, Setting};
use crate::session::{Action, Outcome, Session, Stage};
use crate::solver;
use crate::ui::{coach, wording};

pub struct Board {
    pub session: Session,
    pub phase: Phase,
    /// The news is the latest word on the game. It stays while the next guess is being made.
    pub news: String,
    pub interruption: Option<Interruption>,
    /// The player has scrolled, so that this try is the highest in view.
    pub scrolled_to: Option<usize>,
    /// A text that is too long for a small window is shown in parts, and Tab gives the next.
    pub text_part: usize,
    /// This is the seed of the last game that was finished.
    pub last_seed: Option<u64>,
}

pub enum Phase {
    Setting(Setting),
    Guessing(Guessing),
    Over(Box<Ending>),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Leave,
}

impl Board {
    pub fn new(session: Session) -> Self {
        let mut board = Self {
            session,
            phase: Phase::Setting(Setting::default()),
            news: String::new(),
            interruption: None,
            scrolled_to: None,
            text_part: 0,
            last_seed: None,
        };
        board.start_phase();
        board
    }

    /// `tries_shown` tells the paging keys which rows are now in view.
    pub fn press(&mut self, key: Key, tries_shown: Range<usize>) -> Flow {
        self.scrolled_to = scroll(key, tries_shown);
        self.text_part = if key == Key::Tab {
            self.text_part + 1
        } else {
            0
        };
        let confirms = key == Key::Character('!');
        let request = match (self.interruption.take(), &mut self.phase) {
            (Some(Interruption::AskingToGiveUp), _) if !confirms => None,
            (Some(Interruption::AskingToGiveUp), Phase::Guessing(_)) => {
                Some(Request::Apply(Action::Concede))
            }
            (Some(Interruption::AskingToGiveUp), _) => return Flow::Leave,
            (Some(Interruption::AskingWhichToStrike), Phase::Guessing(guessing)) => match key {
                Key::Character(letter) => guessing.strike(letter),
                _ => None,
            },
            (_, Phase::Setting(setting)) => setting.press(key, self.session.settings()),
            (_, Phase::Guessing(guessing)) => guessing.press(key),
            (_, Phase::Over(ending)) => ending.press(key),
        };
        match request {
            Some(Request::Apply(action)) => self.apply(action),
            Some(Request::Interrupt(interruption)) => self.interruption = Some(interruption),
            Some(Request::Tell(news)) => self.news = news,
            Some(Request::Leave) if self.session.is_mid_round() => {
                self.interruption = Some(Interruption::AskingToGiveUp);
            }
            Some(Request::Leave) => return Flow::Leave,
            None => {}
        }
        Flow::Continue
    }

    /// Tells whether slow work is waiting for [`Board::think`].
    pub fn is_thinking(&self) -> bool {
        match &self.phase {
            Phase::Over(ending) => ending.review.is_none(),
            _ => matches!(self.interruption, Some(Interruption::SeekingHint)),
        }
    }

    pub fn think(&mut self) {
        self.interruption = None;
        match &mut self.phase {
            Phase::Over(ending) => {
                let finished = &ending.finished;
                ending.review = Some(solver::review(&finished.game, finished.opponent));
            }
            _ => self.apply(Action::Hint),
        }
    }

    /// This is the board's only way to change the session.
    fn apply(&mut self, action: Action) {
        match (self.session.apply(action), &mut self.phase) {
            (Outcome::Ready, _) => self.start_phase(),
            (Outcome::Answered(turn), Phase::Guessing(guessing)) => {
                guessing.start_next_row();
                self.news = wording::no_win(turn);
            }
            (Outcome::Clue(clue), Phase::Guessing(guessing)) => {
                guessing.next_help = Help::Hint;
                self.news = coach::clue(&clue);
            }
            (Outcome::Hint(hint), Phase::Guessing(guessing)) => {
                guessing.next_help = Help::Clue;
                self.news = coach::hint(&hint).join("\n");
                guessing.hint = Some(self.news.clone());
            }
            (Outcome::Repeated(duplicate), _) => self.notice(wording::repeated(&duplicate)),
            (Outcome::NoCoaching, _) => self.notice(wording::NO_COACHING.to_owned()),
            (Outcome::Finished(finished), _) => {
                self.news = wording::ending(&self.session, &finished);
                self.last_seed = finished.seed;
                self.phase = Phase::Over(Box::new(Ending::new(finished)));
            }
            _ => {}
        }
    }

    fn start_phase(&mut self) {
        if self.session.stage() == Stage::Setting {
            self.news = setting::invitation(&self.session);
            self.phase = Phase::Setting(Setting::default());
        } else {
            self.news = guessing::invitation(&self.session);
            self.phase = Phase::Guessing(Guessing::new(self.session.game().rules));
        }
    }

    fn notice(&mut self, text: String) {
        self.interruption = Some(Interruption::Notice(text));
    }
}

/// A page keeps one row of the last in view. Any other key goes back to where the game is.
fn scroll(key: Key, tries_shown: Range<usize>) -> Option<usize> {
    let highest = tries_shown.end.saturating_sub(1);
    let page = tries_shown.len().saturating_sub(1).max(1);
    match key {
        Key::PageUp => Some(highest + page),
        Key::PageDown => Some(highest.saturating_sub(page)),
        _ => None,
    }
}
