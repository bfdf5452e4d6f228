//! The codebreaker. It sees replies, never a secret, and its effort is counted, never timed.

mod adversary;
mod analysis;
mod book;
mod lookahead;
#[cfg(test)]
mod make_book;
mod measure;
mod packed;
mod pool;
mod position;
mod review;
mod scorer;
mod symmetry;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use fearless_simd::Level;

pub use adversary::Adversary;
pub use analysis::{Histogram, analyse};
use lookahead::Lookahead;
use measure::Measure;
use packed::Packed;
use pool::Pool;
pub use position::Position;
pub use review::{Verdict, review};
use scorer::Scorer;

use crate::rules::{Code, Dice, Reply, Rules};

/// Up to so many codes, each one is a possible guess. Beyond, guesses and secrets are sampled.
pub const MOST_CODES_IN_FULL: usize = 262_144;
const SAMPLE_SIZE: usize = 4096;
/// Up to so many codes, `Best` looks ahead: with ever more guesses a step, while the work lasts.
const MOST_CODES_TO_LOOK_AHEAD: usize = 32_768;
const WIDTHS: [usize; 3] = [2, 6, 18];
const LOOKAHEAD_WORK: usize = 100_000_000;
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

pub struct Solver {
    rules: Rules,
    strategy: Strategy,
    measure: Measure,
    reply_count: usize,
    /// Every code, or a sample where there are too many.
    codes: Vec<Packed>,
    pool: OnceLock<Pool>,
}

impl Solver {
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
        let reply_count = Reply::all(rules.length()).count();
        Self {
            rules,
            strategy,
            measure,
            reply_count,
            codes,
            pool: OnceLock::new(),
        }
    }

    /// The next guess, or `None` if the replies contradict each other.
    pub fn choose(&self, position: &Position) -> Option<Code> {
        let (secrets, guesses) = (&position.fitting, position.guesses());
        if secrets.is_empty() {
            return None;
        }
        let looks_ahead =
            self.strategy == Strategy::Best && self.rules.code_count() <= MOST_CODES_TO_LOOK_AHEAD;
        let farsighted = || book::guess(position).or_else(|| self.look_ahead(secrets, &guesses));
        sure_guess(secrets)
            .or_else(|| looks_ahead.then(farsighted)?)
            .or_else(|| self.shortlist(secrets, &guesses, 1).pop())
            .map(|guess| guess.unpack(self.rules))
    }

    fn look_ahead(&self, secrets: &[Packed], guesses: &[Packed]) -> Option<Packed> {
        let (mut best, mut work_left) = (None, LOOKAHEAD_WORK);
        let mut bound = usize::MAX;
        for width in WIDTHS {
            let mut search = Lookahead::new(self, guesses.to_vec(), width, work_left);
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

    /// The guesses that look best one step ahead, after `guesses` have left `secrets`.
    fn shortlist(&self, secrets: &[Packed], guesses: &[Packed], count: usize) -> Vec<Packed> {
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
fn sure_guess(secrets: &[Packed]) -> Option<Packed> {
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
