//! The adversary of `--evil` is a keeper who commits to no combination.

use std::cmp::Reverse;

use super::Position;
use super::kernel::{Packed, Scorer};
use crate::rules::{Code, Keeper, Reply, Rules, Turn};

pub struct Adversary(Position);

impl Adversary {
    pub fn new(rules: Rules) -> Self {
        Self(Position::start(rules))
    }
}

impl Keeper for Adversary {
    /// The reply that leaves the most, and so never none. Of equals it takes the one with the
    /// fewest Black, then White, which makes the win the last resort.
    fn answer(&mut self, guess: Code) -> Reply {
        let sizes = Scorer::new(Packed::new(guess)).part_sizes(&self.0.fitting);
        let reply = Reply::all(guess.length())
            .min_by_key(|reply| Reverse(sizes[reply.index()]))
            .unwrap_or(Reply::win(guess.length()));
        self.0 = self.0.then(Turn { guess, reply });
        reply
    }

    fn reveal(&self) -> Code {
        let fitting = &self.0.fitting;
        fitting[fitting.len() / 2].unpack(self.0.rules)
    }
}
