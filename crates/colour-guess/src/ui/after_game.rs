//! The play-again prompt, and the ways to look back on a game from it.

use term_util::Stop;

use super::coach;
use super::dialogue::Dialogue;
use super::entry::{Command, Entry};
use crate::rules::Game;
use crate::session::FinishedGame;
use crate::solver::{HelpUsed, Opponent, review};

/// A game to look back on, with all that its review needs.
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

/// Asks `question` until it gets a Y or an N. `games` is the last game, or the last round's two.
pub fn wants_another(
    dialogue: &mut Dialogue,
    question: &str,
    games: &[FinishedGame],
) -> Result<bool, Stop> {
    loop {
        let entry = dialogue.ask(question)?;
        if let [last] = games {
            match answer(dialogue, &entry, last.into())? {
                Some(another) => return Ok(another),
                None => continue,
            }
        }
        match entry.command() {
            Some(Command::Yes) => return Ok(true),
            Some(Command::No) => return Ok(false),
            Some(Command::Help) => dialogue.show_commands()?,
            Some(Command::Rules) => dialogue.show_rules()?,
            Some(Command::Review | Command::ReviewTable | Command::Board) => {
                for finished in games {
                    dialogue.say(format!("\n{}'s guesses:", finished.guesser.name))?;
                    look_back(dialogue, entry.command(), finished.into())?;
                }
            }
            _ => dialogue.say("Please answer Y or N, or type review to go over that round.")?,
        }
    }
}

/// Tells whether to play again, or gives `None` if the question still stands.
pub fn answer(
    dialogue: &mut Dialogue,
    entry: &Entry,
    last: Played<'_>,
) -> Result<Option<bool>, Stop> {
    match entry.command() {
        Some(Command::Yes) => return Ok(Some(true)),
        Some(Command::No) => return Ok(Some(false)),
        command if look_back(dialogue, command, last)? => {}
        _ => dialogue.say("Please answer Y or N, or type review to go over that game.")?,
    }
    Ok(None)
}

/// Carries out a command that only shows something, and tells whether it was one.
pub fn look_back(
    dialogue: &mut Dialogue,
    command: Option<Command>,
    played: Played<'_>,
) -> Result<bool, Stop> {
    match command {
        Some(Command::Review) => show_review(dialogue, played)?,
        Some(Command::ReviewTable) => {
            let review = dialogue.think(|| review(played.game, played.opponent))?;
            dialogue.show(coach::review_table(&review))?;
        }
        Some(Command::Board) => dialogue.show_board(played.game)?,
        Some(Command::Help) => dialogue.show_commands()?,
        Some(Command::Rules) => dialogue.show_rules()?,
        _ => return Ok(false),
    }
    Ok(true)
}

/// A pipe gets the table before the words, because scripts read it.
fn show_review(dialogue: &mut Dialogue, played: Played<'_>) -> Result<(), Stop> {
    let review = dialogue.think(|| review(played.game, played.opponent))?;
    if !dialogue.is_on_terminal() && !review.verdicts.is_empty() {
        dialogue.show(format!("{}\n", coach::review_table(&review)))?;
    }
    let columns = dialogue.columns();
    dialogue.show(coach::review_in_words(&review, played.help, columns))
}
