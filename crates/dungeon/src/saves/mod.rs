//! Saved games. The game in play is written as it goes, and one other is on offer to continue.
//!
//! Every game has a file of its own, so starting anew costs no earlier one. Nothing here can stop
//! a game: whatever goes wrong becomes a [`Notice`] or a [`Failure`].

mod folder;
mod format;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::{io, mem};

use crate::game::Session;
use crate::level::Level;
use folder::{Folder, Journal};
use format::Unreadable;

pub struct Saves<'a> {
    level: &'a Level,
    fingerprint: u64,
    folder: Option<Folder>,
    journal: Journal,
    /// This is true if the game in play has gone on since it was started or continued.
    was_played: bool,
    /// Why the last attempt to save failed, if it did.
    failure: Option<Failure>,
    offer: Option<Offer<'a>>,
    /// The files to offer after that, in order. Each is read only when its turn comes.
    waiting: VecDeque<PathBuf>,
    notices: Vec<Notice>,
}

/// A game that can be continued.
pub struct Offer<'a> {
    pub session: Session<'a>,
    pub fit: Fit,
    journal: Journal,
}

/// How a saved game fits the level as it is today.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    SameLevel,
    ChangedButAllWorks,
    ChangedAndCutShort,
}

/// Something that the player should be told once.
#[derive(Debug)]
pub enum Notice {
    Damaged(PathBuf),
    /// The game is on offer as far as the damage.
    PartlyDamaged(PathBuf),
    Newer(PathBuf),
    CannotRead(PathBuf, io::Error),
    /// The level has changed, and not even the first move of a saved game still works.
    Outdated,
}

/// Why a game is not being saved.
#[derive(Debug)]
pub enum Failure {
    CannotWrite(PathBuf, io::Error),
    NoHome,
}

impl<'a> Saves<'a> {
    /// Looks for the saved games of the level that was loaded from `file`. Nothing is written
    /// until the first move.
    pub fn open(level: &'a Level, file: &Path) -> Self {
        let fingerprint = format::fingerprint(level);
        Self::in_folder(level, fingerprint, Folder::of_level(file, fingerprint))
    }

    fn in_folder(level: &'a Level, fingerprint: u64, folder: Option<Folder>) -> Self {
        let mut saves = Self {
            level,
            fingerprint,
            waiting: folder.iter().flat_map(Folder::games).collect(),
            folder,
            journal: Journal::new(fingerprint),
            was_played: false,
            failure: None,
            offer: None,
            notices: Vec::new(),
        };
        saves.offer_the_next_file();
        saves
    }

    /// Saves what is new in the game in play. After a failure, each later action tries again.
    pub fn record(&mut self, session: &Session<'_>) {
        if !self.journal.is_behind(session) {
            return;
        }
        self.was_played = true;
        self.failure = match &self.folder {
            Some(folder) => match self.journal.save(session, folder) {
                Ok(()) => None,
                Err(error) => Some(Failure::CannotWrite(folder.0.clone(), error)),
            },
            None => Some(Failure::NoHome),
        };
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    pub fn offer(&self) -> Option<&Offer<'a>> {
        self.offer.as_ref()
    }

    /// Says whether there are files to offer after the one that is on offer now.
    pub fn has_more(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Puts the game on offer in the place of `session`, if there is one.
    ///
    /// A game that was being played is offered next, so that a slip is put right by the same key.
    /// One that was only looked at goes to the back, so that each game gets its turn.
    pub fn accept_offer(&mut self, session: &mut Session<'a>) -> Option<Fit> {
        let offer = self.offer.take()?;
        let left_journal = mem::replace(&mut self.journal, offer.journal);
        let left_session = mem::replace(session, offer.session);
        if mem::take(&mut self.was_played) {
            self.offer = Some(Offer {
                session: left_session,
                fit: Fit::SameLevel,
                journal: left_journal,
            });
        } else {
            self.waiting.extend(left_journal.into_path());
            self.offer_the_next_file();
        }
        Some(offer.fit)
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        mem::take(&mut self.notices)
    }

    fn offer_the_next_file(&mut self) {
        while self.offer.is_none()
            && let Some(file) = self.waiting.pop_front()
        {
            match self.load(file) {
                Ok(offer) => self.offer = Some(offer),
                Err(notice) => self.notify(notice),
            }
        }
    }

    fn load(&mut self, file: PathBuf) -> Result<Offer<'a>, Notice> {
        let contents = match folder::read(&file) {
            Ok(contents) => contents,
            Err(error) => return Err(Notice::CannotRead(file, error)),
        };
        let saved = match format::read(&contents) {
            Ok(saved) if !saved.steps.is_empty() => saved,
            Ok(_) | Err(Unreadable::Damaged) => return Err(Notice::Damaged(file)),
            Err(Unreadable::Newer) => return Err(Notice::Newer(file)),
        };
        let session = format::replay(self.level, &saved);
        let all_works = session.log().len() == saved.steps.len();
        let fit = if saved.fingerprint == self.fingerprint {
            Fit::SameLevel
        } else if all_works {
            Fit::ChangedButAllWorks
        } else {
            Fit::ChangedAndCutShort
        };
        if session.log().is_empty() {
            return Err(match fit {
                Fit::SameLevel => Notice::Damaged(file),
                _ => Notice::Outdated,
            });
        }
        // On the level that it was played on, only damage can make a move fail.
        if saved.is_damaged || (fit == Fit::SameLevel && !all_works) {
            self.notify(Notice::PartlyDamaged(file.clone()));
        }
        let mut journal = Journal::new(self.fingerprint);
        journal.resume(&session, file, &contents);
        Ok(Offer {
            session,
            fit,
            journal,
        })
    }

    /// A folder full of files with one fault gets one notice.
    fn notify(&mut self, notice: Notice) {
        let is_alike = |other| mem::discriminant(other) == mem::discriminant(&notice);
        if !self.notices.iter().any(is_alike) {
            self.notices.push(notice);
        }
    }
}
