//! The sentences of a match.

use super::grammar::counted;
use crate::rules::Ending;
use crate::session::rounds::{self, MatchResult, points_for};
use crate::session::{FinishedGame, Player, Session};

pub const NO_COACHING: &str = "Hints and clues are off. A match has them only with --hints.";

pub fn points_scored(setter: &Player, finished: &FinishedGame) -> String {
    let setter = &setter.name;
    let guesser = &finished.guesser.name;
    let points = counted(points_for(&finished.game), "point", "points");
    if finished.ending == Ending::Won {
        format!("{guesser} breaks the code. {setter} scores {points}.")
    } else {
        format!("{setter} scores {points}.")
    }
}

pub fn score(session: &Session) -> String {
    let scores: Vec<String> = session
        .players()
        .iter()
        .map(|player| format!("{} {}", player.name, rounds::score(player)))
        .collect();
    format!("Score: {}", scores.join(", "))
}

pub fn match_result(session: &Session) -> String {
    let result = match rounds::match_result(session.players()) {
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
    if rounds::is_mid_round(session.players()) {
        format!("The unfinished round does not count.\n{result}")
    } else {
        result
    }
}
