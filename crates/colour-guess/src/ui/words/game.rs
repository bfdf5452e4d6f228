//! The sentences of the specified game, apart from its prompts.

use super::grammar::{article, counted};
use super::rounds;
use crate::rules::{Duplicate, Ending, Game, Reply, Turn};
use crate::session::{FinishedGame, Player};

pub fn announcement(game: &Game) -> String {
    let length = game.rules.length();
    let a = article(length);
    match game.tries() {
        1 => format!("You have 1 try for {a} {length} colour combination."),
        tries => format!("You have {tries} tries for {a} {length} colour combination."),
    }
}

pub fn no_win(turn: Turn) -> String {
    let Reply { black, white } = turn.reply;
    format!("No win yet, you get {black} Black and {white} White")
}

pub fn repeated(duplicate: &Duplicate) -> String {
    let Turn { guess, reply } = duplicate.turn;
    let number = duplicate.number;
    format!("Not counted: you already tried {guess} as guess {number}, and got {reply}.")
}

/// Tells all about the end of a game at once.
pub fn ending(finished: &FinishedGame) -> String {
    let result = result(finished);
    match loss(finished) {
        Some(loss) => format!("{loss}\n{result}"),
        None => result,
    }
}

pub fn loss(finished: &FinishedGame) -> Option<String> {
    let secret = finished.secret;
    match finished.ending {
        Ending::OutOfTries => Some(format!("Out of tries. The combination was {secret}.")),
        Ending::Conceded => Some(format!("You concede. The combination was {secret}.")),
        Ending::Won => None,
    }
}

pub fn result(finished: &FinishedGame) -> String {
    if let Some(setter) = &finished.setter {
        return rounds::points_scored(setter, finished);
    }
    let name = &finished.guesser.name;
    let tally = tally(&finished.guesser);
    if finished.ending == Ending::Won {
        format!("{name} wins! You now have {tally}.")
    } else {
        format!("{name} loses. You now have {tally}.")
    }
}

pub fn tally(player: &Player) -> String {
    let wins = counted(player.wins, "win", "wins");
    let losses = counted(player.losses, "loss", "losses");
    format!("{wins} and {losses}")
}
