//! What each key does while a secret is typed under the cover.

use term_util::Line;

use super::keys::Key;
use super::request::{Interruption, Request};
use crate::session::{Action, Session, Settings};
use crate::ui::entry::Entry;
use crate::ui::{instructions, secret, wording};

/// The text is private to this file, so nothing that draws can show it.
#[derive(Default)]
pub struct Setting {
    typed: String,
}

impl Setting {
    /// The setter cannot see a slip, so the whole entry is checked at Enter, and then forgotten.
    pub fn press(&mut self, key: Key, settings: Settings) -> Option<Request> {
        match key {
            Key::Escape => Some(Request::Interrupt(Interruption::AskingToGiveUp)),
            Key::Enter => {
                let entry = Entry::new(Line::Text(&self.typed));
                self.typed.clear();
                Some(match secret::read(&entry, settings) {
                    Ok(secret) => Request::Apply(Action::SetSecret(secret)),
                    Err(mistake) => Request::notice(format!(
                        "Try again: {}.",
                        secret::without_quoting(&mistake)
                    )),
                })
            }
            _ => {
                key.edit(&mut self.typed);
                None
            }
        }
    }

    pub fn pegs_typed(&self) -> usize {
        let is_peg = |character: &char| !matches!(character, ' ' | ',');
        self.typed.chars().filter(is_peg).count()
    }
}

pub fn invitation(session: &Session) -> String {
    let settings = session.settings();
    let invitation = format!(
        "{}, type a secret of {} colours for {} under the cover, and press Enter. {}",
        wording::setter(session),
        instructions::lengths(settings),
        session.guesser().name,
        instructions::repeats(settings.rules),
    );
    if settings.is_match() {
        format!("{invitation} {}", instructions::scoring(settings))
    } else {
        invitation
    }
}
