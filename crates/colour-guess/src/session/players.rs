//! The people at the table, and what each of them has scored.

use std::cmp::Ordering;

use crate::rules::{Game, Status};

#[derive(Clone, Debug)]
pub struct Player {
    pub name: String,
    pub wins: usize,
    pub losses: usize,
    /// In a match, each secret that this player set has earned one of these.
    pub points: Vec<usize>,
}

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

impl Player {
    pub(super) fn new(name: String) -> Self {
        Self {
            name,
            wins: 0,
            losses: 0,
            points: Vec::new(),
        }
    }

    pub fn score(&self) -> usize {
        self.points.iter().sum()
    }
}

/// The setter scores a point a guess, or one more than the tries if the code was not broken.
pub fn points_for(game: &Game) -> usize {
    match game.status() {
        Status::Won => game.turns().len(),
        _ => game.tries + 1,
    }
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
    let seconds = second.score();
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
