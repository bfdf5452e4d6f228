//! The play-again prompt, and the ways to look back on a game from it.

use term_util::Stop;

use super::dialogue::Dialogue;
use super::entry::{Command, Entry};
use super::{coach, wording};
use crate::rules::Game;
use crate::session::FinishedGame;
use crate::solver::{HelpUsed, Opponent, review};

/// This is a game to look back on, with all that its review needs.
#[derive(Clone, Copy)]
pub struct Played<'a> {
    pub game: &'a Game,
    pub opponent: Opponent,
    /// There are no hints to count when the computer guesses.
    pub help: Option<HelpUsed>,
}

impl<'a> From<&'a FinishedGame> for Played<'a> {
    fn from(finished: &'a FinishedGame) -> Self {
        Self {
            game: &finished.game,
            opponent: finished.opponent,
            help: Some(finished.help),
        }
    }
}

impl Dialogue {
    pub fn wants_another_game(&mut self, last: &FinishedGame) -> Result<bool, Stop> {
        loop {
            let entry = self.ask(wording::PLAY_AGAIN)?;
            if let Some(another) = self.answer_after_game(&entry, last.into())? {
                return Ok(another);
            }
        }
    }

    /// Tells whether to play again, or gives `None` if the question still stands.
    pub fn answer_after_game(
        &mut self,
        entry: &Entry,
        last: Played<'_>,
    ) -> Result<Option<bool>, Stop> {
        match entry.command() {
            Some(Command::Yes) => return Ok(Some(true)),
            Some(Command::No) => return Ok(Some(false)),
            command if self.look_back(command, last)? => {}
            _ => self.say("Please answer Y or N, or type review to go over that game.")?,
        }
        Ok(None)
    }

    /// Carries out a command that only shows something, and tells whether it was one.
    pub fn look_back(
        &mut self,
        command: Option<Command>,
        played: Played<'_>,
    ) -> Result<bool, Stop> {
        match command {
            Some(Command::Review) => self.show_review(played)?,
            Some(Command::ReviewTable) => {
                let review = self.think(|| review(played.game, played.opponent))?;
                self.show(coach::review_table(&review))?;
            }
            Some(Command::Board) => self.show_board(played.game)?,
            Some(Command::Help) => self.show_instructions()?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// A pipe gets the table before the words, because scripts read it.
    fn show_review(&mut self, played: Played<'_>) -> Result<(), Stop> {
        let review = self.think(|| review(played.game, played.opponent))?;
        let columns = self.console.width();
        if columns.is_none() && !review.verdicts.is_empty() {
            self.show(format!("{}\n", coach::review_table(&review)))?;
        }
        self.show(coach::review_in_words(
            &review,
            played.help,
            columns.unwrap_or(usize::MAX),
        ))
    }
}
