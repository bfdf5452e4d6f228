//! Chooses the next guess: first for the best chance in the tries left, then for the fewest guesses.
//!
//! It first tries for a proof, by the cheapest argument that will do. Failing that, its advice
//! comes from a narrow search within counted work, or at last from a look one step ahead.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rayon::prelude::*;

use crate::rules::{Code, Game, Rules};
use crate::solver::book::Book;
use crate::solver::kernel::cost::{Cost, LOSS};
use crate::solver::kernel::{Packed, Table};
use crate::solver::search::{
    ANY_TRIES, Breadth, Budget, Lookahead, MOST_CODES_TO_LOOK_AHEAD, OneStep, OutOfWork, Plan,
    Strategy, sure_guess,
};
use crate::solver::{Grouping, Position};

/// A search first needs a table of replies, with a byte for each pair of a secret and a guess.
/// With more pairs than this it would only run out of work, unless it is allowed all that it takes.
const MOST_PAIRS: usize = 8_000_000;
/// Where there is no proof, narrow searches of these widths share this much work.
const WORK_FOR_NARROW_SEARCHES: usize = 60_000_000;
const WIDTHS: [usize; 4] = [1, 3, 9, 27];

const WORK_FOR_A_PROOF: usize = 40_000_000;
/// Games up to this size are played perfectly, whatever work that takes.
const PERFECT_UP_TO_LENGTH: usize = 4;
const PERFECT_UP_TO_CODES: usize = 4096;
/// Even in those games, the work is limited where no win is sure and more secrets than this fit.
const MOST_SECRETS_FOR_THE_BEST_CHANCE: usize = 100;

#[derive(Clone, Copy, Debug)]
pub struct Advice {
    pub guess: Code,
    /// Whether it is certain that no guess does better in the tries that are left.
    pub proved: bool,
    /// How many of the fitting combinations are found within those tries, where that is known.
    pub wins: Option<usize>,
    /// The guesses that are made in those tries, summed over the combinations, where that is known.
    pub total: Option<usize>,
}

pub struct Solver {
    rules: Rules,
    strategy: Strategy,
    one_step: OneStep,
    book: Book,
    sure_wins: SureWins,
}

impl Solver {
    pub fn new(rules: Rules, strategy: Strategy) -> Self {
        Self {
            rules,
            strategy,
            one_step: OneStep::new(rules, strategy),
            book: Book::open(rules),
            sure_wins: SureWins::default(),
        }
    }

    /// The next guess with no limit on tries, or `None` if the replies contradict each other.
    pub fn choose(&self, position: &Position) -> Option<Code> {
        if self.strategy == Strategy::Best {
            return Some(self.advise(position, ANY_TRIES)?.guess);
        }
        (position.count() > 0).then(|| self.one_step.best(position).unpack(self.rules))
    }

    /// Gives `None` if the replies contradict each other.
    pub fn advise(&self, position: &Position, tries_left: usize) -> Option<Advice> {
        if position.count() == 0 {
            return None;
        }
        let unproved = |guess: Packed, wins| Advice {
            guess: guess.unpack(self.rules),
            proved: false,
            wins,
            total: None,
        };
        let played_out = |proof: Proof, proved| Advice {
            proved,
            total: Some(proof.total),
            ..unproved(proof.guess, Some(proof.wins))
        };
        if let Some(proof) = self.prove(position, tries_left) {
            return Some(played_out(proof, true));
        }
        if tries_left == 2 {
            let guess = self.one_step.most_parts(position);
            return Some(played_out(Proof::with_two_tries(position, guess), false));
        }
        if let Some(plan) = self.book.plan(position, tries_left) {
            return Some(unproved(plan.guess, Some(position.count())));
        }
        if let Some(plan) = self.search_narrowly(position, tries_left) {
            let wins = (plan.cost < LOSS).then_some(position.count());
            return Some(unproved(plan.guess, wins));
        }
        Some(unproved(self.one_step.best(position), None))
    }

    /// Tries ever more guesses in each position, while the work lasts.
    fn search_narrowly(&self, position: &Position, tries: usize) -> Option<Plan> {
        let table = self.table(position)?;
        let budget = Budget::of(WORK_FOR_NARROW_SEARCHES);
        let mut best: Option<Plan> = None;
        for width in WIDTHS {
            let limit = best.map_or(Cost::MAX, |plan| plan.cost);
            let lookahead = Lookahead::new(&table, Breadth::Narrow(width), &budget);
            match lookahead.plan(position, tries, limit) {
                Ok(better) => best = better.or(best),
                Err(OutOfWork) => break,
            }
        }
        best
    }

