//! Saved games. The game in play is written as it goes, and the others are on offer to continue.
//!
//! Every game has a file of its own, so starting anew costs no earlier one. Nothing here can stop
//! a game: whatever goes wrong becomes a [`Notice`] or a [`Failure`].

mod folder;
mod format;
mod replay;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};
use std::{fs, io, mem};

use crate::built_in::{BuiltIn, PuzzleName};
use crate::game::{Action, Session};
use crate::level::{Ending, Level};
use crate::origin::Origin;
use folder::{Folder, Journal};
pub use format::SavedGame;
use format::Unreadable;
pub use replay::{History, Replay, replay};

/// A game that has entered no more rooms than this has hardly begun.
const ROOMS_OF_A_FALSE_START: usize = 2;

pub struct Saves<'a> {
    folder: Option<Folder>,
    journal: Journal,
    /// Whether the game in play has gone on since it was started or continued.
    was_played: bool,
    offers: VecDeque<Offer<'a>>,
    notices: Vec<Notice>,
    /// These are about files that the player has played on from, so they wait until the saved
    /// games are asked for. Otherwise one bad file would greet them for ever.
    old_notices: Vec<Notice>,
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
    /// Reads the saved games of the level that came from `origin`.
    pub fn open(session: &Session<'a>, origin: &Origin) -> Self {
        let fingerprint = format::fingerprint(session.level());
        Self::in_folder(session, fingerprint, Folder::of_level(origin, fingerprint))
    }

    fn in_folder(session: &Session<'a>, fingerprint: u64, folder: Option<Folder>) -> Self {
        let mut journal = Journal::new(session, fingerprint);
        let mut offers = Vec::new();
        let mut notices = Vec::new();
        let mut old_notices = Vec::new();
        for file in folder.iter().flat_map(Folder::games) {
            let notices = if offers.is_empty() {
                &mut notices
            } else {
                &mut old_notices
            };
            offers.extend(Offer::load(session.level(), fingerprint, file, notices));
        }
        // After an edit, the game in play is already in one of the files.
        let is_in_play = |offer: &Offer<'_>| {
            let saved = &offer.journal;
            saved.file.is_some() && saved.contains(&journal) && journal.contains(saved)
        };
        if let Some(index) = offers.iter().position(is_in_play) {
            journal.file = offers.remove(index).journal.file;
        } else if offers.iter().any(|offer| offer.journal.contains(&journal)) {
            journal.is_saved = true;
        }
        Self {
            folder,
            offers: worth_offering(offers, &journal).into(),
            journal,
            was_played: session.has_begun(),
            notices,
            old_notices,
        }
    }

    /// Saves the game in play unless a file has it all, so it also makes good an earlier failure.
    pub fn record(&mut self, session: &Session<'_>) -> Result<(), Failure> {
        self.was_played |= self.journal.catch_up(session);
        if self.journal.is_saved {
            return Ok(());
        }
        let folder = self.folder.as_ref().ok_or(Failure::NoHome)?;
        let saved = self.journal.save(folder);
        saved.map_err(|error| Failure::CannotWrite(folder.0.clone(), error))
    }

    pub fn offer(&self) -> Option<&Offer<'a>> {
        self.offers.front()
    }

    /// Every saved game is one of these or the game in play, or is the start of one.
    pub fn other_games(&self) -> impl Iterator<Item = &Session<'a>> {
        self.offers.iter().map(|offer| &offer.session)
    }

    /// Reads the folder afresh, since another explorer may have played meanwhile.
    pub fn all_games(&self, level: &'a Level) -> Vec<Session<'a>> {
        let games = self.folder.iter().flat_map(games_in);
        games
            .map(|game| replay(level, &game.history).session)
            .collect()
    }

    /// Says whether there are games to offer after the one that is on offer now.
    pub fn has_more(&self) -> bool {
        self.offers.len() > 1
    }

    /// Puts the game on offer in the place of `session`, if there is one.
    ///
    /// A game that was being played is offered next, so that a slip is put right by the same key.
    /// One that was only looked at goes to the back, so that each game gets its turn.
    pub fn accept_offer(&mut self, session: &mut Session<'a>) -> Option<Fit> {
        self.notices.append(&mut self.old_notices);
        let accepted = self.offers.pop_front()?;
        let left = Offer {
            session: mem::replace(session, accepted.session),
            fit: Fit::SameLevel,
            journal: mem::replace(&mut self.journal, accepted.journal),
        };
        let was_played = mem::take(&mut self.was_played);
        let is_contained = self.journal.contains(&left.journal)
            || self.offers.iter().any(|offer| offer.contains(&left));
        if left.session.has_begun() && !is_contained {
            let place = if was_played { 0 } else { self.offers.len() };
            self.offers.insert(place, left);
        }
        Some(accepted.fit)
    }

    /// A folder full of files with one fault gets one notice.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        let mut notices = mem::take(&mut self.notices);
        let mut kinds = HashSet::new();
        notices.retain(|notice| kinds.insert(mem::discriminant(notice)));
        notices
    }
}

