//! Chooses the next guess, from the cheapest source that has a good one.

use crate::rules::{Code, Rules};
use crate::solver::kernel::Packed;
use crate::solver::search::{Lookahead, OneStep, Strategy, sure_guess};
use crate::solver::{Position, book};

/// Up to this many codes, `Best` looks ahead: with ever more guesses a step, while the work lasts.
const MOST_CODES_TO_LOOK_AHEAD: usize = 32_768;
const WIDTHS: [usize; 3] = [2, 6, 18];
const LOOKAHEAD_WORK: usize = 100_000_000;

#[derive(Clone, Copy, Debug)]
pub struct Advice {
    pub guess: Code,
    /// Whether it is certain that no guess does better in the tries that are left.
    pub proved: bool,
    /// How many of the fitting combinations are found within those tries, where that is known.
    pub wins: Option<usize>,
}

pub struct Solver {
    pub(in crate::solver) rules: Rules,
    strategy: Strategy,
    one_step: OneStep,
}

impl Solver {
    pub fn new(rules: Rules, strategy: Strategy) -> Self {
        Self {
            rules,
            strategy,
            one_step: OneStep::new(rules, strategy),
        }
    }

    /// The next guess, or `None` if the replies contradict each other.
    pub fn choose(&self, position: &Position) -> Option<Code> {
        if position.fitting.is_empty() {
            return None;
        }
        Some(self.next_guess(position)?.unpack(self.rules))
    }

    /// Gives `None` if the replies contradict each other.
    pub fn advise(&self, position: &Position, _tries_left: usize) -> Option<Advice> {
        Some(Advice {
            guess: self.choose(position)?,
            proved: false,
            wins: None,
        })
    }

    fn next_guess(&self, position: &Position) -> Option<Packed> {
        let secrets = &position.fitting;
        let guesses = position.guesses();
        if let Some(guess) = sure_guess(secrets) {
            return Some(guess);
        }
        if self.strategy == Strategy::Best && self.rules.code_count() <= MOST_CODES_TO_LOOK_AHEAD {
            if let Some(guess) = book::guess(position) {
                return Some(guess);
            }
            if let Some(guess) = self.look_ahead(secrets, &guesses) {
                return Some(guess);
            }
        }
        self.one_step.shortlist(secrets, &guesses, 1).pop()
    }

    fn look_ahead(&self, secrets: &[Packed], guesses: &[Packed]) -> Option<Packed> {
        let (mut best, mut work_left) = (None, LOOKAHEAD_WORK);
        let mut bound = usize::MAX;
        for width in WIDTHS {
            let mut search = Lookahead::new(&self.one_step, guesses.to_vec(), width, work_left);
            // Deep enough never to bind, since the total is all that counts here.
            let Ok(plan) = search.plan(secrets, self.rules.usual_tries(), bound) else {
                break;
            };
            if let Some(plan) = plan {
                (best, bound) = (Some(plan.guess), plan.total);
            }
            work_left = search.work_left;
        }
        best
    }
}