    fn table(&self, position: &Position) -> Option<Table<'_>> {
        let codes = self.rules.code_count();
        let is_affordable = self.plays_perfectly()
            || (codes <= MOST_CODES_TO_LOOK_AHEAD && codes * position.count() <= MOST_PAIRS);
        is_affordable.then(|| Table::new(self.rules, self.one_step.pool(), &position.fitting))
    }

    /// Gives `None` if a proof would take too much work. Some secret must fit.
    fn prove(&self, position: &Position, tries: usize) -> Option<Proof> {
        let secrets = &position.fitting;
        if tries <= 1 {
            return Some(Proof::with_one_try(position, secrets[0]));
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

    /// What best play comes to when it has to begin with `guess`.
    pub(super) fn prove_with(
        &self,
        guess: Packed,
        position: &Position,
        tries: usize,
    ) -> Option<Proof> {
        match tries {
            ..=1 => return Some(Proof::with_one_try(position, guess)),
            2 => return Some(Proof::with_two_tries(position, guess)),
            _ => {}
        }
        let mut positions = position.after_each_reply(guess);
        // If a part is too hard, it is likely to be the largest, and the others need not be tried.
        positions.sort_by_key(|next| Reverse(next.count()));
        let parts: Vec<Proof> = (positions.par_iter().with_max_len(1))
            .map(|next| self.prove(next, tries - 1))
            .collect::<Option<_>>()?;
        let wins_later: usize = parts.iter().map(|part| part.wins).sum();
        let guesses_later: usize = parts.iter().map(|part| part.total).sum();
        Some(Proof {
            guess,
            wins: usize::from(position.fits(guess)) + wins_later,
            total: position.count() + guesses_later,
        })
    }

    fn plays_perfectly(&self) -> bool {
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
        if let Some(sure_win) = self.sure_win(position, tries) {
            return Some(sure_win);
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
    fn sure_win(&self, position: &Position, tries: usize) -> Option<Plan> {
        if self.book.rules_out_a_sure_win(position, tries) {
            return None;
        }
        *self.sure_wins.answer(position, tries).get_or_init(|| {
            let table = self.table(position)?;
            let budget = Budget::unlimited();
            let lookahead = Lookahead::new(&table, Breadth::Full, &budget);
            lookahead.plan(position, tries, LOSS).ok()?
        })
    }
}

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
struct SureWins(Mutex<HashMap<(Vec<Packed>, usize), Answer>>);

type Answer = Arc<OnceLock<Option<Plan>>>;

impl SureWins {
    fn answer(&self, position: &Position, tries: usize) -> Answer {
        let mut answers = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let answer = answers.entry((position.fitting.clone(), tries));
        Arc::clone(answer.or_default())
    }
}

impl Proof {
    fn with_one_try(position: &Position, guess: Packed) -> Self {
        Self {
            guess,
            wins: usize::from(position.fits(guess)),
            total: position.count(),
        }
    }

    /// The guess is followed by one more, which finds one secret in each part.
    fn with_two_tries(position: &Position, guess: Packed) -> Self {
        let grouping = position.grouping(guess.unpack(position.rules));
        Self {
            guess,
            wins: grouping.groups,
            total: 2 * position.count() - usize::from(grouping.could_win),
        }
    }
}

/// The next guess, with what a player needs to see why it is good.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    pub guess: Code,
    pub grouping: Grouping,
    pub tries_left: usize,
    /// Best play finds this many of the combinations in those tries. The number is not always known.
    pub wins: Option<usize>,
}

/// It is given the game alone, so it cannot look at the secret. There is no hint if the replies
/// contradict each other.
pub fn hint(game: &Game) -> Option<Hint> {
    let position = Position::after(game.rules, game.turns());
    let tries_left = game.tries().saturating_sub(game.turns().len());
    let advice = Solver::new(game.rules, Strategy::Best).advise(&position, tries_left)?;
    Some(Hint {
        guess: advice.guess,
        grouping: position.grouping(advice.guess),
        tries_left,
        wins: advice.wins,
    })
}