/// Leaves out each game that has only hints or that another contains, and puts the one most worth
/// continuing first.
fn worth_offering<'a>(mut games: Vec<Offer<'a>>, in_play: &Journal) -> Vec<Offer<'a>> {
    games.retain(|game| game.session.has_begun());
    games.sort_by_key(|game| Reverse(game.session.log().len()));
    let mut offers: Vec<Offer<'a>> = Vec::new();
    for game in games {
        if !in_play.contains(&game.journal) && !offers.iter().any(|offer| offer.contains(&game)) {
            offers.push(game);
        }
    }
    offers.sort_by_cached_key(|offer| Reverse(offer.worth()));
    offers
}

impl<'a> Offer<'a> {
    fn load(
        level: &'a Level,
        fingerprint: u64,
        file: PathBuf,
        notices: &mut Vec<Notice>,
    ) -> Option<Self> {
        let (contents, saved) = read(&file).map_err(|notice| notices.push(notice)).ok()?;
        let Replay { session, is_whole } = replay(level, &saved.history);
        let fit = if saved.fingerprint == fingerprint {
            Fit::SameLevel
        } else if is_whole {
            Fit::ChangedButAllWorks
        } else {
            Fit::ChangedAndCutShort
        };
        if !session.has_begun() && !saved.history.actions().all(Action::is_note) {
            notices.push(match fit {
                Fit::SameLevel => Notice::Damaged(file),
                _ => Notice::Outdated,
            });
            return None;
        }
        let is_complete = session.log().len() == saved.history.steps.len();
        // On the level that it was played on, only damage can make a move fail.
        if saved.is_damaged || (fit == Fit::SameLevel && !is_complete) {
            notices.push(Notice::PartlyDamaged(file.clone()));
        }
        let mut journal = Journal::new(&session, fingerprint);
        journal.is_saved = true;
        // Any other file stays as it is, for the level or the release that can read it all.
        if is_complete && !saved.is_damaged && saved.is_of_todays_format() {
            journal.take_over(file, &contents);
        }
        Some(Self {
            session,
            fit,
            journal,
        })
    }

    fn contains(&self, other: &Self) -> bool {
        self.journal.contains(&other.journal)
    }

    /// A game that is under way comes before one that is won or has hardly begun. After that, the
    /// more rooms it has seen since any restart, the better.
    fn worth(&self) -> (bool, usize) {
        let events = &self.session.log()[self.session.began_at()..];
        let course = events.iter().filter(|event| !event.action.is_note());
        let rooms: HashSet<_> = course.map(|event| event.after.room).collect();
        let is_won = self.session.ending() == Some(Ending::Win);
        (!is_won && rooms.len() > ROOMS_OF_A_FALSE_START, rooms.len())
    }
}

pub fn games_of(level: BuiltIn) -> Vec<SavedGame> {
    Folder::of_built_in(level)
        .iter()
        .flat_map(games_in)
        .collect()
}

/// Gives the games that can be read, in the order of their numbers.
fn games_in(folder: &Folder) -> impl Iterator<Item = SavedGame> {
    let mut files = folder.list();
    files.sort_by_key(|file| file.number);
    files
        .into_iter()
        .filter_map(|file| Some(read(&file.path).ok()?.1))
}

/// Gives the puzzles that have saved games, the one that was played last first.
pub fn puzzles_played() -> Vec<PuzzleName> {
    let folders = folder::all_levels().and_then(|all| fs::read_dir(all).ok());
    let played = |entry: fs::DirEntry| {
        let puzzle = PuzzleName::seeded(entry.file_name().to_str()?)?;
        let puzzle = puzzle.by_day().unwrap_or(puzzle);
        Some((Folder(entry.path()).last_played()?, puzzle))
    };
    let mut puzzles: Vec<_> = folders
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(played)
        .collect();
    puzzles.sort_by_key(|&(last_played, _)| Reverse(last_played));
    puzzles.into_iter().map(|(_, puzzle)| puzzle).collect()
}

fn read(file: &Path) -> Result<(Vec<u8>, SavedGame), Notice> {
    let contents = folder::read(file).map_err(|error| Notice::CannotRead(file.into(), error))?;
    match format::read(&contents) {
        Ok(saved) if !saved.history.steps.is_empty() => Ok((contents, saved)),
        Ok(_) | Err(Unreadable::Damaged) => Err(Notice::Damaged(file.into())),
        Err(Unreadable::Newer) => Err(Notice::Newer(file.into())),
    }
}
