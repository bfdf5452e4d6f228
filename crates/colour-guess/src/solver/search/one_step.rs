//! Judges each guess by the sizes of the parts that it leaves, and looks no further.

use std::mem;
use std::sync::OnceLock;

use crate::rules::{Dice, Reply, Rules};
use crate::solver::Position;
use crate::solver::kernel::symmetry::{Symmetries, colours_in, needless_colours};
use crate::solver::kernel::{Measure, Packed, Pool, Scorer, guesses_needed};

/// Up to this many codes, each one is a possible guess. Beyond, guesses and secrets are sampled.
pub const MOST_CODES_IN_FULL: usize = 262_144;
const SAMPLE_SIZE: usize = 4096;
/// Beyond this many codes, `Best` only looks one step ahead.
pub const MOST_CODES_TO_LOOK_AHEAD: usize = 32_768;
/// It has to answer a player, so it then samples the secrets rather than score more pairs than this.
const MOST_SCORINGS: usize = 500_000_000;
/// With fewer secrets, ranking every guess is quicker than weeding out the symmetric ones.
const FEWEST_SECRETS_FOR_SYMMETRY: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    Best,
    Minimax,
    Parts,
    Entropy,
}

pub struct OneStep {
    rules: Rules,
    strategy: Strategy,
    measure: Measure,
    /// These are all the codes, or a sample where there are too many.
    codes: Vec<Packed>,
    pool: OnceLock<Pool>,
}

impl OneStep {
    pub fn new(rules: Rules, strategy: Strategy) -> Self {
        let codes = if rules.code_count() <= MOST_CODES_IN_FULL {
            Packed::all(rules)
        } else {
            let mut dice = Dice::new(0);
            (0..SAMPLE_SIZE)
                .map(|_| Packed::new(dice.code(rules)))
                .collect()
        };
        let measure = match strategy {
            Strategy::Best => Measure::guesses_needed(codes.len()),
            Strategy::Minimax => Measure::LargestPart,
            Strategy::Parts => Measure::Crowding,
            Strategy::Entropy => Measure::entropy(codes.len()),
        };
        Self {
            rules,
            strategy,
            measure,
            codes,
            pool: OnceLock::new(),
        }
    }

    /// The guess that the strategy's measure likes best. Some secret must fit.
    pub fn best(&self, position: &Position) -> Packed {
        self.best_by(&self.measure, position)
    }

    /// The guess with the most different replies. With two tries left, each of them is a game won.
    pub fn most_parts(&self, position: &Position) -> Packed {
        self.best_by(&Measure::Crowding, position)
    }

    /// The pool holds every code, lowest first, in a game where codes are not sampled.
    pub fn pool(&self) -> &Pool {
        self.pool.get_or_init(|| Pool::new(self.codes.clone()))
    }

    fn best_by(&self, measure: &Measure, position: &Position) -> Packed {
        let secrets = &position.fitting;
        if let Some(guess) = sure_guess(secrets) {
            return guess;
        }
        if self.rules.code_count() > MOST_CODES_IN_FULL {
            let secrets = sample(secrets);
            let pool = Pool::new([&secrets[..], &self.codes].concat());
            return pool.best(&secrets, 0, measure);
        }
        let needless = needless_colours(self.rules, secrets.iter().copied().map(colours_in));
        if secrets.len() < FEWEST_SECRETS_FOR_SYMMETRY {
            return self.pool().best(secrets, needless, measure);
        }
        let symmetries = Symmetries::after(self.rules.length(), &position.guesses());
        let codes = self.codes.iter().copied();
        let pool = Pool::new(codes.filter(|&code| symmetries.is_lowest(code)).collect());
        let may_sample =
            self.strategy == Strategy::Best && self.codes.len() > MOST_CODES_TO_LOOK_AHEAD;
        if may_sample {
            let secrets = at_most(secrets, MOST_SCORINGS / pool.guesses().len());
            return pool.best(&secrets, needless, measure);
        }
        pool.best(secrets, needless, measure)
    }
}

/// The lowest of the secrets that tells all the others apart. No strategy has a better guess.
pub fn sure_guess(secrets: &[Packed]) -> Option<Packed> {
    if secrets.len() > Reply::INDICES {
        return None;
    }
    let separates = |&guess: &Packed| {
        let scorer = Scorer::new(guess);
        let mut seen = [false; Reply::INDICES];
        let gives_a_new_reply =
            |&secret| !mem::replace(&mut seen[scorer.reply_index(secret)], true);
        secrets.iter().all(gives_a_new_reply)
    };
    secrets.iter().copied().find(separates)
}

/// The guesses that it takes to find each secret, summed, if the first is `guess`. This is only an
/// estimate, from the sizes of the parts.
pub fn estimated_total(secrets: &[Packed], guess: Packed) -> f64 {
    let mut sizes = Scorer::new(guess).part_sizes(secrets);
    sizes[Reply::win(guess.length()).index()] = 0;
    let parts = sizes.into_iter().filter(|&size| size > 0);
    secrets.len() as f64 + parts.map(guesses_needed).sum::<f64>()
}

/// Enough of the secrets to rank guesses by.
pub fn sample(secrets: &[Packed]) -> Vec<Packed> {
    at_most(secrets, SAMPLE_SIZE)
}

/// At most `count` of the codes, one from each equal stretch, and the same ones every time.
fn at_most(codes: &[Packed], count: usize) -> Vec<Packed> {
    if codes.len() <= count {
        return codes.to_vec();
    }
    let mut dice = Dice::new(0);
    codes
        .chunks(codes.len().div_ceil(count))
        .map(|stretch| stretch[dice.below(stretch.len())])
        .collect()
}
