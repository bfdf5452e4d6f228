//! Solves a whole game from nothing, on all cores.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::budget::Budget;
use super::lookahead::{Breadth, Lookahead};
use super::sure_guess;
use crate::rules::{Code, Rules};
use crate::solver::Position;
use crate::solver::kernel::cost::{LOSS, MOST_SECRETS};
use crate::solver::kernel::{Packed, Pool, Table};

/// The table of replies takes a byte for each pair of codes, which is 100 MB for this many.
pub const MOST_CODES_TO_SOLVE: usize = MOST_SECRETS;

/// A strategy that finds every secret within the tries, with the fewest guesses in total.
/// It holds the guess for each run of replies.
pub struct Optimum(HashMap<Vec<usize>, Code>);

/// Another thread can watch the search through this.
pub struct Progress {
    budget: Budget,
    total: AtomicUsize,
}

impl Optimum {
    /// Gives `None` if no strategy that begins with `first` always wins within the tries.
    pub fn search(
        rules: Rules,
        first: Option<Code>,
        tries: usize,
        progress: &Progress,
    ) -> Option<Self> {
        let start = Position::start(rules);
        // Every game has more than one secret.
        if tries < 2 {
            return None;
        }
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
        Self::following(&lookahead, &start, best?, tries)
    }

    /// The best strategy from `position` on that begins with `guess`, if it is sure to win.
    pub(in crate::solver) fn following(
        lookahead: &Lookahead<'_>,
        position: &Position,
        guess: Packed,
        tries: usize,
    ) -> Option<Self> {
        let mut optimum = Self(HashMap::new());
        optimum.record(lookahead, position, guess, tries)?;
        Some(optimum)
    }

    /// The most guesses that a game takes, counted from its very start.
    pub(in crate::solver) fn longest_game(&self) -> usize {
        self.0.keys().map(Vec::len).max().unwrap_or(0) + 1
    }

    /// Gives `None` in a position that this strategy never reaches.
    pub fn choose(&self, position: &Position) -> Option<Code> {
        self.0.get(&replies(position)).copied()
    }

    /// The memory holds costs and no guesses, but with the costs known they are quickly found. They
    /// are the same however the cores shared the work, since `plan` takes the first of equals.
    fn record(
        &mut self,
        lookahead: &Lookahead<'_>,
        position: &Position,
        guess: Packed,
        tries: usize,
    ) -> Option<()> {
        self.0
            .insert(replies(position), guess.unpack(position.rules));
        for next in position.after_each_reply(guess) {
            let guess = match sure_guess(&next.fitting) {
                Some(guess) => guess,
                None => lookahead.plan(&next, tries - 1, LOSS).ok()??.guess,
            };
            self.record(lookahead, &next, guess, tries - 1)?;
        }
        Some(())
    }
}

fn replies(position: &Position) -> Vec<usize> {
    position
        .turns
        .iter()
        .map(|turn| turn.reply.index())
        .collect()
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
