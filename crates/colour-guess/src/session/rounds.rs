//! The scoring of a match. In each round both players set a secret and guess one.

use std::cmp::Ordering;

use super::Player;
use crate::rules::{Ending, Game};

/// Only the whole rounds of a match count. Half a round would favour whoever set first.
#[derive(Debug, PartialEq, Eq)]
pub enum MatchResult<'a> {
    NoWholeRound,
    Drawn {
        points: usize,
    },
    Won {
        winner: &'a str,
        points: usize,
        against: usize,
    },
}

/// The setter scores a point a guess, or one more than the tries if the code was not broken.
pub fn points_for(game: &Game) -> usize {
    if game.ending() == Some(Ending::Won) {
        game.turns().len()
    } else {
        game.tries() + 1
    }
}

pub fn score(player: &Player) -> usize {
    player.points.iter().sum()
}

pub fn match_result(players: &[Player]) -> MatchResult<'_> {
    let [first, second] = players else {
        return MatchResult::NoWholeRound;
    };
    let rounds = second.points.len();
    if rounds == 0 {
        return MatchResult::NoWholeRound;
    }
    let firsts: usize = first.points.iter().take(rounds).sum();
    let seconds = score(second);
    let winner = match firsts.cmp(&seconds) {
        Ordering::Equal => return MatchResult::Drawn { points: firsts },
        Ordering::Greater => first,
        Ordering::Less => second,
    };
    MatchResult::Won {
        winner: &winner.name,
        points: firsts.max(seconds),
        against: firsts.min(seconds),
    }
}

/// Tells whether one player has set more secrets than the other.
pub fn is_mid_round(players: &[Player]) -> bool {
    matches!(players, [first, second] if first.points.len() > second.points.len())
}
