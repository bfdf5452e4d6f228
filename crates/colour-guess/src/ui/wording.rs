//! The sentences that tell what happened in a game, and their grammar.

use crate::rules::{Alphabet, Duplicate, Game, Status, Turn, USUAL_LENGTH};
use crate::session::{self, FinishedGame, MatchResult, Player, Session, Settings, points_for};

pub const PLAY_AGAIN: &str = "Play another game? (Y/N): ";
pub const ANOTHER_ROUND: &str = "Play another round? (Y/N): ";
pub const NO_COACHING: &str = "Hints and clues are off. A match has them only with --hints.";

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

/// Says why a game was lost, and what the secret was. A game that was won needs no such line.
pub fn loss(finished: &FinishedGame) -> Option<String> {
    let cause = match finished.game.status() {
        Status::OutOfTries => "Out of tries.",
        Status::Conceded => "You concede.",
        Status::Won | Status::Playing => return None,
    };
    Some(format!("{cause} The combination was {}.", finished.secret))
}

pub fn result(session: &Session, finished: &FinishedGame) -> String {
    let guesser = &finished.guesser.name;
    let was_won = finished.game.status() == Status::Won;
    if let Some(setter) = session.setter() {
        let points = counted(points_for(&finished.game), "point", "points");
        let scores = format!("{} scores {points}.", setter.name);
        return if was_won {
            format!("{guesser} breaks the code. {scores}")
        } else {
            scores
        };
    }
    let verb = if was_won { "wins!" } else { "loses." };
    format!(
        "{guesser} {verb} You now have {}.",
        tally(&finished.guesser)
    )
}

/// Tells all about the end of a game at once.
pub fn ending(session: &Session, finished: &FinishedGame) -> String {
    let result = result(session, finished);
    match loss(finished) {
        Some(loss) => format!("{loss}\n{result}"),
        None => result,
    }
}

pub fn setter(session: &Session) -> &str {
    session.setter().map_or("Player 1", |setter| &setter.name)
}

pub fn score(session: &Session) -> String {
    let scores: Vec<String> = session
        .players()
        .iter()
        .map(|player| format!("{} {}", player.name, player.score()))
        .collect();
    format!("Score: {}", scores.join(", "))
}

pub fn match_result(session: &Session) -> String {
    let result = match session::match_result(session.players()) {
        MatchResult::NoWholeRound => {
            return "The match ends without a result, since no round was finished.".to_owned();
        }
        MatchResult::Drawn { points } => format!("The match is drawn, {points} to {points}."),
        MatchResult::Won {
            winner,
            points,
            against,
        } => format!("{winner} wins the match, {points} to {against}."),
    };
    if session.is_mid_round() {
        format!("The unfinished round does not count.\n{result}")
    } else {
        result
    }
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
