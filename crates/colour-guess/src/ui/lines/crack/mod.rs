//! `--crack`: the computer guesses, and a person replies.

mod reading;
mod words;

use term_util::{Look, Stop};

use super::after_game::show_review;
use super::command::{Command, DOES_NOT_APPLY, yes_or_no, yes_or_no_please};
use super::dialogue::Dialogue;
use crate::rules::Rules;
use crate::session::crack::{Action, Outcome, Session, Stage};
use crate::solver::{review, what_is_left};
use crate::ui::entry::Entry;
use crate::ui::words::coach;
use crate::ui::words::pegs::Pegs;
use reading::{Reader, Unreadable};

pub fn play(rules: Rules, tries: Option<usize>, look: Look) -> Result<(), Stop> {
    let pegs = Pegs::new(look, rules);
    let dialogue = &mut Dialogue::open(pegs, words::pages(rules, pegs))?;
    dialogue.introduce()?;
    let reader = &mut Reader::new(rules);
    loop {
        let session = &mut dialogue.think(|| Session::new(rules, tries))?;
        if !play_game(dialogue, reader, session)? {
            return dialogue.flush();
        }
    }
}

/// Tells whether the player wants another game. A correction can reopen a game that is over, so
/// one loop serves the play-again prompt too.
fn play_game(
    dialogue: &mut Dialogue,
    reader: &mut Reader,
    session: &mut Session,
) -> Result<bool, Stop> {
    dialogue.say(words::announcement(session.game()))?;
    dialogue.say(words::stage(session.stage()))?;
    loop {
        let entry = dialogue.ask(words::prompt(session.stage()))?;
        let command = Command::of(&entry);
        if let Some(action) = reader.command(&entry) {
            apply(dialogue, session, &entry, action)?;
        } else if session.stage().is_over() {
            match yes_or_no(&entry) {
                Some(answer) => return Ok(answer),
                None => look_at(dialogue, session, command, &yes_or_no_please("game"))?,
            }
        } else {
            match (reader.answer(&entry), command) {
                (Err(_), Some(Command::Quit)) => return Ok(false),
                (Err(_), Some(_)) => look_at(dialogue, session, command, DOES_NOT_APPLY)?,
                (action, _) => apply(dialogue, session, &entry, action)?,
            }
        }
    }
}

fn apply(
    dialogue: &mut Dialogue,
    session: &mut Session,
    entry: &Entry,
    action: Result<Action, Unreadable>,
) -> Result<(), Stop> {
    match (action, session.stage()) {
        (Ok(action), stage) => {
            let was_over = stage.is_over();
            let outcome = dialogue.think(|| session.apply(action))?;
            if let (Action::Reply(reply), Ok(guess)) = (action, entry.code(session.game().rules)) {
                let was_recorded = matches!(outcome, Outcome::Recorded(_));
                dialogue.say(words::read_as_a_reply(guess, reply, was_recorded))?;
            }
            show_outcome(dialogue, &outcome, session.stage())?;
            if session.stage().is_over() && !was_over {
                dialogue.mention_review("game")?;
            }
            Ok(())
        }
        (Err(Unreadable::NotAReply), stage @ Stage::Contradiction(_)) => {
            dialogue.say(words::stage(stage))
        }
        (Err(cause), _) => dialogue.say(format!("Try again: {cause}.")),
    }
}

/// Carries out a command that only shows something. Any other entry gets `refusal`.
fn look_at(
    dialogue: &mut Dialogue,
    session: &Session,
    command: Option<Command>,
    refusal: &str,
) -> Result<(), Stop> {
    let game = session.game();
    match command {
        Some(Command::Left) => dialogue.say(coach::left(&what_is_left(game))),
        Some(command @ (Command::Review | Command::ReviewTable)) => {
            let review = dialogue.think(|| review(game, session.opponent()))?;
            show_review(dialogue, command, &review, None)
        }
        Some(Command::Board) => dialogue.show_board(game),
        other => dialogue.help_or_refuse(other, refusal),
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
        Outcome::Clue { step, answer } => {
            return dialogue.say(words::clue(step.as_deref(), *answer));
        }
        Outcome::Checked { secret, wrong } => return dialogue.say(words::audit(*secret, wrong)),
        Outcome::Refused(refusal) => return dialogue.say(words::refusal(refusal, stage)),
    }
    dialogue.say(words::stage(stage))
}
