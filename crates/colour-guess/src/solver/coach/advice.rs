//! Chooses the next guess: first for the best chance in the tries left, then for the fewest guesses.

use crate::rules::{Code, Rules};
use crate::solver::Position;
use crate::solver::book::Book;
use crate::solver::kernel::cost::{Cost, LOSS};
use crate::solver::kernel::{Packed, Table};
use crate::solver::search::{
    ANY_TRIES, Breadth, Budget, Lookahead, MOST_CODES_TO_LOOK_AHEAD, OneStep, OutOfWork, Plan,
    Strategy, sure_guess,
};

/// A search first needs a table of replies, with a byte for each pair of a secret and a guess.
const MOST_PAIRS: usize = 4096 * 4096;
const WORK_FOR_A_PROOF: usize = 40_000_000;
/// If that is not enough, narrow searches of these widths share some more.
const WORK_FOR_NARROW_SEARCHES: usize = 60_000_000;
const WIDTHS: [usize; 4] = [1, 3, 9, 27];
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
}

pub struct Solver {
    rules: Rules,
    strategy: Strategy,
    one_step: OneStep,
    book: Book,
}

/// A guess that is proved to be the best, and what best play comes to.
#[derive(Clone, Copy)]
pub(super) struct Proof {
    pub guess: Packed,
    pub wins: usize,
    /// The guesses made, summed over the secrets.
    pub total: usize,
}

impl Solver {
    pub fn new(rules: Rules, strategy: Strategy) -> Self {
        Self {
            rules,
            strategy,
            one_step: OneStep::new(rules, strategy),
            book: Book::open(rules),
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
        };
        if let Some(proof) = self.prove(position, tries_left) {
            return Some(Advice {
                proved: true,
                ..unproved(proof.guess, Some(proof.wins))
            });
        }
        if tries_left == 2 {
            let guess = self.one_step.most_parts(position);
            return Some(unproved(guess, Some(position.count_parts(guess))));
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
            None => self.search_fully(position, tries)?,
        };
        Some(Proof {
            guess: plan.guess,
            wins: secrets.len() - (plan.cost / LOSS) as usize,
            total: (plan.cost % LOSS) as usize,
        })
    }

    fn search_fully(&self, position: &Position, tries: usize) -> Option<Plan> {
        let table = self.table(position)?;
        let limited = Budget::of(WORK_FOR_A_PROOF);
        let unlimited = Budget::unlimited();
        let is_small_game = self.rules.length() <= PERFECT_UP_TO_LENGTH
            && self.rules.code_count() <= PERFECT_UP_TO_CODES;
        let search = |limit, must_finish| {
            let budget = if must_finish { &unlimited } else { &limited };
            Lookahead::new(&table, Breadth::Full, budget).plan(position, tries, limit)
        };
        // A sure win is far quicker to look for, since one lost secret rules a guess out.
        if !self.book.rules_out_a_sure_win(position, tries)
            && let Some(plan) = search(LOSS, is_small_game).ok()?
        {
            return Some(plan);
        }
        let has_few_secrets = position.count() <= MOST_SECRETS_FOR_THE_BEST_CHANCE;
        search(Cost::MAX, is_small_game && has_few_secrets).ok()?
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
        let is_affordable =
            codes <= MOST_CODES_TO_LOOK_AHEAD && codes * position.count() <= MOST_PAIRS;
        is_affordable.then(|| Table::new(self.rules, self.one_step.pool(), &position.fitting))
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
