//! Goes over a game: how good each guess was, and what another would have been worth.
//!
//! Skill and luck are kept apart. A guess is judged on what was known when it was made, over all
//! the combinations that fitted then, so its verdict never depends on what the secret was.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::advice::Solver;
use super::rating::{Loss, Rating};
use super::verdict::Verdict;
use crate::rules::{Code, Game, Reply, Turn};
use crate::solver::{Position, Strategy, on_all_cores};

/// The opponent is whoever gave the replies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Secret(Code),
    /// The adversary of `--evil` leaves nothing to luck.
    Evil,
    /// The secret has not been told.
    Unknown,
}

/// This counts how often a player asked the coach during a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HelpUsed {
    pub hints: usize,
    pub clues: usize,
    /// `left` lists the combinations that fit.
    pub lists: usize,
}

#[derive(Debug)]
pub struct Review {
    /// There is one for each guess. They end early if the replies contradict each other.
    pub verdicts: Vec<Verdict>,
    pub opponent: Opponent,
    /// The solver makes these guesses against the same opponent, if that is known.
    pub solver_game: Option<Vec<Code>>,
}

/// Another guess in the place of one that was played.
#[derive(Debug)]
pub struct Attempt {
    pub index: usize,
    pub verdict: Verdict,
    pub original: Verdict,
}

pub fn review(game: &Game, opponent: Opponent) -> Review {
    let solver = Solver::new(game.rules, Strategy::Best);
    let judge = || judge_guesses(&solver, game, opponent);
    let play = || play_against(opponent, &solver, game);
    let (verdicts, solver_game) = on_all_cores(|| rayon::join(judge, play));
    Review {
        verdicts,
        opponent,
        solver_game,
    }
}

/// Judges `guess` as if it had been played in place of the guess with this index. There is no
/// attempt if there was no such guess, or if it is not known what the opponent would have replied.
pub fn attempt(game: &Game, opponent: Opponent, index: usize, guess: Code) -> Option<Attempt> {
    let played = *game.turns().get(index)?;
    let position = Position::after(game.rules, &game.turns()[..index]);
    let reply = opponent.reply(&position, guess)?;
    let solver = Solver::new(game.rules, Strategy::Best);
    let judge = |turn| Verdict::new(&solver, &position, turn, game.tries() - index);
    on_all_cores(|| {
        Some(Attempt {
            index,
            verdict: judge(Turn { guess, reply })?,
            original: judge(played)?,
        })
    })
}

/// Each position is dropped as soon as its guess is judged, since one can take megabytes.
fn judge_guesses(solver: &Solver, game: &Game, opponent: Opponent) -> Vec<Verdict> {
    let mut next = Some(Position::start(game.rules));
    let positions = game.turns().iter().map_while(|&turn| {
        let position = next.take()?;
        next = (turn.reply != Reply::win(game.rules.length())).then(|| position.then(turn));
        Some((position, turn))
    });
    let judge = |(position, turn): (Position, Turn)| {
        let tries_left = game.tries() - position.turns.len();
        let mut verdict = Verdict::new(solver, &position, turn, tries_left)?;
        if opponent == Opponent::Evil {
            verdict.luck = None;
        }
        Some(verdict)
    };
    let mut verdicts: Vec<Verdict> = positions.par_bridge().filter_map(judge).collect();
    verdicts.sort_by_key(|verdict| Reverse(verdict.tries_left));
    verdicts
}

/// The solver takes its own hints, and plays on if it runs out of tries.
fn play_against(opponent: Opponent, solver: &Solver, game: &Game) -> Option<Vec<Code>> {
    if opponent == Opponent::Unknown {
        return None;
    }
    let mut guesses = Vec::new();
    let mut position = Position::start(game.rules);
    loop {
        let guess = match game.tries().saturating_sub(guesses.len()) {
            0 => solver.choose(&position)?,
            tries_left => solver.advise(&position, tries_left)?.guess,
        };
        guesses.push(guess);
        let reply = opponent.reply(&position, guess)?;
        if reply == Reply::win(game.rules.length()) {
            return Some(guesses);
        }
        position = position.then(Turn { guess, reply });
    }
}

impl Review {
    /// Sums the expected guesses that were lost against perfect play.
    pub fn total_cost(&self) -> f64 {
        self.losses().map(|loss| loss.cost).sum()
    }

    pub fn is_exact(&self) -> bool {
        self.losses().all(|loss| loss.is_exact)
    }

    /// Gives the index of the worst of the wanted guesses. Of equals it takes the first.
    pub fn worst(&self, is_wanted: impl Fn(&Verdict) -> bool) -> Option<usize> {
        let verdicts = &self.verdicts;
        let wanted = (0..verdicts.len()).filter(|&index| is_wanted(&verdicts[index]));
        wanted.reduce(|worst, next| {
            let is_worse = verdicts[next].is_worse_than(&verdicts[worst]);
            if is_worse { next } else { worst }
        })
    }

    pub fn lowered_the_chance(&self) -> bool {
        self.losses().any(|loss| loss.chance > 0.0)
    }

    fn losses(&self) -> impl Iterator<Item = Loss> {
        self.verdicts.iter().map(|verdict| verdict.played.loss)
    }
}

impl Attempt {
    /// Tells whether there is no better guess left to find.
    pub fn is_best(&self) -> bool {
        self.verdict.rating == Rating::Best
    }
}

impl Opponent {
    fn reply(self, position: &Position, guess: Code) -> Option<Reply> {
        match self {
            Self::Secret(secret) => Some(secret.reply_to(guess)),
            Self::Evil => Some(position.worst_reply(guess)),
            Self::Unknown => None,
        }
    }
}
