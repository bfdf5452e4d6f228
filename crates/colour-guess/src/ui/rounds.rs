//! A match, played a line at a time. In each round both players set a secret and guess one.

use term_util::{Look, Stop};

use super::dialogue::Dialogue;
use super::entry::Command;
use super::pegs::Pegs;
use super::{Masking, Setup, instructions, lines, names, secret, wording};
use crate::session::{Action, FinishedGame, Session};

pub fn play(setup: &Setup, look: Look) -> Result<(), Stop> {
    let pegs = Pegs::new(look, setup.settings.rules);
    let dialogue = &mut Dialogue::open(pegs, instructions::for_guessing(setup.settings, pegs))?;
    let names = names::ask_for_missing(dialogue, &setup.seats)?;
    let session = &mut Session::new(setup.settings, names);
    match play_rounds(dialogue, session, setup.masking) {
        Ok(()) | Err(Stop::EndOfInput) => dialogue.say(wording::match_result(session))?,
        Err(stop) => return Err(stop),
    }
    dialogue.flush()
}

fn play_rounds(
    dialogue: &mut Dialogue,
    session: &mut Session,
    masking: Masking,
) -> Result<(), Stop> {
    loop {
        let mut round = Vec::new();
        // The second setter's private screen at once covers the end of the first game.
        let mut recap = None;
        for _ in 0..session.players().len() {
            let Some(secret) = secret::ask(dialogue, session, masking, recap.take())? else {
                return Ok(());
            };
            session.apply(Action::SetSecret(secret));
            let finished = lines::play_game(dialogue, session)?;
            let score = wording::score(session);
            dialogue.say(&score)?;
            recap = Some(format!("{}\n{score}", wording::ending(session, &finished)));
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
                    dialogue.show("")?;
                    dialogue.say(format!("{}'s guesses:", finished.guesser.name))?;
                    dialogue.look_back(entry.command(), finished.into())?;
                }
            }
            _ => dialogue.say("Please answer Y or N, or type review to go over that round.")?,
        }
    }
}
