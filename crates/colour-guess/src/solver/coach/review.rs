//! Goes over a game: how good each guess was, and how kind each reply.
//!
//! Skill and luck are kept apart. A guess is judged on what was known when it was made, over all
//! the combinations that fitted then, so its verdict never depends on what the secret was.

use rayon::prelude::*;

use super::advice::Solver;
use super::verdict::Verdict;
use crate::rules::{Code, Game, Keeper, Reply, Turn};
use crate::solver::{Adversary, Position, Strategy, on_all_cores};

/// The opponent is whoever gave the replies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Secret(Code),
    /// The [`Adversary`] leaves nothing to luck.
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

impl Review {
    /// Sums the expected guesses that were lost against perfect play.
    pub fn total_cost(&self) -> f64 {
        self.verdicts.iter().map(|verdict| verdict.cost).sum()
    }

    pub fn is_exact(&self) -> bool {
        self.verdicts.iter().all(|verdict| verdict.is_exact)
    }
}

pub fn review(game: &Game, opponent: Opponent) -> Review {
    let solver = Solver::new(game.rules, Strategy::Best);
    let start = Position::start(game.rules);
    let (verdicts, solver_game) = on_all_cores(|| {
        rayon::join(
            || judge_guesses(&solver, game, &start, opponent),
            || match opponent {
                Opponent::Secret(secret) => play_against(secret, &solver, game, &start),
                Opponent::Evil => play_against(Adversary::new(game.rules), &solver, game, &start),
                Opponent::Unknown => None,
            },
        )
    });
    Review {
        verdicts,
        opponent,
        solver_game,
    }
}

fn judge_guesses(
    solver: &Solver,
    game: &Game,
    start: &Position,
    opponent: Opponent,
) -> Vec<Verdict> {
    let mut later: Vec<Position> = Vec::new();
    for &turn in game.turns() {
        later.push(later.last().unwrap_or(start).then(turn));
        if turn.reply == Reply::win(game.rules.length()) {
            break;
        }
    }
    let judge = |index: usize| {
        let position = if index == 0 { start } else { &later[index - 1] };
        let mut verdict = Verdict::new(solver, position, game.turns()[index], game.tries - index)?;
        if opponent == Opponent::Evil {
            verdict.luck = None;
        }
        Some(verdict)
    };
    (0..later.len())
        .into_par_iter()
        .with_max_len(1)
        .filter_map(judge)
        .collect()
}

/// The solver takes its own hints, and plays on if it runs out of tries.
fn play_against(
    mut keeper: impl Keeper,
    solver: &Solver,
    game: &Game,
    start: &Position,
) -> Option<Vec<Code>> {
    let mut guesses = Vec::new();
    let mut reached = None;
    loop {
        let position = reached.as_ref().unwrap_or(start);
        let guess = match game.tries.saturating_sub(guesses.len()) {
            0 => solver.choose(position)?,
            tries_left => solver.advise(position, tries_left)?.guess,
        };
        guesses.push(guess);
        let reply = keeper.answer(guess);
        if reply == Reply::win(game.rules.length()) {
            return Some(guesses);
        }
        reached = Some(position.then(Turn { guess, reply }));
    }
}
