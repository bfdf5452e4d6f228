//! What comes of playing: a finished game to look back on, the tally, a match's result, and averages.

use std::cell::OnceCell;
use std::cmp::Ordering;

use crate::puzzle::Puzzle;
use crate::rules::{Code, Game, Status};
use crate::solver::{self, Attempt, HelpUsed, Opponent, Review};

/// It cannot reach the session, so looking back on it never changes the tally.
#[derive(Debug)]
pub struct FinishedGame {
    pub game: Game,
    pub secret: Code,
    /// The tally includes this game.
    pub guesser: Player,
    /// This seed gives the same game again.
    pub seed: Option<u64>,
    pub opponent: Opponent,
    pub help: HelpUsed,
    /// If the game was a puzzle, its guesses were answers, and a review of them means nothing.
    pub puzzle: Option<Puzzle>,
    /// The guesses, counted from 0, that were what a hint had just said.
    pub(super) copied_hints: Vec<usize>,
    pub(super) review: OnceCell<Review>,
}

impl FinishedGame {
    /// The first call works the review out, which can take seconds in a large game.
    pub fn review(&self) -> &Review {
        let review = || solver::review(&self.game, self.opponent).marking_hints(&self.copied_hints);
        self.review.get_or_init(review)
    }

    /// Prices `guess` in place of the one that was made.
    pub fn retry(&self, index: usize, guess: Code) -> Option<Attempt> {
        solver::attempt(&self.game, self.opponent, index, guess)
    }
}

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
        _ => game.tries() + 1,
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

/// How each guesser has done over a run of games.
#[derive(Default)]
pub struct Averages {
    pub guessers: Vec<Totals>,
}

pub struct Totals {
    pub name: String,
    pub games: usize,
    guesses: usize,
    cost: f64,
    pub is_exact: bool,
}

impl Averages {
    /// A puzzle, or a game that was conceded before its first guess, has no guesses to average.
    pub fn add(&mut self, finished: &FinishedGame) {
        if finished.puzzle.is_some() || finished.game.turns().is_empty() {
            return;
        }
        let totals = self.totals_of(&finished.guesser.name);
        totals.games += 1;
        totals.guesses += finished.game.turns().len();
        totals.cost += finished.review().total_cost();
        totals.is_exact &= finished.review().is_exact();
    }

    fn totals_of(&mut self, name: &str) -> &mut Totals {
        let known = self.guessers.iter().position(|totals| totals.name == name);
        let index = known.unwrap_or(self.guessers.len());
        if known.is_none() {
            self.guessers.push(Totals {
                name: name.to_owned(),
                games: 0,
                guesses: 0,
                cost: 0.0,
                is_exact: true,
            });
        }
        &mut self.guessers[index]
    }
}

impl Totals {
    pub fn average_guesses(&self) -> f64 {
        self.guesses as f64 / self.games as f64
    }

    pub fn average_cost(&self) -> f64 {
        self.cost / self.games as f64
    }
}
