//! Random choices that a seed fixes for good.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

use super::{Code, Rules};

/// The dice bring a number into range themselves, because rand may change how it does that.
pub struct Dice(Pcg64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::new(seed.into(), 0))
    }

    /// Players share seeds, so what this gives must never change.
    pub fn code(&mut self, rules: Rules) -> Code {
        rules.deal(|choices| self.below(choices))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.0.next_u64()) * limit as u128) >> 64) as usize
    }
}

/// Gives the secrets of a run of games, each with the seed that starts a run with it.
pub fn seeded_secrets(rules: Rules, first_seed: u64) -> impl Iterator<Item = (u64, Code)> {
    (0..)
        .map(move |game| first_seed.wrapping_add(game))
        .map(move |seed| (seed, Dice::new(seed).code(rules)))
}
