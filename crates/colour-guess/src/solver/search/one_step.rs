//! Judges each guess by the sizes of the parts that it leaves, and looks no further.

use std::sync::OnceLock;

use fearless_simd::Level;

use crate::rules::{Dice, Reply, Rules};
use crate::solver::kernel::{Measure, Packed, Pool, Scorer, symmetry};

/// Up to this many codes, each one is a possible guess. Beyond, guesses and secrets are sampled.
pub const MOST_CODES_IN_FULL: usize = 262_144;
const SAMPLE_SIZE: usize = 4096;
/// `Best` has to answer a player, so it samples the secrets rather than score more pairs than this.
const MOST_SCORINGS: usize = 500_000_000;
/// With fewer secrets, ranking every guess is quicker than weeding out the symmetric ones.
const FEWEST_SECRETS_FOR_SYMMETRY: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    Best,
    Minimax,
    Parts,
    Entropy,
}

pub struct OneStep {
    pub rules: Rules,
    strategy: Strategy,
    measure: Measure,
    /// Every code, or a sample where there are too many.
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

    /// The guesses that look best one step ahead, after `guesses` have left `secrets`.
    pub fn shortlist(&self, secrets: &[Packed], guesses: &[Packed], count: usize) -> Vec<Packed> {
        let best_of = |pool: &Pool, secrets: &[Packed], needless| {
            let ranked = pool.best(Level::new(), secrets, needless, &self.measure, count);
            ranked.into_iter().map(|(_, guess)| guess).collect()
        };
        if self.rules.code_count() > MOST_CODES_IN_FULL {
            let secrets = sample(secrets, SAMPLE_SIZE);
            let pool = Pool::new([&secrets[..], &self.codes].concat());
            return best_of(&pool, &secrets, 0);
        }
        let needless = symmetry::needless_colours(self.rules, secrets);
        if secrets.len() < FEWEST_SECRETS_FOR_SYMMETRY {
            let pool = self.pool.get_or_init(|| Pool::new(self.codes.clone()));
            return best_of(pool, secrets, needless);
        }
        let pool = Pool::new(symmetry::distinct(&self.codes, guesses));
        let most_secrets = match self.strategy {
            Strategy::Best => MOST_SCORINGS / pool.len(),
            _ => secrets.len(),
        };
        best_of(&pool, &sample(secrets, most_secrets), needless)
    }
}

/// The lowest of the secrets that tells all the others apart. No strategy has a better guess.
pub fn sure_guess(secrets: &[Packed]) -> Option<Packed> {
    let separates = |&guess: &Packed| {
        let (scorer, mut seen) = (Scorer::new(guess), 0_u128);
        secrets.iter().all(|&secret| {
            let reply = 1 << scorer.reply_index(secret);
            seen ^= reply;
            seen & reply != 0
        })
    };
    (secrets.len() <= Reply::INDICES).then(|| secrets.iter().copied().find(separates))?
}

/// At most `count` of the codes, one from each equal stretch, and the same ones every time.
fn sample(codes: &[Packed], count: usize) -> Vec<Packed> {
    if codes.len() <= count {
        return codes.to_vec();
    }
    let mut dice = Dice::new(0);
    codes
        .chunks(codes.len().div_ceil(count))
        .map(|stretch| stretch[dice.below(stretch.len())])
        .collect()
}
