//! The game of the specification, played a line at a time. Start reading here.
//!
//! Each line is read as an [`Action`], the [`Session`] applies it, and its [`Outcome`] is worded.
//! A guess is read in `entry.rs`, counted in `rules/game.rs` and scored in `rules/code.rs`.
//!
//! `--solo` and `--evil` are the same game, in which the session needs no secret from Player 1.

use term_util::{Look, Stop};

use super::dialogue::Dialogue;
use super::entry::Command;
use super::pegs::Pegs;
use super::{Setup, coach, instructions, names, secret, wording};
use crate::rules::Status;
use crate::session::{Action, FinishedGame, Outcome, Session, Stage};

pub fn play(setup: &Setup, look: Look) -> Result<(), Stop> {
    let pegs = Pegs::new(look, setup.settings.rules);
    let dialogue = &mut Dialogue::open(pegs, instructions::for_guessing(setup.settings, pegs))?;
    let names = names::ask_for_missing(dialogue, &setup.seats)?;
    let session = &mut Session::new(setup.settings, names);
    loop {
        if session.stage() == Stage::Setting {
            let Some(secret) = secret::ask(dialogue, session, setup.masking, None)? else {
                break;
            };
            session.apply(Action::SetSecret(secret));
        }
        let finished = play_game(dialogue, session)?;
        if !dialogue.wants_another_game(&finished)? {
            break;
        }
        session.apply(Action::NextGame);
    }
    dialogue.flush()
}

/// Plays from the first guess to the result.
pub fn play_game(dialogue: &mut Dialogue, session: &mut Session) -> Result<FinishedGame, Stop> {
    dialogue.introduce()?;
    dialogue.say(format!("You {}", wording::announcement(session.game())))?;
    loop {
        let action = read_action(dialogue, session)?;
        match dialogue.think(|| session.apply(action))? {
            Outcome::Answered(turn) => {
                dialogue.say(wording::no_win(turn))?;
                dialogue.show_pegs(turn)?;
            }
            Outcome::Repeated(duplicate) => dialogue.say(wording::repeated(&duplicate))?,
            Outcome::Hint(hint) => dialogue.say(coach::hint(&hint).join("\n"))?,
            Outcome::Clue(clue) => dialogue.say(coach::clue(&clue))?,
            Outcome::Left(left) => dialogue.say(coach::left(&left))?,
            Outcome::NoCoaching => dialogue.say(wording::NO_COACHING)?,
            Outcome::Finished(finished) => {
                show_ending(dialogue, session, &finished)?;
                return Ok(finished);
            }
            Outcome::Ready | Outcome::OutOfTurn => {}
        }
    }
}

/// Asks until the player types something for the session. Anything else is answered here.
fn read_action(dialogue: &mut Dialogue, session: &Session) -> Result<Action, Stop> {
    let game = session.game();
    let name = &session.guesser().name;
    let number = game.turns().len() + 1;
    loop {
        let entry = dialogue.ask(&format!("{name}, enter your guess number {number}: "))?;
        let mistake = match entry.code(game.rules) {
            Ok(guess) => return Ok(Action::Guess(guess)),
            Err(mistake) => mistake,
        };
        match entry.command() {
            Some(Command::Quit) => return Ok(Action::Concede),
            Some(Command::Hint) => return Ok(Action::Hint),
            Some(Command::Clue) => return Ok(Action::Clue),
            Some(Command::Left) => return Ok(Action::Left),
            Some(Command::Help) => dialogue.show_instructions()?,
            Some(Command::Board) => dialogue.show_board(game)?,
            Some(Command::Review | Command::ReviewTable) => {
                dialogue.say("A review has to wait until the game is over.")?
            }
            _ => dialogue.say(format!("Not counted: {mistake}."))?,
        }
    }
}

fn show_ending(
    dialogue: &mut Dialogue,
    session: &Session,
    finished: &FinishedGame,
) -> Result<(), Stop> {
    match (finished.game.status(), finished.game.turns().last()) {
        (Status::Won, Some(&turn)) => dialogue.show_pegs(turn)?,
        (Status::OutOfTries, Some(&turn)) => {
            dialogue.say(wording::no_win(turn))?;
            dialogue.show_pegs(turn)?;
        }
        _ => {}
    }
    if let Some(loss) = wording::loss(finished) {
        dialogue.say(loss)?;
        if dialogue.shows_pegs() {
            dialogue.show(format!("  {}", dialogue.pegs.code(finished.secret)))?;
        }
    }
    dialogue.say(wording::result(session, finished))?;
    if let Some(seed) = finished.seed {
        let columns = dialogue.console.width().unwrap_or(usize::MAX);
        dialogue.show(wording::invitation(session.settings(), seed, columns))?;
    }
    Ok(())
}
