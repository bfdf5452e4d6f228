//! Random numbers that a seed fixes for good.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

/// Ranges are reduced here, because no release of rand promises to keep its own way.
pub(super) struct Dice(Pcg64);

impl Dice {
    pub(super) fn new(seed: u64) -> Self {
        Self(Pcg64::new(seed.into(), 0))
    }

    pub(super) fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.0.next_u64()) * limit as u128) >> 64) as usize
    }

    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
