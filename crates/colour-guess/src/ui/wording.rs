//! The sentences that tell what happened in a game, and their grammar.

use crate::rules::{Alphabet, Code, Duplicate, Game, Status, Turn, USUAL_LENGTH};
use crate::session::{FinishedGame, Player, Settings};

pub const PLAY_AGAIN: &str = "Play another game? (Y/N): ";

/// The sentence lacks its subject, which is "You" or "I".
pub fn announcement(game: &Game) -> String {
    let tries = counted(game.tries, "try", "tries");
    let length = game.rules.length();
    let article = if length == 8 { "an" } else { "a" };
    format!("have {tries} for {article} {length} colour combination.")
}

pub fn no_win(turn: Turn) -> String {
    format!("No win yet, you get {}", turn.reply)
}

pub fn repeated(duplicate: &Duplicate) -> String {
    let Turn { guess, reply } = duplicate.turn;
    let number = duplicate.number;
    format!("Not counted: you already tried {guess} as guess {number}, and got {reply}.")
}

pub fn hint(guess: Code, fitting: usize) -> String {
    format!("Hint: try {guess} ({})", combinations(fitting))
}

/// Says why a game was lost, and what the secret was. A game that was won needs no such line.
pub fn loss(finished: &FinishedGame) -> Option<String> {
    let cause = match finished.game.status() {
        Status::OutOfTries => "Out of tries.",
        Status::Conceded => "You concede.",
        Status::Won | Status::Playing => return None,
    };
    Some(format!("{cause} The combination was {}.", finished.secret))
}

pub fn result(finished: &FinishedGame) -> String {
    let guesser = &finished.guesser;
    let verb = match finished.game.status() {
        Status::Won => "wins!",
        _ => "loses.",
    };
    format!("{} {verb} You now have {}.", guesser.name, tally(guesser))
}

pub fn tally(player: &Player) -> String {
    let wins = counted(player.wins, "win", "wins");
    let losses = counted(player.losses, "loss", "losses");
    format!("{wins} and {losses}")
}

/// Gives the command that plays the game with this seed. If it does not fit beside its sentence,
/// it goes below, and is broken only as a shell allows, so that it can still be copied.
pub fn invitation(settings: Settings, seed: u64, columns: usize) -> String {
    let sentence = "A friend can play this game with:";
    let start = format!("cg --solo --seed {seed}");
    let flags = rule_flags(settings);
    let command = format!("{start}{flags}");
    if sentence.len() + 1 + command.len() <= columns {
        format!("{sentence} {command}")
    } else if command.len() <= columns || flags.is_empty() {
        format!("{sentence}\n{command}")
    } else {
        format!("{sentence}\n{start} \\\n{flags}")
    }
}

/// Each flag follows a space. Flags at their defaults are left out.
fn rule_flags(settings: Settings) -> String {
    let rules = settings.rules;
    let alphabet = rules.alphabet();
    let mut flags = String::new();
    if rules.length() != USUAL_LENGTH {
        flags += &format!(" --length {}", rules.length());
    }
    if alphabet.has_own_symbols() {
        flags += &format!(" --symbols {alphabet}");
    } else if alphabet != Alphabet::STANDARD {
        flags += &format!(" --palette {}", alphabet.len());
    }
    if !rules.repeats() {
        flags += " --no-repeats";
    }
    if let Some(tries) = settings.tries {
        flags += &format!(" --tries {tries}");
    }
    flags
}

pub fn combinations(count: usize) -> String {
    counted(count, "combination still fits", "combinations still fit")
}

/// Puts a number before the right form of its noun, as in `1 loss` and `2 losses`.
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
