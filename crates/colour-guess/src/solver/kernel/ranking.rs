//! Finds the guess of a pool whose parts a measure likes best.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x64};

use super::pool::{LANES, Unpacked, WIN, count_part_sizes};
use super::symmetry::ColourSet;
use super::{Measure, Packed, Pool};

/// A rank is twice the measure's cost, plus one for a guess that cannot win.
type Rank = u32;

impl Pool {
    /// Ties go to a guess that might win, and then to the first in the pool. Guesses that hold a
    /// `needless` colour may be passed over.
    ///
    /// The scan stops at a guess that separates all the secrets. So before this, look among the
    /// secrets themselves for one that does so and also might win.
    pub fn best(&self, secrets: &[Packed], needless: ColourSet, measure: &Measure) -> Packed {
        dispatch!(self.level, simd => self.scan(simd, secrets, needless, measure))
    }

    #[inline(always)]
    fn scan<S: Simd>(
        &self,
        simd: S,
        secrets: &[Packed],
        needless: ColourSet,
        measure: &Measure,
    ) -> Packed {
        let separating = 2 * measure.cost_of_separating(secrets.len()) + 1;
        let secrets: Vec<Unpacked> = secrets.iter().map(|&code| Unpacked::new(code)).collect();
        let mut replies = vec![u8x64::splat(simd, 0); secrets.len()];
        let mut sizes = vec![[0; LANES]; self.reply_count];
        let mut best = self.guesses()[0];
        let mut best_rank = Rank::MAX;
        for block in self.blocks_without(needless) {
            for (replies, secret) in replies.iter_mut().zip(&secrets) {
                *replies = self.score(simd, block, secret);
            }
            count_part_sizes(simd, &replies, &mut sizes);
            let ranks = rank(&sizes, measure);
            if ranks.iter().fold(Rank::MAX, |least, &rank| least.min(rank)) >= best_rank {
                continue;
            }
            for (&rank, &guess) in ranks.iter().zip(self.guesses_in(block)) {
                if rank < best_rank {
                    best = guess;
                    best_rank = rank;
                }
            }
            if best_rank <= separating {
                break;
            }
        }
        best
    }
}

#[inline(always)]
fn rank(sizes: &[[u32; LANES]], measure: &Measure) -> [Rank; LANES] {
    let mut costs = [0; LANES];
    for sizes in &sizes[WIN + 1..] {
        let lanes = costs.iter_mut().zip(sizes);
        match measure {
            Measure::LargestPart => lanes.for_each(|(cost, &size)| *cost = size.max(*cost)),
            Measure::Crowding => lanes.for_each(|(cost, size)| *cost += size.saturating_sub(1)),
            Measure::Table(table) => lanes.for_each(|(cost, &size)| *cost += table[size as usize]),
        }
    }
    for (cost, wins) in costs.iter_mut().zip(sizes[WIN]) {
        *cost = 2 * *cost + 1 - wins;
    }
    costs
}
