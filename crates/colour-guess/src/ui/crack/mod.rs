//! `--crack`: the computer guesses, and a person replies.

mod phrases;
mod reading;
mod words;

use term_util::{Look, Stop};

use super::after_game::{self, Played};
use super::dialogue::Dialogue;
use super::entry::{Command, Mistake};
use super::pegs::Pegs;
use super::{coach, help, wording};
use crate::rules::Rules;
use crate::session::crack::{Action, Outcome, Session, Stage};
use crate::solver::what_is_left;

enum Request {
    Apply(Action),
    AnotherGame,
    Leave,
}

pub fn play(rules: Rules, tries: Option<usize>, look: Look) -> Result<(), Stop> {
    let pegs = Pegs::new(look, rules);
    let dialogue = &mut Dialogue::open(pegs, help::for_cracking(rules, pegs))?;
    dialogue.show_rules()?;
    let mut session = start_game(dialogue, rules, tries)?;
    loop {
        match read_request(dialogue, &session)? {
            Request::Apply(action) => {
                let outcome = dialogue.think(|| session.apply(action))?;
                show_outcome(dialogue, &outcome, session.stage())?;
            }
            Request::AnotherGame => session = start_game(dialogue, rules, tries)?,
            Request::Leave => return dialogue.flush(),
        }
    }
}

fn start_game(
    dialogue: &mut Dialogue,
    rules: Rules,
    tries: Option<usize>,
) -> Result<Session, Stop> {
    let session = dialogue.think(|| Session::new(rules, tries))?;
    let tries = wording::tries(session.game().tries);
    let combination = wording::a_combination(rules);
    dialogue.say(format!("I have {tries} for {combination}."))?;
    dialogue.say(words::stage(session.stage()))?;
    Ok(session)
}

/// Asks until the player types something for the session. Anything else is answered here.
fn read_request(dialogue: &mut Dialogue, session: &Session) -> Result<Request, Stop> {
    let played = Played {
        game: session.game(),
        opponent: session.opponent(),
        help: None,
    };
    let rules = played.game.rules;
    loop {
        let entry = dialogue.ask(words::prompt(session.stage()))?;
        let action = match (reading::correction(&entry, rules), entry.command()) {
            (Some(correction), _) => correction,
            (None, Some(Command::Left)) => {
                dialogue.say(coach::left(&what_is_left(played.game)))?;
                continue;
            }
            (None, _) if session.stage().is_over() => {
                match after_game::answer(dialogue, &entry, played)? {
                    Some(true) => return Ok(Request::AnotherGame),
                    Some(false) => return Ok(Request::Leave),
                    None => continue,
                }
            }
            (None, Some(Command::Quit)) => return Ok(Request::Leave),
            (None, command) if after_game::look_back(dialogue, command, played)? => continue,
            (None, _) => reading::answer(&entry, rules),
        };
        match (action, session.stage()) {
            (Ok(action), _) => return Ok(Request::Apply(action)),
            (Err(Mistake::NotAReply), Stage::Contradiction(_)) => {
                dialogue.say(words::stage(session.stage()))?
            }
            (Err(mistake), _) => dialogue.say(format!("Try again: {mistake}."))?,
        }
    }
}

fn show_outcome(dialogue: &mut Dialogue, outcome: &Outcome, stage: &Stage) -> Result<(), Stop> {
    match outcome {
        Outcome::Recorded(turn) => dialogue.show_pegs(*turn)?,
        Outcome::Fixed { number, turn } => {
            dialogue.say(format!(
                "Reply {number} is now {}, for {}.",
                turn.reply, turn.guess
            ))?;
        }
        Outcome::TookBack(reply) => dialogue.say(format!("Took back {reply}."))?,
        Outcome::Replaced { number, guess } => {
            return dialogue.say(format!("Guess number {number} is now {guess}."));
        }
        Outcome::Checked { secret, wrong } => return dialogue.say(words::audit(*secret, wrong)),
        Outcome::Refused(refusal) => return dialogue.say(words::refusal(refusal, stage)),
    }
    dialogue.say(words::stage(stage))
}
