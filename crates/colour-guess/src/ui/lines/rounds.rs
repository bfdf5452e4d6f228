//! A match, played a line at a time. In each round both players set a secret and guess one.

use term_util::{Look, Stop};

use super::after_game;
use super::command::{yes_or_no, yes_or_no_please};
use super::dialogue::Dialogue;
use crate::session::{FinishedGame, Session};
use crate::ui::lines;
use crate::ui::setup::{Masking, Setup};
use crate::ui::words::{game, rounds};

pub fn play(setup: &Setup, look: Look) -> Result<(), Stop> {
    let (dialogue, session) = &mut lines::begin(setup, look)?;
    match play_rounds(dialogue, session, setup.masking) {
        Ok(()) | Err(Stop::EndOfInput) => dialogue.say(rounds::match_result(session))?,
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
            let Some(secret) = lines::ask_for_secret(dialogue, session, masking, recap)? else {
                return Ok(());
            };
            let game = session.start(secret);
            let finished = lines::play_game(dialogue, session, game)?;
            let score = rounds::score(session);
            dialogue.say(&score)?;
            recap = Some(format!("{}\n{score}", game::ending(&finished)));
            round.push(finished);
        }
        if !play_another_round(dialogue, &round)? {
            return Ok(());
        }
    }
}

fn play_another_round(dialogue: &mut Dialogue, round: &[FinishedGame]) -> Result<bool, Stop> {
    dialogue.mention_review("round")?;
    loop {
        let entry = dialogue.ask("Play another round? (Y/N): ")?;
        match yes_or_no(&entry) {
            Some(answer) => return Ok(answer),
            None => after_game::go_over(dialogue, &entry, round, &yes_or_no_please("round"))?,
        }
    }
}
