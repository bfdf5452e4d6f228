//! Chooses the next guess: first for the best chance in the tries left, then for the fewest guesses.

use super::proof::SureWins;
use crate::rules::{Code, Rules};
use crate::solver::Position;
use crate::solver::book::Book;
use crate::solver::kernel::cost::{Cost, LOSS};
use crate::solver::kernel::{Packed, Table};
use crate::solver::search::{
    ANY_TRIES, Breadth, Budget, Lookahead, MOST_CODES_TO_LOOK_AHEAD, OneStep, OutOfWork, Plan,
    Strategy,
};

/// A search first needs a table of replies, with a byte for each pair of a secret and a guess.
/// With more pairs than this it would only run out of work, unless it is allowed all that it takes.
const MOST_PAIRS: usize = 8_000_000;
/// Where there is no proof, narrow searches of these widths share this much work.
const WORK_FOR_NARROW_SEARCHES: usize = 60_000_000;
const WIDTHS: [usize; 4] = [1, 3, 9, 27];

#[derive(Clone, Copy, Debug)]
pub struct Advice {
    pub guess: Code,
    /// Whether it is certain that no guess does better in the tries that are left.
    pub proved: bool,
    /// How many of the fitting combinations are found within those tries, where that is known.
    pub wins: Option<usize>,
}

pub struct Solver {
    pub(super) rules: Rules,
    strategy: Strategy,
    pub(super) one_step: OneStep,
    pub(super) book: Book,
    pub(super) sure_wins: SureWins,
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

    pub(super) fn table(&self, position: &Position) -> Option<Table<'_>> {
        let codes = self.rules.code_count();
        let is_affordable = self.plays_perfectly()
            || (codes <= MOST_CODES_TO_LOOK_AHEAD && codes * position.count() <= MOST_PAIRS);
        is_affordable.then(|| Table::new(self.rules, self.one_step.pool(), &position.fitting))
    }
}
