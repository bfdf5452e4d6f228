//! Whole strategies: what one plays against many secrets, and the best that there is.

use std::iter;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering};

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
    progress.openings.store(openings.len(), Ordering::Relaxed);

    // The search may take hours to finish with one opening, so a quick plan gives a total meanwhile.
    let likeliest = *openings.first()?;
    let plan_quickly = || {
        let quick = Lookahead::new(&table, Breadth::Narrow(1), &progress.budget);
        if let Ok(Some(plan)) = quick.plan_with(likeliest, &start, tries, LOSS, |_| ()) {
            progress.best_total.fetch_min(plan.cost, Ordering::Relaxed);
        }
    };
    let mut best = None;
    let search = || {
        let mut limit = LOSS;
        let watch = |floor| progress.floor.store(floor, Ordering::Relaxed);
        for (index, opening) in openings.into_iter().enumerate() {
            progress.openings_done.store(index, Ordering::Relaxed);
            if let Ok(Some(plan)) = lookahead.plan_with(opening, &start, tries, limit, watch) {
                best = Some(opening);
                limit = plan.cost;
                progress.best_total.fetch_min(limit, Ordering::Relaxed);
            }
        }
    };
    rayon::join(plan_quickly, search);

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
    openings: AtomicUsize,
    openings_done: AtomicUsize,
    floor: AtomicU32,
    best_total: AtomicU32,
}

impl Progress {
    pub fn new() -> Self {
        Self {
            budget: Budget::unlimited(),
            openings: AtomicUsize::new(1),
            openings_done: AtomicUsize::new(0),
            floor: AtomicU32::new(0),
            best_total: AtomicU32::new(LOSS),
        }
    }

    /// The number of the opening in hand, from 1, and how many there are to try.
    pub fn opening(&self) -> (usize, usize) {
        let done = self.openings_done.load(Ordering::Relaxed);
        (done + 1, self.openings.load(Ordering::Relaxed))
    }

    /// The opening in hand is proved to need this total at least. It rises until it meets the best.
    pub fn floor(&self) -> usize {
        self.floor.load(Ordering::Relaxed) as usize
    }

    /// The least total of any strategy so far.
    pub fn best_total(&self) -> Option<usize> {
        let total = self.best_total.load(Ordering::Relaxed);
        (total < LOSS).then_some(total as usize)
    }

    /// How many times a position has been searched.
    pub fn positions(&self) -> usize {
        self.budget.positions()
    }
}

#[test]
fn progress_ends_at_the_last_opening_and_the_published_total() {
    let progress = Progress::new();
    assert_eq!(progress.best_total(), None);
    let rules = crate::testing::rules(3, 8, true);
    optimum(rules, None, super::ANY_TRIES, &progress).unwrap();
    // An opening of three pegs has one, two or three colours.
    assert_eq!(progress.opening(), (3, 3));
    assert_eq!(progress.best_total(), Some(2359));
    assert!((2 * rules.code_count()..2359).contains(&progress.floor()));
}
