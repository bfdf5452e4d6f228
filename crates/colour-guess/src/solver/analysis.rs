//! Whole strategies: what one plays against many secrets, and the best that there is.

use std::iter;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::kernel::cost::{LOSS, MOST_SECRETS};
use super::kernel::{Packed, Pool, Table};
use super::on_all_cores;
use super::position::{Position, parts};
use super::search::{Breadth, Budget, Lookahead};
use crate::rules::{Code, Reply, Rules, Turn};

/// The table of replies takes a byte for each pair of codes, which is 100 MB for this many.
pub const MOST_CODES_TO_SOLVE: usize = MOST_SECRETS;

/// A tree holds a guess, and how play went on after each reply that did not end the game.
pub struct GameTree {
    guess: Code,
    branches: Vec<(Reply, GameTree)>,
}

impl GameTree {
    /// Lists the guesses made against one of the secrets that were played, the secret last.
    pub fn game(&self, secret: Code) -> impl Iterator<Item = Code> {
        iter::successors(Some(self), move |tree| {
            tree.branch(secret.reply_to(tree.guess))
        })
        .map(|tree| tree.guess)
    }

    fn branch(&self, reply: Reply) -> Option<&Self> {
        let (_, branch) = self.branches.iter().find(|branch| branch.0 == reply)?;
        Some(branch)
    }
}

/// Gives `None` if `choose` has no guess for some position. `found` counts up as games end, for
/// whoever shows progress.
pub fn play_all(
    rules: Rules,
    choose: impl Fn(&Position) -> Option<Code> + Sync,
    secrets: &[Code],
    found: &AtomicUsize,
) -> Option<GameTree> {
    let secrets: Vec<Packed> = secrets.iter().copied().map(Packed::new).collect();
    on_all_cores(|| play(&Position::start(rules), &choose, &secrets, found))
}

fn play(
    position: &Position,
    choose: &(impl Fn(&Position) -> Option<Code> + Sync),
    secrets: &[Packed],
    found: &AtomicUsize,
) -> Option<GameTree> {
    let guess = choose(position)?;
    let packed = Packed::new(guess);
    let wins = secrets.iter().filter(|&&secret| secret == packed).count();
    found.fetch_add(wins, Ordering::Relaxed);

    let play_on = |(reply, secrets): (Reply, Vec<Packed>)| {
        let next = position.then(Turn { guess, reply });
        Some((reply, play(&next, choose, &secrets, found)?))
    };
    let parts: Vec<_> = parts(secrets, packed).collect();
    let branches = parts.into_par_iter().with_max_len(1).map(play_on);
    Some(GameTree {
        guess,
        branches: branches.collect::<Option<_>>()?,
    })
}

/// Solves a game from nothing: gives the strategy that finds every secret within the tries, with
/// the fewest guesses in total. There may be none, or none that begins with `first`.
pub fn optimum(
    rules: Rules,
    first: Option<Code>,
    tries: usize,
    progress: &Progress,
) -> Option<GameTree> {
    // Every game has more than one secret.
    if tries < 2 {
        return None;
    }
    on_all_cores(|| solve(rules, first, tries, progress))
}

fn solve(rules: Rules, first: Option<Code>, tries: usize, progress: &Progress) -> Option<GameTree> {
    let start = Position::start(rules);
    let pool = Pool::new(start.fitting.clone());
    let table = Table::new(rules, &pool, &start.fitting);
    let lookahead = Lookahead::new(&table, Breadth::FullOnAllCores, &progress.budget);

    let openings = match first {
        Some(first) => vec![Packed::new(first)],
        None => lookahead.guesses_to_try(&start, tries).ok()?,
    };
    let mut best = None;
    let mut limit = LOSS;
    for opening in openings {
        if let Some(plan) = lookahead.plan_with(opening, &start, tries, limit).ok()? {
            best = Some(opening);
            limit = plan.cost;
            progress.total.store(limit as usize, Ordering::Relaxed);
        }
    }

    // The search remembers costs and no guesses, but with the costs known they are quickly found.
    let choose = |position: &Position| {
        let guess = match position.turns.len() {
            0 => best,
            made => lookahead.winning_guess(position, tries - made),
        };
        Some(guess?.unpack(rules))
    };
    play(&start, &choose, &start.fitting, &AtomicUsize::new(0))
}

/// Another thread can watch the search for an optimum through this.
pub struct Progress {
    budget: Budget,
    total: AtomicUsize,
}

impl Progress {
    pub fn new() -> Self {
        Self {
            budget: Budget::unlimited(),
            total: AtomicUsize::new(0),
        }
    }

    /// How many times a position has been searched.
    pub fn positions(&self) -> usize {
        self.budget.positions()
    }

    /// The fewest guesses in total that any strategy has needed so far.
    pub fn best_total(&self) -> Option<usize> {
        Some(self.total.load(Ordering::Relaxed)).filter(|&total| total > 0)
    }
}
