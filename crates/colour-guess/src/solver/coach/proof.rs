//! Proves which guess is the best, by the cheapest argument that will do.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::Solver;
use crate::solver::Position;
use crate::solver::kernel::Packed;
use crate::solver::kernel::cost::{Cost, LOSS};
use crate::solver::search::{
    ANY_TRIES, Breadth, Budget, Lookahead, MOST_CODES_TO_LOOK_AHEAD, Optimum, Plan, sure_guess,
};

const WORK_FOR_A_PROOF: usize = 40_000_000;
/// Games up to this size are played perfectly, whatever work that takes.
const PERFECT_UP_TO_LENGTH: usize = 4;
const PERFECT_UP_TO_CODES: usize = 4096;
/// Even in those games, the work is limited where no win is sure and more secrets than this fit.
const MOST_SECRETS_FOR_THE_BEST_CHANCE: usize = 100;
/// In those games the quickest plan seldom needs more tries than this.
const AMPLE_TRIES: usize = 6;

/// A guess that is proved to be the best, and what best play comes to.
#[derive(Clone, Copy)]
pub(super) struct Proof {
    pub guess: Packed,
    pub wins: usize,
    /// The guesses made, summed over the secrets.
    pub total: usize,
}

/// A review asks about the same secrets again and again, and from several threads at once. This
/// keeps the answer for each set of secrets and number of tries, so that only one thread finds it.
#[derive(Default)]
pub(super) struct SureWins(Mutex<HashMap<(Vec<Packed>, usize), Answer>>);

type Answer = Arc<OnceLock<Option<SureWin>>>;

#[derive(Clone, Copy)]
struct SureWin {
    plan: Plan,
    tries_needed: usize,
}

impl Solver {
    /// Gives `None` if a proof would take too much work. Some secret must fit.
    pub(super) fn prove(&self, position: &Position, tries: usize) -> Option<Proof> {
        let secrets = &position.fitting;
        if tries <= 1 {
            return Some(Proof {
                guess: secrets[0],
                wins: tries,
                total: tries * secrets.len(),
            });
        }
        if let Some(guess) = sure_guess(secrets) {
            return Some(Proof::with_two_tries(position, guess));
        }
        if tries == 2 {
            let prove = || Proof::with_two_tries(position, self.one_step.most_parts(position));
            return (self.rules.code_count() <= MOST_CODES_TO_LOOK_AHEAD).then(prove);
        }
        let plan = match self.book.plan(position, tries) {
            Some(plan) if self.book.is_proved() => plan,
            Some(_) => return None,
            None if self.plays_perfectly() => self.search_to_the_end(position, tries)?,
            None => self.search_within_budget(position, tries)?,
        };
        Some(Proof {
            guess: plan.guess,
            wins: secrets.len() - (plan.cost / LOSS) as usize,
            total: (plan.cost % LOSS) as usize,
        })
    }

    pub(super) fn plays_perfectly(&self) -> bool {
        self.rules.length() <= PERFECT_UP_TO_LENGTH
            && self.rules.code_count() <= PERFECT_UP_TO_CODES
    }

    fn search_within_budget(&self, position: &Position, tries: usize) -> Option<Plan> {
        let table = self.table(position)?;
        let budget = Budget::of(WORK_FOR_A_PROOF);
        let lookahead = Lookahead::new(&table, Breadth::Full, &budget);
        // A sure win is far quicker to look for, since one lost secret rules a guess out.
        if let Some(plan) = lookahead.plan(position, tries, LOSS).ok()? {
            return Some(plan);
        }
        lookahead.plan(position, tries, Cost::MAX).ok()?
    }

    fn search_to_the_end(&self, position: &Position, tries: usize) -> Option<Plan> {
        if tries >= AMPLE_TRIES {
            let quickest = self.sure_win(position, ANY_TRIES)?;
            if quickest.tries_needed <= tries {
                return Some(quickest.plan);
            }
        }
        if let Some(sure_win) = self.sure_win(position, tries) {
            return Some(sure_win.plan);
        }
        let budget = if position.count() <= MOST_SECRETS_FOR_THE_BEST_CHANCE {
            Budget::unlimited()
        } else {
            Budget::of(WORK_FOR_A_PROOF)
        };
        let table = self.table(position)?;
        let lookahead = Lookahead::new(&table, Breadth::Full, &budget);
        lookahead.plan(position, tries, Cost::MAX).ok()?
    }

    /// The sure win with the least total, if there is any.
    fn sure_win(&self, position: &Position, tries: usize) -> Option<SureWin> {
        if self.book.rules_out_a_sure_win(position, tries) {
            return None;
        }
        *self.sure_wins.answer(position, tries).get_or_init(|| {
            let table = self.table(position)?;
            let budget = Budget::unlimited();
            let lookahead = Lookahead::new(&table, Breadth::Full, &budget);
            let plan = lookahead.plan(position, tries, LOSS).ok()??;
            let strategy = Optimum::following(&lookahead, position, plan.guess, tries)?;
            let tries_needed = strategy.longest_game() - position.turns.len();
            Some(SureWin { plan, tries_needed })
        })
    }
}

impl SureWins {
    fn answer(&self, position: &Position, tries: usize) -> Answer {
        let mut answers = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let answer = answers.entry((position.fitting.clone(), tries));
        Arc::clone(answer.or_default())
    }
}

impl Proof {
    /// The guess is followed by one more, which finds one secret in each part.
    fn with_two_tries(position: &Position, guess: Packed) -> Self {
        let might_win = position.fits(guess);
        Self {
            guess,
            wins: position.count_parts(guess),
            total: 2 * position.count() - usize::from(might_win),
        }
    }
}
