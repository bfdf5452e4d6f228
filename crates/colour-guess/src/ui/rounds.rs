//! A match, played a line at a time. In each round both players set a secret and guess one.

use term_util::Stop;

use super::dialogue::Dialogue;
use super::entry::Command;
use super::{Masking, lines, secret, wording};
use crate::session::{Action, FinishedGame, Session};

pub fn play(dialogue: &mut Dialogue, session: &mut Session, masking: Masking) -> Result<(), Stop> {
    match play_rounds(dialogue, session, masking) {
        Ok(()) | Err(Stop::EndOfInput) => dialogue.say(wording::match_result(session)),
        Err(stop) => Err(stop),
    }
}

fn play_rounds(
    dialogue: &mut Dialogue,
    session: &mut Session,
    masking: Masking,
) -> Result<(), Stop> {
    loop {
        let mut round = Vec::new();
        // The second setter's private screen at once covers the end of the first game.
        let mut recap = String::new();
        for _ in 0..session.players().len() {
            let Some(secret) = secret::ask(dialogue, session, masking, &recap)? else {
                return Ok(());
            };
            session.apply(Action::SetSecret(secret));
            let finished = lines::play_game(dialogue, session)?;
            dialogue.say(wording::score(session))?;
            recap = format!(
                "{}\n{}",
                wording::ending(session, &finished),
                wording::score(session)
            );
            round.push(finished);
            session.apply(Action::NextGame);
        }
        if !wants_another_round(dialogue, &round)? {
            return Ok(());
        }
    }
}

fn wants_another_round(dialogue: &mut Dialogue, round: &[FinishedGame]) -> Result<bool, Stop> {
    loop {
        let entry = dialogue.ask(wording::ANOTHER_ROUND)?;
        match entry.command() {
            Some(Command::Yes) => return Ok(true),
            Some(Command::No) => return Ok(false),
            Some(Command::Help) => dialogue.show_instructions()?,
            Some(Command::Review | Command::ReviewTable | Command::Board) => {
                for finished in round {
                    dialogue.say(format!("{}'s guesses:", finished.guesser.name))?;
                    dialogue.look_back(entry.command(), finished.into())?;
                }
            }
            _ => dialogue.say("Please answer Y or N, or type review to go over that round.")?,
        }
    }
}
