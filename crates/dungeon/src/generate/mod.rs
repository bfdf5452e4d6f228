//! Makes levels from a seed: the mazes of `--generate`, and the puzzles.
//!
//! A seed names its level on every platform and in every release. So nothing in this folder may
//! change what it prints, or throw the dice in another order.

mod maze;
mod puzzle;
mod recipe;

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

pub use puzzle::{Grade, puzzle};
pub use recipe::Recipe;

/// Ranges are reduced here, because no release of rand promises to keep its own way.
struct Dice(Pcg64);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(Pcg64::new(seed.into(), 0))
    }

    fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.0.next_u64()) * limit as u128) >> 64) as usize
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
