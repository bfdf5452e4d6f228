//! Reads an entry as something for the session to do.

use crate::rules::{Rules, SHORTEST, Turn};
use crate::session::crack::Action;
use crate::ui::entry::{Command, Entry, Mistake};

/// Reads `undo`, `fix` or `secret`, which work at every prompt. Anything else gives `None`.
pub fn correction(entry: &Entry, rules: Rules) -> Option<Result<Action, Mistake>> {
    // A player's own symbols may spell one of these words.
    if turn(entry, rules).is_ok() {
        None
    } else if let Some(rest) = entry.after("fix") {
        Some(fix(&rest).ok_or(Mistake::NotAFix))
    } else if let Some(rest) = entry.after("secret") {
        Some(rest.code(rules).map(Action::Secret))
    } else {
        (entry.command() == Some(Command::Undo)).then_some(Ok(Action::Undo))
    }
}

/// Reads a reply, a guess that was played in place of the computer's, or both.
pub fn answer(entry: &Entry, rules: Rules) -> Result<Action, Mistake> {
    // This comes first, or else the guess BBBB with the reply BB would be read as six Blacks.
    let as_turn = turn(entry, rules).map(Action::Answered);
    if as_turn.is_ok() {
        return as_turn;
    }
    if let Some(rest) = entry.after("played") {
        let guess = || rest.code(rules).map(Action::Played);
        return turn(&rest, rules)
            .map(Action::Answered)
            .or_else(|_| guess());
    }
    match entry.reply() {
        Ok(reply) => Ok(Action::Reply(reply)),
        Err(_) if entry.code(rules).is_ok() => Err(Mistake::GuessWithoutReply),
        Err(Mistake::NotAReply) => as_turn,
        Err(mistake) => Err(mistake),
    }
}

/// Reads a guess and then its reply. Either may be several words, so each division is tried.
fn turn(entry: &Entry, rules: Rules) -> Result<Turn, Mistake> {
    let mut mistake = None;
    for (head, tail) in entry.divisions() {
        let Ok(reply) = tail.reply() else { continue };
        match head.code(rules) {
            Ok(guess) => return Ok(Turn { guess, reply }),
            Err(cause) if head.text().len() >= SHORTEST => mistake = mistake.or(Some(cause)),
            Err(_) => {}
        }
    }
    Err(mistake.unwrap_or(Mistake::NotAReply))
}

fn fix(rest: &Entry) -> Option<Action> {
    let (number, reply) = rest.divisions().next()?;
    Some(Action::Fix {
        number: number.text().parse().ok()?,
        reply: reply.reply().ok()?,
    })
}
