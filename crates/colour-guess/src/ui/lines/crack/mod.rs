//! `--crack`: the computer guesses, and a person replies.

mod reading;
mod words;

use term_util::{Look, Stop};

use super::after_game::show_review;
use super::dialogue::Dialogue;
use crate::rules::Rules;
use crate::session::crack::{Outcome, Session, Stage};
use crate::solver::{review, what_is_left};
use crate::ui::entry::Command;
use crate::ui::words::coach;
use crate::ui::words::pegs::Pegs;
use reading::{Reader, Unreadable};

/// A game that is over can still be corrected, so one loop serves the play-again prompt too.
pub fn play(rules: Rules, tries: Option<usize>, look: Look) -> Result<(), Stop> {
    let pegs = Pegs::new(look, rules);
    let dialogue = &mut Dialogue::open(pegs, words::pages(rules, pegs))?;
    dialogue.show_rules()?;
    let mut reader = Reader::new(rules);
    let mut session = start_game(dialogue, rules, tries)?;
    loop {
        let entry = dialogue.ask(words::prompt(session.stage()))?;
        let is_over = session.stage().is_over();
        let action = match (reader.command(&entry), entry.command()) {
            (Some(action), _) => action,
            (None, Some(command)) if look_at(dialogue, command, &session)? => continue,
            (None, Some(Command::Quit)) if !is_over => return dialogue.flush(),
            (None, _) if !is_over => reader.answer(&entry),
            (None, Some(Command::No)) => return dialogue.flush(),
            (None, Some(Command::Yes)) => {
                session = start_game(dialogue, rules, tries)?;
                continue;
            }
            (None, _) => {
                dialogue.say("Please answer Y or N, or type review to go over that game.")?;
                continue;
            }
        };
        match (action, session.stage()) {
            (Ok(action), _) => {
                let outcome = dialogue.think(|| session.apply(action))?;
                show_outcome(dialogue, &outcome, session.stage())?;
                if session.stage().is_over() && !is_over {
                    dialogue.mention_review("game")?;
                }
            }
            (Err(Unreadable::NotAReply), stage @ Stage::Contradiction(_)) => {
                dialogue.say(words::stage(stage))?;
            }
            (Err(cause), _) => dialogue.say(format!("Try again: {cause}."))?,
        }
    }
}

fn start_game(
    dialogue: &mut Dialogue,
    rules: Rules,
    tries: Option<usize>,
) -> Result<Session, Stop> {
    let session = dialogue.think(|| Session::new(rules, tries))?;
    dialogue.say(words::announcement(session.game()))?;
    dialogue.say(words::stage(session.stage()))?;
    Ok(session)
}

/// Carries out a command that only shows something, and tells whether it was one.
fn look_at(dialogue: &mut Dialogue, command: Command, session: &Session) -> Result<bool, Stop> {
    let game = session.game();
    match command {
        Command::Left => dialogue.say(coach::left(&what_is_left(game)))?,
        Command::Review | Command::ReviewTable => {
            let review = dialogue.think(|| review(game, session.opponent()))?;
            show_review(dialogue, command, &review, None)?;
        }
        Command::Board => dialogue.show_board(game)?,
        Command::Help => dialogue.show_commands()?,
        Command::Rules => dialogue.show_rules()?,
        _ => return Ok(false),
    }
    Ok(true)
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
        Outcome::Clue { step, answer } => {
            return dialogue.say(words::clue(step.as_deref(), *answer));
        }
        Outcome::Checked { secret, wrong } => return dialogue.say(words::audit(*secret, wrong)),
        Outcome::Refused(refusal) => return dialogue.say(words::refusal(refusal, stage)),
    }
    dialogue.say(words::stage(stage))
}
